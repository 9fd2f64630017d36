"""The relational kit on which the course procedures are written.

A goal is an iterable that yields once for each success. Conjunction is a nested `for`, a second
clause is a second loop, and asking for the next item is Prolog's `;`.
"""

from pysearch.logic.bag import TermBag
from pysearch.logic.control import Search, backtrack, findall, not_, once, succeeds
from pysearch.logic.frontier import Frontier, OpenList
from pysearch.logic.node_list import NodeList
from pysearch.logic.path import NIL, Path
from pysearch.logic.sorted_frontier import SortedFrontier
from pysearch.logic.tabling import Values, tabled
from pysearch.logic.watching import begin_round, drop

__all__ = [
    "NIL",
    "Frontier",
    "NodeList",
    "OpenList",
    "Path",
    "Search",
    "SortedFrontier",
    "TermBag",
    "Values",
    "backtrack",
    "begin_round",
    "drop",
    "findall",
    "not_",
    "once",
    "succeeds",
    "tabled",
]
