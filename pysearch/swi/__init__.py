"""Calling SWI-Prolog from Python. This is the only package that knows pyswip."""

from pysearch.swi.advice import can_install
from pysearch.swi.installation import Installation, locate
from pysearch.swi.installer import install, setup
from pysearch.swi.prolog import Prolog
from pysearch.swi.query import Query
from pysearch.swi.transport import Transport

__all__ = [
    "Installation",
    "Prolog",
    "Query",
    "Transport",
    "can_install",
    "install",
    "locate",
    "setup",
]
