"""The relational kit on which the course procedures are written.

A goal is an iterable that yields once for each success. Conjunction is a nested `for`, a second
clause is a second loop, and asking for the next item is Prolog's `;`.
"""

from pysearch.logic.bag import TermBag
from pysearch.logic.control import Search, backtrack, findall, not_, once, succeeds
from pysearch.logic.frontier import Frontier, OpenList, supplier
from pysearch.logic.path import NIL, Path
from pysearch.logic.sorted_frontier import SortedFrontier

__all__ = [
    "NIL",
    "Frontier",
    "OpenList",
    "Path",
    "Search",
    "SortedFrontier",
    "TermBag",
    "backtrack",
    "findall",
    "not_",
    "once",
    "succeeds",
    "supplier",
]
