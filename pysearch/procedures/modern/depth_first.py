"""Depth-first graph search."""

from collections.abc import Iterator

from pysearch.logic import drop
from pysearch.problem import Number, Problem, State
from pysearch.procedures.modern.common import States, from_each_start, in_order, unwind
from pysearch.procedures.modern.convention import DEPTH_FIRST, Convention
from pysearch.procedures.modern.frontiers import Stack
from pysearch.procedures.modern.tree_search import by_depth


def depth_first(problem: Problem, convention: Convention = DEPTH_FIRST) -> Iterator[States]:
    """Some path, trying successors in their order. No state is expanded twice."""
    return from_each_start(problem, search, convention)


def search(problem: Problem, start: State, convention: Convention) -> States | None:
    if convention.is_tree_search:
        return by_depth(problem, start, convention, deepest_first)
    is_goal, successors = problem.is_goal, in_order(problem.successors, convention.ties)
    frontier, closed, early = Stack([(start, None, 0)]), set(), convention.tests_early
    if early and is_goal(start):
        return (start,)
    while frontier:
        node = state, _, moves = frontier.take()
        if state in closed:
            drop("closed")
        elif not early and is_goal(state):
            return unwind(node)
        else:
            closed.add(state)
            new = [successor for successor in successors(state) if successor not in closed]
            for successor in new:
                if early and is_goal(successor):
                    return (*unwind(node), successor)
            frontier.to_front([(successor, node, moves + 1) for successor in new])
    return None


def deepest_first(problem: Problem, moves: Number, state: State) -> Number:
    return -moves
