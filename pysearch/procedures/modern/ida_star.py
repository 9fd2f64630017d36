"""IDA*, and iterative deepening, which is IDA* with unit costs and no heuristic."""

from collections.abc import Callable, Iterator

from pysearch.logic import begin_round, drop
from pysearch.problem import Heuristic, Number, Problem, State
from pysearch.procedures.modern.common import States, from_each_start, irregular_cost, unwind
from pysearch.procedures.modern.frontiers import Stack

TABLE_SIZE = 200_000  # states remembered; beyond them, only the current path is

Cost = Callable[[State, State], Number]
Table = dict[State, tuple[Number, Number]]  # the least cost to a state, and -bound at that visit


def iterative_deepening(problem: Problem) -> Iterator[States]:
    """A path of fewest moves, in bounded memory."""
    return from_each_start(problem, deepen, lambda a, b: 1, lambda state: 0)


def ida_star(problem: Problem) -> Iterator[States]:
    """A cheapest path, in bounded memory, if the heuristic never overestimates."""
    return from_each_start(problem, deepen, problem.cost, problem.heuristic)


def deepen(problem: Problem, start: State, cost: Cost, heuristic: Heuristic) -> States | None:
    table: Table = {}
    path, bound = None, max(heuristic(start) or 0, 0)
    while path is None and bound is not None:
        begin_round(bound)
        path, bound = search(problem, start, cost, heuristic, bound, table)
    return path


def search(
    problem: Problem, start: State, cost: Cost, heuristic: Heuristic, bound: Number, table: Table
) -> tuple[States | None, Number | None]:
    """Depth first while f <= bound. Returns a path, or else the least f that was cut off."""
    frontier, next_bound = Stack([(start, None, 0)]), None
    on_path: dict[State, object] = {}  # state -> its node, from the start down
    while frontier:
        node = state, parent, g = frontier.take()
        while on_path and next(reversed(on_path.values())) is not parent:
            on_path.popitem()
        if state in on_path or (state in table and table[state] <= (g, -bound)):
            drop("on the path" if state in on_path else "dearer")
            continue
        f = g + max(heuristic(state) or 0, 0)
        if f > bound:
            next_bound = f if next_bound is None else min(next_bound, f)
            drop("beyond the bound")
            continue
        if problem.is_goal(state):
            return unwind(node), None
        on_path[state] = node
        if state in table or len(table) < TABLE_SIZE:
            table[state] = g, -bound
        children = problem.successors(state)
        frontier.to_front([(s, node, g + step_cost(cost, state, s)) for s in children])
    return None, next_bound


def step_cost(cost: Cost, state: State, successor: State) -> Number:
    step = cost(state, successor)
    return step if step is not None and step >= 0 else irregular_cost(step, state, successor)
