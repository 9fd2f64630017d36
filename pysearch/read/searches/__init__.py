"""Python searches as people write them: which function is the search, and how to call it."""

from pysearch.read.searches.calling import UsersSearch, WrongInterface
from pysearch.read.searches.choosing import search_in
from pysearch.read.searches.names import strategy_of
from pysearch.read.searches.probing import as_search
from pysearch.read.searches.script import searches_named_in

__all__ = [
    "UsersSearch",
    "WrongInterface",
    "as_search",
    "search_in",
    "searches_named_in",
    "strategy_of",
]
