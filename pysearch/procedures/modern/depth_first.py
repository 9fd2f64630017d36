"""Depth-first graph search."""

from collections.abc import Iterator

from pysearch.logic import drop
from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import States, from_each_start, unwind
from pysearch.procedures.modern.frontiers import Stack


def depth_first(problem: Problem) -> Iterator[States]:
    """Some path, trying successors in their order. No state is expanded twice."""
    return from_each_start(problem, search)


def search(problem: Problem, start: State) -> States | None:
    frontier, closed = Stack([(start, None, 0)]), set()
    while frontier:
        node = state, _, moves = frontier.take()
        if state in closed:
            drop("closed")
        elif problem.is_goal(state):
            return unwind(node)
        else:
            closed.add(state)
            successors = problem.successors(state)
            frontier.to_front([(s, node, moves + 1) for s in successors if s not in closed])
    return None
