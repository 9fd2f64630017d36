"""What the modern procedures share: paths, missing costs, and one search from each start."""

from collections.abc import Callable, Iterator
from typing import Any

from pysearch.errors import ProblemError
from pysearch.problem import Number, Problem, State

States = tuple[State, ...]
Node = tuple[State, Any, Number]  # the state, the parent node or None, and the cost so far

ROOT = object()  # the parent of a start, in a table of parents


def from_each_start(
    problem: Problem, search: Callable[..., States | None], *args: Any
) -> Iterator[States]:
    """At most one answer for each start state."""
    for start in problem.starts:
        if path := search(problem, start, *args):
            yield path


def irregular_cost(cost: Number | None, state: State, successor: State) -> int:
    """A missing cost counts as 1. A negative one would void every guarantee, and is refused."""
    if cost is None:
        return 1
    raise ProblemError(f"negative cost: the move from {state} to {successor} costs {cost}")


def unwind(node: Node | None) -> States:
    """The states from the start to this node."""
    states = []
    while node is not None:
        state, node, _ = node
        states.append(state)
    return tuple(reversed(states))


def retrace(parents: dict[State, State], state: State) -> States:
    """The states from the start to this state."""
    states = []
    while state is not ROOT:
        states.append(state)
        state = parents[state]
    return tuple(reversed(states))
