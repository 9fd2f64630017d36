"""The two kinds of row, and how they are measured."""

import gc
import tracemalloc
from collections.abc import Callable, Iterable
from math import inf
from time import perf_counter
from typing import Any, NamedTuple

Work = Callable[[], Any]


class Pair(NamedTuple):
    """What one instance took on each side, in seconds or in bytes."""

    ours: float
    theirs: float


class Race(NamedTuple):
    """The same work done by us and by a peer. `measure` gives a pair for each instance."""

    name: str
    work: str
    against: str
    measure: Callable[[], Iterable[Pair]]
    at_least: float | None = None  # theirs / ours
    at_most: float | None = None  # ours / theirs
    unit: str = "s"
    needs: str | None = None  # the peer's module, which may not be installed


class Scaling(NamedTuple):
    """One feature at two sizes. `prepare(size)` returns the work, which checks its own result."""

    name: str
    work: str
    size: int
    unit: str
    prepare: Callable[[int], Work]
    note: str = ""

    def measure(self) -> list[float]:
        """Seconds at the usual size, once warm, and at ten times that."""
        usual = self.prepare(self.size)
        seconds, _ = timed(usual)
        if seconds < 0.5:
            seconds = min(seconds, timed(usual)[0])
        return [seconds, timed(self.prepare(10 * self.size))[0]]


class Disagreement(Exception):
    """A time means nothing if the answer is wrong."""


def agree(ours: object, theirs: object) -> None:
    if ours != theirs or ours is None:
        raise Disagreement(f"{ours!r:.300} is not {theirs!r:.300}")


def timed(work: Work) -> tuple[float, Any]:
    gc.collect()
    began = perf_counter()
    answer = work()
    return perf_counter() - began, answer


def side_by_side(
    ours: Work, theirs: Work, rounds: int = 5, check: Callable[[Any, Any], None] = agree
) -> Pair:
    """The best time of each. They take turns, so that a busy moment harms both."""
    best = Pair(inf, inf)
    for _ in range(rounds):
        (mine, answer), (other, their_answer) = timed(ours), timed(theirs)
        check(answer, their_answer)
        best = Pair(min(best.ours, mine), min(best.theirs, other))
        del answer, their_answer  # They would slow the next round's garbage collections.
    return best


def peak_memory(work: Work) -> int:
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
