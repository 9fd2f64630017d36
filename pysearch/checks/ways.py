"""The cheapest way from every state of a numbered graph to one of its goals."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from pysearch.problem import Number

Arrivals = Sequence[Sequence[tuple[int, Number | None]]]
"""For each state, each move into it: where from, and its cost."""


class Ways(NamedTuple):
    """For each state, what the cheapest known way to a goal costs, and its next state."""

    costs: list[Number]
    onward: dict[int, int]

    def path_from(self, state: int) -> list[int]:
        path = [state]
        while (onward := self.onward[path[-1]]) != path[-1]:
            path.append(onward)
        return path


def ways_to(goals: Iterable[int], arrivals: Arrivals) -> Ways:
    """Dijkstra's search, backwards from every goal, over the moves that have a cost."""
    ways = Ways([inf] * len(arrivals), {})
    waiting: list[tuple[Number, int, int]] = [(0, goal, goal) for goal in sorted(goals)]
    while waiting:
        total, state, onward = heappop(waiting)
        if state not in ways.onward:
            ways.costs[state], ways.onward[state] = total, onward
            for source, cost in arrivals[state]:
                if cost is not None and source not in ways.onward:
                    heappush(waiting, (cost + total, source, state))
    return ways
