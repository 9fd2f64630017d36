"""The faults in an explored space. Each is real, even if only a part was explored."""

from collections.abc import Iterator, Sequence
from math import inf

from pysearch.checks.model.reports import Figures, Kind, ModelFault, ModelReport, route, texts
from pysearch.checks.model.space import Space
from pysearch.checks.rounding import exceeds
from pysearch.checks.ways import Ways
from pysearch.messages import models as say
from pysearch.problem import Problem, State
from pysearch.solution import text


def examine(space: Space, mistakes: Sequence[ModelFault], checked: list[Kind]) -> ModelReport:
    """`mistakes` were found apart from the space, by looking for the kinds in `checked`."""
    ways = space.ways_out()
    problem = space.problem
    faults = [*_errors(space), *_in_states(space), *_in_costs(space)]
    partial = space.limit or (say.MOVES_NOT_GROUND() if space.not_ground else None)
    partial = partial or (say.MOVES_WITH_ERRORS() if space.errors else None)
    checked = [*checked, "error", "not ground"]
    if "cost" not in problem.missing:
        checked += ["no cost", "negative cost"]
    proved = not (faults or partial)
    if "heuristic" not in problem.missing:
        faults += [*_without_estimate(space), *_several_estimates(space)]
        faults += [*_overestimates(space, ways), *_inconsistent(space)]
        checked += ["no estimate", "several estimates", "overestimate", "inconsistent"]
    goals = sum(node.is_goal for node in space.nodes)
    start = min(space.starts, key=ways.costs.__getitem__, default=None)
    path: tuple[State, ...] = ()
    cost = None
    if start is not None and ways.costs[start] < inf:
        path, cost = space.path_from(start, ways), ways.costs[start]
    return ModelReport(
        problem=space.problem.name,
        states=len(space.states),
        moves=sum(len(node.arrivals) for node in space.nodes),
        goals=goals,
        partial=partial,
        cost=cost,
        path=path,
        cheapest=cost is not None and proved,
        has_cost="cost" not in space.problem.missing,
        has_heuristic="heuristic" not in space.problem.missing,
        faults=(*mistakes, *faults),
        checked=tuple(checked),
        reading=problem.reading.plus(notes=_remarks(problem)),
        drawn_by=problem,
    )


def _remarks(problem: Problem) -> Iterator[str]:
    """What is no fault, but may be a surprise."""
    if len(starts := problem.starts) > 1:
        yield say.SEVERAL_STARTS(len(starts), examples=", ".join(texts(starts[:3])))
    why = problem.why_missing("heuristic") if "heuristic" in problem.missing else None
    if why and why not in problem.reading.notes:
        yield say.NO_HEURISTIC(reason=why)


def _errors(space: Space) -> Iterator[ModelFault]:
    if space.errors:
        error, path = space.errors[min(space.errors)], space.path_to(min(space.errors))
        example = say.ERROR_AT(state=text(path[-1]), error=error)
        yield ModelFault("error", len(space.errors), path, example, error.file, error.line)


def not_ground(state: State, path: tuple[State, ...], count: int = 1) -> ModelFault:
    if path:
        example = say.SUCCESSOR_HAS_VARIABLE(state=text(state), parent=text(path[-1]))
    else:
        example = say.START_HAS_VARIABLE(state=text(state))
    return ModelFault("not ground", count, (*path[-1:], state), example)


def _in_states(space: Space) -> Iterator[ModelFault]:
    if space.not_ground:
        state, source = space.not_ground[0]
        yield not_ground(state, space.path_to(source), len(space.not_ground))


def _in_costs(space: Space) -> Iterator[ModelFault]:
    states = space.states
    if found := [(a, b) for a, b, cost in space.moves() if cost is None]:
        move = tuple(states[number] for number in min(found))
        yield ModelFault("no cost", len(found), move, say.MOVE_HAS_NO_COST(move=route(move)))
    if below := [move for move in space.moves() if move[2] is not None and move[2] < 0]:
        a, b, cost = min(below)
        move = states[a], states[b]
        example = say.MOVE_COSTS(move=route(move), cost=text(cost))
        yield ModelFault("negative cost", len(below), move, example, figures=Figures(costs=(cost,)))


def _without_estimate(space: Space) -> Iterator[ModelFault]:
    lacking = (number for number, node in enumerate(space.nodes) if node.estimate is None)
    if found := [number for number in lacking if number not in space.errors]:
        state = space.states[found[0]]
        example = say.STATE_HAS_NO_ESTIMATE(state=text(state))
        yield ModelFault("no estimate", len(found), (state,), example)


def _several_estimates(space: Space) -> Iterator[ModelFault]:
    if found := {n: v for n, v in space.several_estimates.items() if n < len(space.states)}:
        state, values = space.states[min(found)], ", ".join(texts(found[min(found)]))
        example = say.STATE_HAS_ESTIMATES(state=text(state), values=values)
        yield ModelFault("several estimates", len(found), (state,), example)


def _overestimates(space: Space, ways: Ways) -> Iterator[ModelFault]:
    found = [
        number
        for number, (node, cost) in enumerate(zip(space.nodes, ways.costs, strict=True))
        if node.estimate is not None and exceeds(node.estimate, cost)
    ]
    if found:
        nearest = min(found, key=ways.costs.__getitem__)  # The one nearest to a goal is simplest.
        path = space.path_from(nearest, ways)
        estimate, cost = _estimate(space, nearest), text(ways.costs[nearest])
        if len(path) == 1:
            example = say.ESTIMATE_AT_GOAL(estimate=estimate)
        else:
            example = say.ESTIMATE_ABOVE_COST(estimate=estimate, path=route(path), cost=cost)
        numbers = [*ways.path_from(nearest)]
        estimates = tuple(space.nodes[number].estimate for number in numbers)
        figures = Figures(estimates, left=tuple(ways.costs[number] for number in numbers))
        yield ModelFault("overestimate", len(found), path, example, figures=figures)


def _inconsistent(space: Space) -> Iterator[ModelFault]:
    h = [node.estimate for node in space.nodes]
    found = [
        (a, b, cost)
        for a, b, cost in space.moves()
        if not (cost is None or (here := h[a]) is None or (there := h[b]) is None)
        and exceeds(here, cost + there)
    ]
    if found:
        a, b, cost = min(found)
        before, after = _estimate(space, a), _estimate(space, b)
        example = say.ESTIMATE_FALLS(before=before, after=after, cost=text(cost))
        move, figures = (space.states[a], space.states[b]), Figures((h[a], h[b]), (cost,))
        yield ModelFault("inconsistent", len(found), move, example, figures=figures)


def _estimate(space: Space, number: int) -> str:
    return f"h({text(space.states[number])}) = {text(space.nodes[number].estimate)}"
