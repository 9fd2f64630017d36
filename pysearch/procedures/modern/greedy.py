"""Greedy best-first graph search."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import States, from_each_start, unwind
from pysearch.procedures.modern.frontiers import PriorityQueue


def greedy(problem: Problem) -> Iterator[States]:
    """Some path, always going on from the state that looks nearest to a goal."""
    return from_each_start(problem, search)


def search(problem: Problem, start: State) -> States | None:
    is_goal, successors, heuristic = problem.is_goal, problem.successors, problem.heuristic
    frontier, reached = PriorityQueue(), {start}
    frontier.add(0, (start, None, 0))
    for node in frontier.drain():
        state, _, moves = node
        if is_goal(state):
            return unwind(node)
        for successor in successors(state):
            if successor not in reached:
                reached.add(successor)
                frontier.add(heuristic(successor) or 0, (successor, node, moves + 1))
    return None
