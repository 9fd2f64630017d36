"""A* graph search, and uniform-cost search, which is A* with no heuristic."""

from collections.abc import Iterator

from pysearch.problem import Heuristic, Problem, State
from pysearch.procedures.modern.common import Node, States, from_each_start, irregular_cost, unwind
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
    best: dict[State, Node] = {start: (start, None, 0)}
    add, best_node = frontier.add, best.get
    add(0, best[start])
    for node in frontier.drain():
        state, _, g = node
        if best[state] is not node:
            continue
        if is_goal(state):
            return unwind(node)
        for successor in successors(state):
            step = cost(state, successor)
            if step is None or not step >= 0:
                step = irregular_cost(step, state, successor)
            total, known = g + step, best_node(successor)
            if known is None or total < known[2]:
                best[successor] = child = successor, node, total
                h = heuristic and heuristic(successor)
                add(total + h if h and h > 0 else total, child)  # no way on costs less than 0
    return None
