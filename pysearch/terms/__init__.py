"""Prolog terms as Python values: their classes, order, matching, reading and writing."""

from pysearch.terms.classes import MAX_DEPTH, Compound, String, Term, Var
from pysearch.terms.matching import identical, matches
from pysearch.terms.order import order_key
from pysearch.terms.reader import term
from pysearch.terms.values import check_term, is_ground
from pysearch.terms.writer import canonical, writeq

__all__ = [
    "MAX_DEPTH",
    "Compound",
    "String",
    "Term",
    "Var",
    "canonical",
    "check_term",
    "identical",
    "is_ground",
    "matches",
    "order_key",
    "term",
    "writeq",
]
