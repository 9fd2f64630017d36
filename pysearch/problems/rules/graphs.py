"""Moves and distances that are read from tables."""

from collections.abc import Callable, Iterable, Mapping

from pysearch.errors import ProblemError
from pysearch.messages import procedures as say
from pysearch.problem import Heuristic, Number, State
from pysearch.terms import writeq

Edge = tuple[State, State]
Moves = Callable[[State], Iterable[tuple[str, State]]]


def forwards(edges: Iterable[Edge]) -> Callable[[State], tuple[State, ...]]:
    """A function that gives a state's successors, in the order of the edges."""
    table: dict[State, tuple[State, ...]] = {}
    for source, target in edges:
        table[source] = (*table.get(source, ()), target)
    return lambda state: table.get(state, ())


def backwards(edges: Iterable[Edge]) -> Callable[[State], tuple[State, ...]]:
    """A function that gives a state's predecessors, in the order of the edges."""
    return forwards((target, source) for source, target in edges)


def undoable(moves: Moves) -> Callable[[State], list[State]]:
    """Predecessors, where moves can be undone: the successors that have a move back."""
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
            raise ProblemError(say.GOAL_IS_NO_PLACE(goal=writeq(goal), places=", ".join(self._to)))
        return self._to[goal].get
