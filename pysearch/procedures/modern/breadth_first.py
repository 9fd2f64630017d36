"""Breadth-first graph search."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import ROOT, States, from_each_start, retrace
from pysearch.procedures.modern.frontiers import Queue


def breadth_first(problem: Problem) -> Iterator[States]:
    """A path of fewest moves. Each state is tested as soon as it is first reached."""
    return from_each_start(problem, search)


def search(problem: Problem, start: State) -> States | None:
    is_goal, successors = problem.is_goal, problem.successors
    frontier, parents = Queue([start]), {start: ROOT}
    if is_goal(start):
        return (start,)
    while frontier:
        state = frontier.take()
        for successor in successors(state):
            if successor not in parents:
                parents[successor] = state
                if is_goal(successor):
                    return retrace(parents, successor)
                frontier.add(successor)
    return None
