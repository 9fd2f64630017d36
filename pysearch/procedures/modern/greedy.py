"""Greedy best-first graph search."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import States, estimate, from_each_start, unwind
from pysearch.procedures.modern.frontiers import PriorityQueue


def greedy(problem: Problem) -> Iterator[States]:
    """Some path, always going on from the state that looks nearest to a goal."""
    return from_each_start(problem, search)


def search(problem: Problem, start: State) -> States | None:
    frontier, reached = PriorityQueue(), {start}
    frontier.add(estimate(problem, start), (start, None, 0))
    for node in frontier.drain():
        state, _, moves = node
        if problem.is_goal(state):
            return unwind(node)
        for successor in problem.successors(state):
            if successor not in reached:
                reached.add(successor)
                frontier.add(estimate(problem, successor), (successor, node, moves + 1))
    return None
