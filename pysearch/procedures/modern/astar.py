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
from pysearch.procedures.modern.convention import CHEAPEST_FIRST, Convention
from pysearch.procedures.modern.frontiers import PriorityQueue
from pysearch.procedures.modern.tree_search import tree_search


def uniform_cost(problem: Problem, convention: Convention = CHEAPEST_FIRST) -> Iterator[States]:
    """A cheapest path."""
    return from_each_start(problem, search, convention, g_value)


def astar(problem: Problem, convention: Convention = CHEAPEST_FIRST) -> Iterator[States]:
    """A cheapest path, if the heuristic never overestimates. It need not be consistent."""
    return from_each_start(problem, search, convention, f_value(convention.weight))


def search(problem: Problem, start: State, convention: Convention, value: Value) -> States | None:
    if convention.is_tree_search:
        return tree_search(problem, start, convention, step_cost, value)
    is_goal, successors = problem.is_goal, problem.successors
    early, closes = convention.tests_early, convention.repeated == "closed"
    frontier = PriorityQueue(convention.ties)
    frontier.add(value(problem, 0, start), (start, None, 0))
    best: dict[State, Number] = {start: 0}  # the least g found for each state
    if early and is_goal(start):
        return (start,)
    for node in frontier.drain():
        state, _, g = node
        if best[state] < g:
            drop("dearer")
        elif not early and is_goal(state):
            return unwind(node)
        else:
            if closes:
                best[state] = -1  # No path is cheaper, so none will open the state again.
            for successor in successors(state):
                # relax: open the successor if it is new, or if this path to it is cheaper
                total = g + step_cost(problem, state, successor)
                known = best.get(successor)
                if known is None or total < known:
                    if early and is_goal(successor):
                        return (*unwind(node), successor)
                    best[successor] = total
                    frontier.add(value(problem, total, successor), (successor, node, total))
    return None
