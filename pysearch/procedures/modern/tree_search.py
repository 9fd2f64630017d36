"""Tree search, which any strategy becomes when it keeps no table of the states reached."""

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import Cost, Node, States, Value, in_order, unit_cost, unwind
from pysearch.procedures.modern.convention import Convention
from pysearch.procedures.modern.frontiers import PriorityQueue


def by_depth(problem: Problem, start: State, convention: Convention, value: Value) -> States | None:
    """The value depends on the depth alone, and ties put each node's successors in order."""
    ordered = problem.replace(successors=in_order(problem.successors, convention.ties))
    return tree_search(ordered, start, convention._replace(ties="fifo"), unit_cost, value)


def tree_search(
    problem: Problem, start: State, convention: Convention, cost: Cost, value: Value
) -> States | None:
    """The node of least value goes first."""
    frontier, early = PriorityQueue(convention.ties), convention.tests_early
    frontier.add(value(problem, 0, start), (start, None, 0))
    ancestors = set()  # of any node: only these can close a cycle
    if early and problem.is_goal(start):
        return (start,)
    for node in frontier.drain():
        state, _, g = node
        if not early and problem.is_goal(state):
            return unwind(node)
        if convention.repeated == "path":
            ancestors.add(state)
        for successor in problem.successors(state):
            if not (successor in ancestors and on_path(successor, node)):
                total = g + cost(problem, state, successor)
                if early and problem.is_goal(successor):
                    return (*unwind(node), successor)
                frontier.add(value(problem, total, successor), (successor, node, total))
    return None


def on_path(state: State, node: Node | None) -> bool:
    while node is not None and node[0] != state:
        node = node[1]
    return node is not None
