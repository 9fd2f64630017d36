"""Moves and distances that are read from tables."""

from collections.abc import Callable, Iterable, Mapping

from pysearch.errors import ProblemError
from pysearch.problem import Heuristic, Number, State
from pysearch.terms import writeq

Edge = tuple[State, State]
Moves = Callable[[State], Iterable[tuple[str, State]]]


def forwards(edges: Iterable[Edge]) -> Callable[[State], tuple[State, ...]]:
    """Where the edges lead from a state, in their order, as Prolog reads a list of facts."""
    table: dict[State, tuple[State, ...]] = {}
    for source, target in edges:
        table[source] = (*table.get(source, ()), target)
    return lambda state: table.get(state, ())


def backwards(edges: Iterable[Edge]) -> Callable[[State], tuple[State, ...]]:
    """Where the edges into a state come from, in their order."""
    return forwards((target, source) for source, target in edges)


def undoable(moves: Moves) -> Callable[[State], list[State]]:
    """The predecessors in a puzzle where a move between legal states can always be undone."""
    return lambda state: [
        previous
        for _, previous in moves(state)
        if any(back == state for _, back in moves(previous))
    ]


class Distances:
    """The distance between every two places of a map, as a cost and as a heuristic."""

    def __init__(self, places: Iterable[str], distancia: Callable[[str, str], Number]) -> None:
        places = tuple(places)
        self._to: Mapping[State, Mapping[State, Number]] = {
            target: {source: distancia(source, target) for source in places} for target in places
        }

    def coste(self, source: State, target: State) -> Number:
        """The distance, or None for a place that is not on the map."""
        return self._to[target].get(source) if target in self._to else None

    def heuristica(self, goal: State) -> Heuristic:
        """The heuristic that gives the distance to `goal`."""
        if goal not in self._to:
            raise ProblemError(
                f"the heuristic cannot follow the goal {writeq(goal)}: "
                f"it must be one of {', '.join(self._to)}"
            )
        return self._to[goal].get
