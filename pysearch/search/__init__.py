"""Running one procedure on one problem, on either engine, under limits."""

from pysearch.search.api import opened, run, searching, solutions, solve
from pysearch.search.limits import Limits
from pysearch.search.model import Model
from pysearch.search.prolog import Prolog
from pysearch.search.resolve import general_search, resolve_procedure
from pysearch.search.runs import Run, Search

__all__ = [
    "Limits",
    "Model",
    "Prolog",
    "Run",
    "Search",
    "general_search",
    "opened",
    "resolve_procedure",
    "run",
    "searching",
    "solutions",
    "solve",
]
