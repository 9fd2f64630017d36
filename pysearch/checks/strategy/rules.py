"""What each strategy allows, and which procedures follow one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from pysearch.catalog import Procedure
from pysearch.problem import Number

Order = Literal["shallowest", "deepest", "g", "h", "f"]
"""Which of the waiting nodes comes first: by its depth, or the one of least g, h or f."""

Repeated = Literal["first", "closed", "reopen", "propagate", "stale", "stale again", "soonest"]
"""What becomes of a better path to a state that was reached before.

first        It is dropped.
closed       It replaces the other, unless the state has been expanded.
reopen       It replaces the other, and the state waits again. Tree search comes to the same.
propagate    Likewise, but the states below get their better paths at once, with no expansion seen.
stale        As `closed`, but the node keeps its old place in the open list.
stale again  As `reopen`, with the old place.
soonest      As `reopen`, with the earlier of the two places.
"""


@dataclass(frozen=True)
class Strategy:
    """A run keeps to it if every step does, under any one of the ways in `repeated`."""

    order: Order
    repeated: tuple[Repeated, ...] = ("closed",)
    tests_early: bool = False  # it may answer as soon as it generates a goal
    deepens: bool = False  # it goes depth first, in rounds with a rising bound
    two_way: bool = False
    weight: Number = 1
    # Only a mistaken strategy changes these.
    add: Callable[[Number, Number, Number], Number] | None = None  # g from parent's g, cost and h
    rank: Callable[[Number, Number, Number], Number] | None = None  # from g, h and parent's h
    hasty: bool = False  # it always answers as soon as it comes upon a goal

    @property
    def uses_costs(self) -> bool:
        return self.order in ("g", "f")

    @property
    def uses_estimates(self) -> bool:
        return self.order in ("h", "f")

    @property
    def has_a_bound(self) -> bool:
        """Whether any node within the greatest value taken so far may come next.

        That is so within a round. In A*, it allows pathmax: a child's f is at least its parent's.
        """
        return self.deepens or (self.order == "f" and self.weight == 1 and self.rank is None)

    @property
    def is_optimal(self) -> bool:
        """Whether it promises a best answer, given an estimate that never overestimates."""
        return self.order in ("shallowest", "g", "f") and self.weight <= 1


BREADTH_FIRST = Strategy("shallowest", tests_early=True)
DEPTH_FIRST = Strategy("deepest", ("closed", "first"), tests_early=True)
UNIFORM_COST = Strategy("g", ("reopen",))
GREEDY = Strategy("h", tests_early=True)
ASTAR = Strategy("f", ("propagate", "reopen", "closed"))
ITERATIVE_DEEPENING = Strategy("shallowest", ("propagate",), tests_early=True, deepens=True)
IDA_STAR = Strategy("f", ("propagate",), deepens=True)
BIDIRECTIONAL = replace(BREADTH_FIRST, two_way=True)

# The others have an erratum, a bound or luck, or keep no open list to choose from.
_FOLLOWERS = {
    BREADTH_FIRST: (
        *("modern/breadth_first", "classic/anchura", "general/anchura", "operators/anchura"),
        *("plans/busca_largura", "plans/busca_ni_2"),
    ),
    DEPTH_FIRST: (
        *("modern/depth_first", "classic/profundidad_sin_ciclos", "classic/profundidad_con_ciclos"),
        *("general/profundidad", "operators/profundidad"),
        *("plans/busca_profundidade", "plans/busca_ni_3"),
    ),
    UNIFORM_COST: ("modern/uniform_cost", "classic/óptima", "general/optimal_sr"),
    GREEDY: (
        *("modern/greedy", "classic/primero_el_mejor"),
        *("general/primero_el_mejor", "general/primero_el_mejor_sr"),
    ),
    ASTAR: ("modern/astar", "classic/a_estrella", "general/a_estrella_sr"),
    ITERATIVE_DEEPENING: ("modern/iterative_deepening",),
    IDA_STAR: ("modern/ida_star",),
    BIDIRECTIONAL: ("modern/bidirectional",),
}
_STRATEGIES = {id: strategy for strategy, ids in _FOLLOWERS.items() for id in ids}


def strategy_followed_by(procedure: Procedure) -> Strategy | None:
    """Its convention's weight changes f. If that tests on generation, so may a port."""
    strategy, convention = _STRATEGIES.get(procedure.id), procedure.convention
    if strategy is None or convention is None:
        return strategy
    tests_early = strategy.tests_early or convention.tests_early
    return replace(strategy, weight=convention.weight, tests_early=tests_early)
