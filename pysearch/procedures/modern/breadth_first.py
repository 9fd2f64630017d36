"""Breadth-first graph search."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import (
    ROOT,
    States,
    from_each_start,
    g_value,
    in_order,
    retrace,
)
from pysearch.procedures.modern.convention import BREADTH_FIRST, Convention
from pysearch.procedures.modern.frontiers import Queue
from pysearch.procedures.modern.tree_search import by_depth


def breadth_first(problem: Problem, convention: Convention = BREADTH_FIRST) -> Iterator[States]:
    """A path of fewest moves. Each state is tested as soon as it is first reached."""
    return from_each_start(problem, search, convention)


def search(problem: Problem, start: State, convention: Convention) -> States | None:
    if convention.is_tree_search:
        return by_depth(problem, start, convention, g_value)
    is_goal, successors = problem.is_goal, in_order(problem.successors, convention.ties)
    frontier, parents, early = Queue([start]), {start: ROOT}, convention.tests_early
    take, add = frontier.take, frontier.add
    if early and is_goal(start):
        return (start,)
    while frontier:
        state = take()
        if not early and is_goal(state):
            return retrace(parents, state)
        for successor in successors(state):
            if successor not in parents:
                parents[successor] = state
                if early and is_goal(successor):
                    return retrace(parents, successor)
                add(successor)
    return None
