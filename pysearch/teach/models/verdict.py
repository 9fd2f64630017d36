"""What a student's chart shows, beside the reference's."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from pysearch.checks.rounding import exceeds, same_number
from pysearch.checks.ways import Ways
from pysearch.messages import counts
from pysearch.messages import model_grades as say
from pysearch.problem import Problem
from pysearch.runs import run
from pysearch.teach.models.chart import Chart
from pysearch.teach.models.unfolding import Parting, parting

_MOST_LISTED = 12


@dataclass(frozen=True)
class ModelVerdict:
    """None stands for what could not be judged. `reasons` tell of each failure, with a path."""

    graph: bool
    cost: bool | None
    admissible: bool | None
    expansions: tuple[int, int] | None  # of uniform cost, and of A* with the student's heuristic
    reasons: tuple[str, ...]
    remarks: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.reasons

    @property
    def saved(self) -> int | None:
        return self.expansions[0] - self.expansions[1] if self.expansions else None

    def __str__(self) -> str:
        return "\n\n".join([*self.reasons, "\n".join(self.remarks)]).strip()


def judge_model(reference: Chart, student: Chart) -> ModelVerdict:
    charts, ways = (reference, student), student.ways()
    apart = parting(charts, by_cost=False) or parting(charts, by_cost=True)
    least, own = _cheapest(reference, reference.ways()), _cheapest(student, ways)
    cost = None if least is None or own is None else same_number(least, own)
    too_high = _overestimate(student, ways)
    admissible = None if student.estimates is None else too_high is None
    expansions = _expansions(student) if student.estimates and own not in (None, inf) else None
    reasons = [
        _parting_words(reference, student, apart) if apart else None,
        _cost_words(student, ways, own, least) if cost is False else None,
        too_high,
    ]
    remarks = _remarks(reference, student, expansions)
    return ModelVerdict(
        not apart, cost, admissible, expansions, (*filter(None, reasons),), (*remarks,)
    )


def _cheapest(chart: Chart, ways: Ways) -> float | None:
    """None if a way through the states that were not expanded could be cheaper."""
    cost = min(ways.costs[: chart.starts])
    to_the_edge = chart.ways(ends=range(len(chart.moves), len(chart.names))).costs
    return None if exceeds(cost, min(to_the_edge[: chart.starts])) else cost


def _overestimate(chart: Chart, ways: Ways) -> str | None:
    too_high = [
        (ways.costs[state], state, estimate)
        for state, estimate in enumerate(chart.estimates or ())
        if estimate is not None and exceeds(estimate, ways.costs[state])
    ]
    if not too_high:
        return None
    cost, state, estimate = min(too_high)
    path = chart.route(ways.path_from(state))
    return say.OVERESTIMATES(state=chart.names[state], estimate=estimate, cost=cost, path=path)


def _expansions(chart: Chart) -> tuple[int, int] | None:
    """Each search expands every state that it tests, but for the goal."""
    moves, estimates = (
        [*chart.moves, *[{}] * (len(chart.names) - len(chart.moves))],
        chart.estimates,
    )
    assert estimates
    problem = Problem(
        0,
        chart.goals.__getitem__,
        moves.__getitem__,
        cost=lambda state, successor: moves[state][successor],
        heuristic=estimates.__getitem__,
    )
    blind, guided = run(problem, "modern/uniform_cost"), run(problem, "modern/astar")
    return (blind.tests - 1, guided.tests - 1) if blind.answers and guided.answers else None


def _cost_words(student: Chart, ways: Ways, own: float | None, least: float | None) -> str:
    if own == inf:
        return say.NO_SOLUTION(least=least)
    start = min(range(student.starts), key=ways.costs.__getitem__)
    path = student.route(ways.path_from(start))
    if least == inf:
        return say.NONE_IN_THE_REFERENCE(path=path)
    return say.OTHER_COST(cost=own, least=least, path=path)


def _parting_words(reference: Chart, student: Chart, paths: Parting) -> str:
    if not paths.student:
        return say.OTHER_STARTS(yours=student.starts, theirs=reference.starts)
    theirs, mine = paths.reference[-1], paths.student[-1]
    routes = {"yours": student.route(paths.student), "theirs": reference.route(paths.reference)}
    if reference.goals[theirs] != student.goals[mine]:
        return (say.NOT_A_GOAL if student.goals[mine] else say.IS_A_GOAL)(**routes)
    by_cost = len(reference.moves[theirs]) == len(student.moves[mine])
    return (say.OTHER_COSTS if by_cost else say.OTHER_MOVES)(
        **routes,
        your_moves=_moves(student, mine, by_cost),
        their_moves=_moves(reference, theirs, by_cost),
    )


def _moves(chart: Chart, state: int, with_costs: bool) -> str:
    moves = [
        f"{chart.names[n]} ({'-' if cost is None else cost})" if with_costs else chart.names[n]
        for n, cost in chart.moves[state].items()
    ]
    listed = "; ".join([*moves[:_MOST_LISTED], *["..."] * (len(moves) > _MOST_LISTED)])
    return f"{counts.MOVES(len(moves))}: {listed}" if moves else counts.MOVES(0)


def _remarks(reference: Chart, student: Chart, expansions: tuple[int, int] | None) -> Iterator[str]:
    if (depth := min(reference.depth, student.depth)) < inf:
        yield say.COMPARED_TO_DEPTH(int(depth))
    yield say.SIZES(yours=len(student.names), theirs=len(reference.names))
    if student.estimates is None:
        yield say.NO_HEURISTIC()
    elif expansions:
        yield say.EXPANSIONS(blind=expansions[0], guided=expansions[1])
