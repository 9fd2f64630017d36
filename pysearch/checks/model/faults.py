"""What an explored space shows. A fault in a part of the space is a fault of the whole."""

from collections.abc import Iterator
from math import inf

from pysearch.checks.model.reports import Fault, Report, route
from pysearch.checks.model.space import Space, Ways
from pysearch.checks.rounding import exceeds
from pysearch.problem import State
from pysearch.solution import text


def examine(space: Space) -> Report:
    ways = space.ways_out()
    faults = [*_in_states(space), *_in_costs(space)]
    partial = space.limit or (
        "a state that is not ground hides moves" if space.not_ground else None
    )
    proved = not (faults or partial)
    if "heuristic" not in space.problem.missing:
        faults += [*_without_estimate(space), *_overestimates(space, ways), *_inconsistent(space)]
    goals = sum(node.is_goal for node in space.nodes)
    start = min(space.starts, key=ways.costs.__getitem__, default=None)
    path: tuple[State, ...] = ()
    cost = None
    if start is not None and ways.costs[start] < inf:
        path, cost = space.path_from(start, ways), ways.costs[start]
    return Report(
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


def not_ground(state: State, path: tuple[State, ...], count: int = 1) -> Fault:
    origin = f"a successor of {text(path[-1])}" if path else "the start"
    return Fault(
        "not ground", count, (*path[-1:], state), f"{text(state)}, {origin}, has a variable"
    )


def _in_states(space: Space) -> Iterator[Fault]:
    if space.not_ground:
        state, source = space.not_ground[0]
        yield not_ground(state, space.path_to(source), len(space.not_ground))


def _in_costs(space: Space) -> Iterator[Fault]:
    states = space.states
    if found := [(a, b) for a, b, cost in space.moves() if cost is None]:
        move = tuple(states[number] for number in min(found))
        yield Fault("no cost", len(found), move, f"the move {route(move)} has no cost")
    if below := [move for move in space.moves() if move[2] is not None and move[2] < 0]:
        a, b, cost = min(below)
        move = states[a], states[b]
        yield Fault("negative cost", len(below), move, f"the move {route(move)} costs {text(cost)}")


def _without_estimate(space: Space) -> Iterator[Fault]:
    if found := [number for number, node in enumerate(space.nodes) if node.estimate is None]:
        state = space.states[found[0]]
        yield Fault(
            "no estimate", len(found), (state,), f"the heuristic has no value at {text(state)}"
        )


def _overestimates(space: Space, ways: Ways) -> Iterator[Fault]:
    found = [
        number
        for number, (node, cost) in enumerate(zip(space.nodes, ways.costs, strict=True))
        if node.estimate is not None and exceeds(node.estimate, cost)
    ]
    if found:
        nearest = min(found, key=ways.costs.__getitem__)  # It has the shortest proof.
        path = space.path_from(nearest, ways)
        proof = f"{route(path)} reaches a goal for {text(ways.costs[nearest])}"
        example = f"{_estimate(space, nearest)}, but {proof if path[1:] else 'that is a goal'}"
        yield Fault("overestimate", len(found), path, example)


def _inconsistent(space: Space) -> Iterator[Fault]:
    h = [node.estimate for node in space.nodes]
    found = [
        (a, b, cost)
        for a, b, cost in space.moves()
        if not (cost is None or (here := h[a]) is None or (there := h[b]) is None)
        and exceeds(here, cost + there)
    ]
    if found:
        a, b, cost = min(found)
        example = (
            f"{_estimate(space, a)} and {_estimate(space, b)}, "
            f"but the move between them costs {text(cost)}"
        )
        yield Fault("inconsistent", len(found), (space.states[a], space.states[b]), example)


def _estimate(space: Space, number: int) -> str:
    return f"h({text(space.states[number])}) = {text(space.nodes[number].estimate)}"
