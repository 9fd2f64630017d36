"""Greedy best-first graph search."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import States, from_each_start, h_value, unit_cost, unwind
from pysearch.procedures.modern.convention import GREEDY, Convention
from pysearch.procedures.modern.frontiers import PriorityQueue
from pysearch.procedures.modern.tree_search import tree_search


def greedy(problem: Problem, convention: Convention = GREEDY) -> Iterator[States]:
    """Some path, always going on from the state that looks nearest to a goal."""
    return from_each_start(problem, search, convention)


def search(problem: Problem, start: State, convention: Convention) -> States | None:
    if convention.is_tree_search:
        return tree_search(problem, start, convention, unit_cost, h_value)
    frontier, reached, early = PriorityQueue(convention.ties), {start}, convention.tests_early
    frontier.add(h_value(problem, 0, start), (start, None, 0))
    if early and problem.is_goal(start):
        return (start,)
    for node in frontier.drain():
        state, _, moves = node
        if not early and problem.is_goal(state):
            return unwind(node)
        for successor in problem.successors(state):
            if successor not in reached:
                reached.add(successor)
                if early and problem.is_goal(successor):
                    return (*unwind(node), successor)
                frontier.add(h_value(problem, moves + 1, successor), (successor, node, moves + 1))
    return None
