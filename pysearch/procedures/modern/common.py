"""What the modern procedures share: costs, estimates, paths, and one search from each start."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pysearch.errors import ProblemError
from pysearch.messages import procedures as say
from pysearch.problem import Number, Problem, State
from pysearch.procedures.modern.convention import Ties
from pysearch.solution import text
from pysearch.terms import order_key

States = tuple[State, ...]
Node = tuple[State, Any, Number]  # the state, the parent node or None, and the cost so far
Cost = Callable[[Problem, State, State], Number]  # step_cost or unit_cost
Value = Callable[[Problem, Number, State], Number]  # f_value, g_value or h_value
Neighbours = Callable[[State], Iterable[State]]

ROOT = object()  # the parent of a start, in a table of parents


def from_each_start(
    problem: Problem, search: Callable[..., States | None], *args: Any
) -> Iterator[States]:
    """At most one answer for each start state."""
    for start in problem.starts:
        if path := search(problem, start, *args):
            yield path


def in_order(neighbours: Neighbours, ties: Ties) -> Neighbours:
    """The same states, in the order in which a search with no priority takes them."""
    if ties == "lifo":
        return lambda state: reversed([*neighbours(state)])
    if ties == "alphabetical":
        return lambda state: sorted(neighbours(state), key=order_key)
    return neighbours


def step_cost(problem: Problem, state: State, successor: State) -> Number:
    cost = problem.cost(state, successor)
    if cost is not None and cost >= 0:
        return cost
    raise refusal(cost, state, successor)


def refusal(cost: Number | None, state: State, successor: State) -> ProblemError:
    """In a problem that has costs, every move needs one, of 0 or more."""
    move = {"state": text(state), "successor": text(successor)}
    return ProblemError(
        say.NO_COST(**move) if cost is None else say.NEGATIVE_COST(**move, cost=cost)
    )


def unit_cost(problem: Problem, state: State, successor: State) -> Number:
    return 1


def h_value(problem: Problem, g: Number, state: State) -> Number:
    """f = h, for a search that ignores costs. A missing h counts as 0."""
    h = problem.heuristic(state)
    return 0 if h is None else h


def f_value(weight: Number) -> Value:
    """f = g + weight * h. A missing or negative h counts as 0, since no path costs less."""

    def value(problem: Problem, g: Number, state: State) -> Number:
        h = problem.heuristic(state)
        return g + weight * h if h is not None and h > 0 else g

    return value if weight else g_value


def g_value(problem: Problem, g: Number, state: State) -> Number:
    """f = g, for a search with no heuristic."""
    return g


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
