"""A problem as the dicts that a `(graph, start, goal)` search expects, filled in on demand."""

from collections.abc import Callable, Iterator, KeysView, Mapping
from functools import cached_property
from typing import Any, Literal

from pysearch.problem import Number, State
from pysearch.read.searches.problems import HandedParts

Shape = Literal["lists", "pairs", "dicts", "costs first", "sets", "weights"]
SHAPES: tuple[Shape, ...] = "lists", "pairs", "dicts", "costs first", "sets", "weights"


class LazyGraph(Mapping[State, Any]):
    """`graph[state]` expands the state. Only to list or count the states explores them all."""

    def __init__(self, parts: HandedParts, shape: Shape) -> None:
        self._parts, self._shape = parts, shape
        self._last: dict[State, Any] = {}

    def __getitem__(self, state: State) -> Any:
        if self._shape == "lists":
            return self._parts.successors(state)
        if self._shape == "sets":
            return set(self._parts.successors(state))
        if self._shape == "pairs":
            return [(to, cost) for to, _, cost in self._parts.triples(state)]
        if self._shape == "costs first":
            return [(cost, to) for to, _, cost in self._parts.triples(state)]
        if state not in self._last:  # `graph[a][b]`, in a loop over `graph[a]`, expands nothing.
            self._last = {state: self._costs_from(state)}
        return self._last[state]

    def __contains__(self, state: object) -> bool:
        return True

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[State]:
        return iter(self.nodes)

    def __len__(self) -> int:
        return len(self.nodes)

    @cached_property
    def nodes(self) -> KeysView[State]:
        waiting = [self._parts.start, *self._parts.goals]
        found = dict.fromkeys(waiting)
        for state in waiting:
            for successor in self._parts.successors(state):
                if successor not in found:
                    found[successor] = None
                    waiting.append(successor)
        return found.keys()

    def neighbors(self, state: State) -> Any:
        return self[state]

    __call__ = neighbors

    def cost(self, state: State, successor: State) -> Number:
        return self._parts.cost(state, successor)

    def _costs_from(self, state: State) -> dict[State, Any]:
        """Of several moves to one state, a dict can only have the cheapest."""
        costs: dict[State, Number] = {}
        for to, _, cost in self._parts.triples(state):
            costs[to] = min(cost, costs[to]) if to in costs else cost
        return costs if self._shape == "dicts" else {to: {"weight": c} for to, c in costs.items()}


class LazyTable:
    """Estimates or costs, which a search may look up as in a dict, or call as a function."""

    def __init__(self, function: Callable[..., Number], has_pairs_for_keys: bool = False) -> None:
        self._function, self._has_pairs_for_keys = function, has_pairs_for_keys

    def __call__(self, *arguments: Any) -> Number:
        return self._function(*arguments)

    def __getitem__(self, key: Any) -> Number:
        return self(*key) if self._has_pairs_for_keys else self(key)

    def __contains__(self, key: Any) -> bool:
        return self[key] is not None

    def get(self, key: Any, default: Number = None) -> Number:
        return default if (value := self[key]) is None else value

    __iter__ = None  # Or Python would iterate by asking for the keys 0, 1, 2...


def by_two_states(parts: HandedParts) -> LazyTable:
    """Estimates as a table of tables. The goal may be either of the two keys."""

    def row(one: State) -> LazyTable:
        return LazyTable(lambda other: parts.estimate(other if one in parts.goals else one))

    return LazyTable(row)
