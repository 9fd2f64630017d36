"""The open list that a search must have had, given what it has expanded."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count
from math import inf
from operator import attrgetter
from typing import NamedTuple

from pysearch.checks.rounding import exceeds
from pysearch.checks.strategy.chart import LazyChart
from pysearch.checks.strategy.rules import Repeated, Strategy
from pysearch.problem import Number, State

_REOPENING = "reopen", "stale again", "soonest"


class ReplayedNode(NamedTuple):
    """The least `value` comes first. `g` counts moves where costs play no part.

    Depth-first search counts them downwards, so that for it too the least g is the best.
    """

    state: State
    parent: "ReplayedNode | None"
    g: Number
    value: Number


class ReplayedFrontier:
    """It holds only the best node for each state, as no strategy is obliged to take another."""

    def __init__(
        self, chart: LazyChart, strategy: Strategy, repeated: Repeated, backwards: bool = False
    ) -> None:
        self._chart, self._strategy, self.repeated = chart, strategy, repeated
        self.moves = chart.moves_into if backwards else chart.moves
        self.best: dict[State, ReplayedNode] = {}
        self.waiting: dict[State, ReplayedNode] = {}
        self.expanded: dict[State, None] = {}  # in order
        self.generated: set[State] = set()
        self._heap: list[tuple[Number, int, ReplayedNode]] = []
        self._ages = count()
        self._bound: Number = -inf

    def open_roots(self, states: Iterable[State]) -> None:
        for state in states:
            self._open(ReplayedNode(state, None, 0, self._value(0, state, state)))

    def rival_of(self, node: ReplayedNode) -> ReplayedNode | None:
        """A waiting node that must be taken before this one, if there is any."""
        while self._heap and self.waiting.get(self._heap[0][2].state) is not self._heap[0][2]:
            heappop(self._heap)
        if not self._heap or not exceeds(node.value, max(self._heap[0][0], self._bound)):
            return None
        return self._heap[0][2]

    def expand(self, node: ReplayedNode) -> None:
        del self.waiting[node.state]
        self.expanded[node.state] = None
        self.generated.update(self.moves(node.state))
        if self._strategy.has_a_bound:
            self._bound = max(self._bound, node.value)
        parents = [node]
        for parent in parents:
            for child in self._better_children(parent):
                if child.state not in self.expanded or self.repeated in _REOPENING:
                    self._open(child)
                elif self.repeated == "propagate":
                    self.best[child.state] = child
                    parents.append(child)

    def _better_children(self, parent: ReplayedNode) -> Iterable[ReplayedNode]:
        for state, cost in self.moves(parent.state).items():
            g, known = self._g(parent.g, cost, state), self.best.get(state)
            child = ReplayedNode(state, parent, g, self._value(g, state, parent.state))
            if known is None:
                yield child
            elif self.repeated == "soonest" and state in self.waiting:
                yield min(known, child, key=attrgetter("g"))._replace(
                    value=min(known.value, child.value)
                )
            elif self.repeated != "first" and exceeds(known.g, g) and not self._loops(parent, g):
                is_stale = self.repeated in ("stale", "stale again")
                yield child._replace(value=known.value) if is_stale else child

    def _loops(self, parent: ReplayedNode, g: Number) -> bool:
        """A move of negative cost might improve the states of a cycle for ever."""
        return self.repeated == "propagate" and g < parent.g

    def _open(self, node: ReplayedNode) -> None:
        """A blind search may pass a goal by, to finish its tour. With estimates, none would."""
        self.best[node.state] = self.waiting[node.state] = node
        if self._strategy.uses_estimates or not self._chart.is_goal(node.state):
            heappush(self._heap, (node.value, next(self._ages), node))

    def _g(self, so_far: Number, cost: Number, state: State) -> Number:
        strategy = self._strategy
        if strategy.add:
            return strategy.add(so_far, cost, self._h(state))
        if strategy.uses_costs:
            return so_far + cost
        return so_far - 1 if strategy.order == "deepest" else so_far + 1

    def _value(self, g: Number, state: State, parent: State) -> Number:
        strategy = self._strategy
        if strategy.rank:
            return strategy.rank(g, self._h(state), self._h(parent))
        return self._h(state) if strategy.order == "h" else g + self._h(state)

    def _h(self, state: State) -> Number:
        strategy = self._strategy
        return strategy.weight * self._chart.estimate(state) if strategy.uses_estimates else 0
