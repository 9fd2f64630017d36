"""Trying the ways to call a user's search on a sample problem, in a worker of its own."""

from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple

from pysearch.read.prolog.conversation import need
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.parts import Indicator
from pysearch.terms import Compound

AS_IT_IS = Compound("at", ((), Compound("list", ((),))))


class AttemptMark(IntEnum):
    """How far a way got. See mark/4 in attempts.pl."""

    IGNORES_THE_PROBLEM = 0
    STOPPED = 1
    ASKS_FOR_MOVES = 2
    WRONG_PATH = 3
    PATH = 4


class Tie(NamedTuple):
    """A predicate of the search that stands for a part of the problem. See ties.pl."""

    name: str
    part: str
    letters: tuple[str, ...]

    @property
    def indicator(self) -> Indicator:
        return self.name, len(self.letters)


class WayToCall(NamedTuple):
    """A goal that calls the search, and what was seen when it ran."""

    mark: AttemptMark
    goal: str
    shape: Compound = AS_IT_IS  # where the path is in its answer: see shapes.pl
    ties: tuple[Tie, ...] = ()
    seen: tuple[str, ...] = ()  # see tried/6 in entries.pl


class Rule(NamedTuple):
    indicator: Indicator
    reaches: tuple[Indicator, ...]
    is_exported: bool


class WaysToCall:
    """`database` holds the sample problem, and the search in the module `home`."""

    def __init__(self, database: Database, home: str) -> None:
        self._prolog, self._home = database.prolog, home
        need(database, "searches/entries.pl")
        rows = self._prolog.all("pysearch_entries:candidate(M, N, A, R, E)", M=home)
        self.rules = [Rule((row["N"], row["A"]), row["R"], row["E"] == "true") for row in rows]
        self._prolog.once("pysearch_attempts:watch(M)", M=home)

    def stated(self, goal: str) -> WayToCall:
        [way] = self._tried("stated(M, Text, Way)", Text=goal)
        return way._replace(goal=goal)

    def to_call(self, rule: Rule, extras: int = 0) -> WayToCall:
        """The best. `extras` arguments are given a list, a number or the like."""
        name, arity = rule.indicator
        return _best(self._tried("found(M, N, A, X, Way)", N=name, A=arity, X=extras))

    def short_of_printing(self, rule: Rule) -> WayToCall:
        name, arity = rule.indicator
        return _best(self._tried("short_of_printing(M, N, A, Way)", N=name, A=arity))

    def printing(self, rule: Rule) -> WayToCall:
        name, arity = rule.indicator
        return _best(self._tried("printing(M, N, A, Way)", N=name, A=arity))

    def _tried(self, goal: str, **values: Any) -> Iterable[WayToCall]:
        until_a_path = f"pysearch_entries:{goal}, ( Way = [4|_] -> ! ; true )"
        for row in self._prolog.all(until_a_path, M=self._home, **values):
            mark, text, shape, ties, seen = row["Way"]
            yield WayToCall(AttemptMark(mark), text, shape, tuple(Tie(*tie) for tie in ties), seen)


def _best(ways: Iterable[WayToCall]) -> WayToCall:
    return max(
        ways, key=lambda way: way.mark, default=WayToCall(AttemptMark.IGNORES_THE_PROBLEM, "")
    )
