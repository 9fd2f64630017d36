"""IDA*, and iterative deepening, which is IDA* with unit costs and no heuristic."""

from collections.abc import Iterator

from pysearch.logic import begin_round, drop
from pysearch.problem import Number, Problem, State
from pysearch.procedures.modern.ancestors import Ancestors
from pysearch.procedures.modern.common import (
    Cost,
    States,
    Value,
    f_value,
    from_each_start,
    g_value,
    in_order,
    step_cost,
    unit_cost,
    unwind,
)
from pysearch.procedures.modern.convention import DEEPENING, Convention
from pysearch.procedures.modern.frontiers import Stack
from pysearch.procedures.modern.visits import Visits, no_better, remember

Round = tuple[Convention, Cost, Value, Number]  # the last is the bound


def iterative_deepening(problem: Problem, convention: Convention = DEEPENING) -> Iterator[States]:
    """A path of fewest moves, in bounded memory."""
    return from_each_start(problem, deepen, convention, unit_cost, g_value)


def ida_star(problem: Problem, convention: Convention = DEEPENING) -> Iterator[States]:
    """A cheapest path, in bounded memory, if the heuristic never overestimates."""
    return from_each_start(problem, deepen, convention, step_cost, f_value(convention.weight))


def deepen(
    problem: Problem, start: State, convention: Convention, cost: Cost, value: Value
) -> States | None:
    """Search again and again, with a greater bound each time, until nothing is cut off."""
    visits: Visits = {}
    path, bound = None, value(problem, 0, start)
    while path is None and bound is not None:
        begin_round(bound)
        path, bound = search(problem, start, (convention, cost, value, bound), visits)
    return path


def search(
    problem: Problem, start: State, this_round: Round, visits: Visits
) -> tuple[States | None, Number | None]:
    """Depth first while f <= bound. Returns a path, or else the least f that was cut off."""
    (ties, repeated, _, _), cost, value, bound = this_round
    successors = in_order(problem.successors, ties)
    frontier, ancestors, next_bound = Stack([(start, None, 0)]), Ancestors(), None
    while frontier:
        node = state, parent, g = frontier.take()
        ancestors.back_to(parent)
        if state in ancestors:
            drop("on the path")
        elif no_better(state, g, bound, visits):
            drop("dearer")
        elif (f := value(problem, g, state)) > bound:
            drop("beyond the bound")
            next_bound = f if next_bound is None else min(next_bound, f)
        elif problem.is_goal(state):
            return unwind(node), None
        else:
            if repeated != "allow":
                ancestors.add(node)
            if repeated == "reopen":
                remember(state, g, bound, visits)
            frontier.to_front([(s, node, g + cost(problem, state, s)) for s in successors(state)])
    return None, next_bound
