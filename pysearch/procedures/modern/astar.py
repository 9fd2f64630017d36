"""A* graph search, and uniform-cost search, which is A* with no heuristic."""

from collections.abc import Iterator

from pysearch.logic import drop
from pysearch.problem import Heuristic, Number, Problem, State
from pysearch.procedures.modern.common import States, from_each_start, irregular_cost, unwind
from pysearch.procedures.modern.frontiers import PriorityQueue


def uniform_cost(problem: Problem) -> Iterator[States]:
    """A cheapest path."""
    return from_each_start(problem, search, None)


def astar(problem: Problem) -> Iterator[States]:
    """A cheapest path, if the heuristic never overestimates. It need not be consistent."""
    return from_each_start(problem, search, problem.heuristic)


def search(problem: Problem, start: State, heuristic: Heuristic | None) -> States | None:
    """A state is opened again whenever a cheaper path reaches it."""
    is_goal, successors, cost = problem.is_goal, problem.successors, problem.cost
    frontier = PriorityQueue()
    best: dict[State, Number] = {start: 0}
    add, best_so_far = frontier.add, best.get
    add(0, (start, None, 0))
    for node in frontier.drain():
        state, _, g = node
        if best[state] < g:
            drop("dearer")
            continue
        if is_goal(state):
            return unwind(node)
        for successor in successors(state):
            step = cost(state, successor)
            if step is None or not step >= 0:
                step = irregular_cost(step, state, successor)
            total, known = g + step, best_so_far(successor)
            if known is None or total < known:
                best[successor] = total
                h = heuristic and heuristic(successor)
                f = total + h if h and h > 0 else total  # no way on costs less than 0
                add(f, (successor, node, total))
    return None
