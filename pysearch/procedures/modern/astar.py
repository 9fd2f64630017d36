"""A* graph search, and uniform-cost search, which is A* with no heuristic."""

from collections.abc import Iterator

from pysearch.logic import drop
from pysearch.problem import Number, Problem, State
from pysearch.procedures.modern.common import (
    States,
    Value,
    f_value,
    from_each_start,
    g_value,
    step_cost,
    unwind,
)
from pysearch.procedures.modern.frontiers import PriorityQueue


def uniform_cost(problem: Problem) -> Iterator[States]:
    """A cheapest path."""
    return from_each_start(problem, search, g_value)


def astar(problem: Problem) -> Iterator[States]:
    """A cheapest path, if the heuristic never overestimates. It need not be consistent."""
    return from_each_start(problem, search, f_value)


def search(problem: Problem, start: State, value: Value) -> States | None:
    frontier = PriorityQueue()
    frontier.add(value(problem, 0, start), (start, None, 0))
    best: dict[State, Number] = {start: 0}  # the least g found for each state
    for node in frontier.drain():
        state, _, g = node
        if best[state] < g:
            drop("dearer")
        elif problem.is_goal(state):
            return unwind(node)
        else:
            for successor in problem.successors(state):
                # relax: open the successor if it is new, or if this path to it is cheaper
                total = g + step_cost(problem, state, successor)
                known = best.get(successor)
                if known is None or total < known:
                    best[successor] = total
                    frontier.add(value(problem, total, successor), (successor, node, total))
    return None
