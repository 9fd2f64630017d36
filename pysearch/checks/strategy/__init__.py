"""Is each step of a search one that its strategy allows, whichever way it breaks ties?

A user's search shows no open list. So its expansions (`trail`) are replayed on the problem
(`chart`) with an open list of our own (`frontier`), in each way that the strategy allows (`rules`).
"""

from pysearch.checks.strategy.rules import Strategy, strategy_followed_by
from pysearch.checks.strategy.ruling import Ruling
from pysearch.checks.strategy.trail import watched_run

__all__ = ["Ruling", "Strategy", "strategy_followed_by", "watched_run"]
