"""The faults in an explored space. Each is real, even if only a part was explored."""

from collections.abc import Iterator
from math import inf

from pysearch.checks.model.reports import ModelFault, ModelReport, route
from pysearch.checks.model.space import Space, Ways
from pysearch.checks.rounding import exceeds
from pysearch.messages import models as say
from pysearch.problem import State
from pysearch.solution import text


def examine(space: Space) -> ModelReport:
    ways = space.ways_out()
    faults = [*_in_states(space), *_in_costs(space)]
    partial = space.limit or (say.MOVES_NOT_GROUND() if space.not_ground else None)
    proved = not (faults or partial)
    if "heuristic" not in space.problem.missing:
        faults += [*_without_estimate(space), *_overestimates(space, ways), *_inconsistent(space)]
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
        faults=tuple(faults),
    )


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
        yield ModelFault("negative cost", len(below), move, example)


def _without_estimate(space: Space) -> Iterator[ModelFault]:
    if found := [number for number, node in enumerate(space.nodes) if node.estimate is None]:
        state = space.states[found[0]]
        example = say.STATE_HAS_NO_ESTIMATE(state=text(state))
        yield ModelFault("no estimate", len(found), (state,), example)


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
        yield ModelFault("overestimate", len(found), path, example)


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
        yield ModelFault("inconsistent", len(found), (space.states[a], space.states[b]), example)


def _estimate(space: Space, number: int) -> str:
    return f"h({text(space.states[number])}) = {text(space.nodes[number].estimate)}"
