"""A small graph as circles, arrows and labels, in pixels, for any format to draw."""

from cmath import pi, rect
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from pysearch.errors import Error
from pysearch.messages import pictures as say
from pysearch.problem import Number, State
from pysearch.show.pictures.placing import distance_to, placed
from pysearch.solution import number, text

Arcs = Iterable[tuple[State, State, Number]]  # A cost may be None.
Line = list[complex]

MAX_STATES, MAX_ARCS = 15, 40
_NAME, _SMALL = 16, 12  # sizes of type
_LETTER = 0.31  # half the width of a letter, over its size


class Label(NamedTuple):
    centre: complex
    words: str
    size: int

    @property
    def reach(self) -> float:
        """The radius of a circle that holds it."""
        return abs(complex(len(self.words) * _LETTER, 0.45)) * self.size


class Figure(NamedTuple):
    circles: list[tuple[complex, float]]
    arrows: list[Line]
    labels: list[Label]


def figure(
    arcs: Arcs,
    starts: Iterable[State],
    goals: Iterable[State],
    estimates: Mapping[State, Number] | None = None,
    places: Mapping[State, tuple[float, float]] | None = None,
) -> Figure:
    """A start has an arrow from nowhere, and a goal two rings. `places` are at least 1 apart."""
    costs: dict[tuple[State, State], list[str]] = {}
    for source, target, cost in arcs:
        costs.setdefault((source, target), []).extend([] if cost is None else [number(cost)])
    starts, goals, estimates = list(starts), list(goals), estimates or {}
    states = list(dict.fromkeys([*starts, *(end for ends in costs for end in ends), *goals]))
    if not 0 < len(states) <= MAX_STATES or len(costs) > MAX_ARCS:
        raise Error(say.TOO_LARGE_TO_DRAW(states=MAX_STATES, arcs=MAX_ARCS))
    inside = {state: _inside(state, estimates.get(state)) for state in states}
    radius = max(23, *(label.reach + 7 for labels in inside.values() for label in labels))
    at = {
        state: point * (2 * radius + 70) for state, point in _points(states, costs, places).items()
    }
    drawn = Figure([(at[state], radius) for state in states], [], [])
    drawn.circles.extend((at[goal], radius + 3) for goal in goals)
    for state, labels in inside.items():
        drawn.labels.extend(label._replace(centre=label.centre + at[state]) for label in labels)
    lines = {(a, b): _arrow(at[a], at[b], radius + 3, (b, a) in costs) for a, b in costs if a != b}
    drawn.arrows.extend(lines.values())
    for start in starts:
        way = _free_side(at[start], radius, drawn)
        drawn.arrows.append([at[start] + way * (radius + 28), at[start] + way * (radius + 3)])
    for state in (a for a, b in costs if a == b):
        lines[state, state] = _loop(at[state], radius, _free_side(at[state], radius, drawn))
        drawn.arrows.append(lines[state, state])
    for ends, line in lines.items():
        if costs[ends]:
            drawn.labels.append(_beside(line, ", ".join(costs[ends]), drawn))
    return drawn


def _points(
    states: list[State],
    ends: Iterable[tuple[State, State]],
    places: Mapping[State, tuple[float, float]] | None,
) -> dict[State, complex]:
    if places:
        return {state: complex(*places[state]) for state in states}
    pairs = (sorted((states.index(a), states.index(b))) for a, b in ends)
    edges = sorted({(a, b) for a, b in pairs if a != b})
    return dict(zip(states, placed(len(states), edges), strict=True))


def _inside(state: State, h: Number) -> list[Label]:
    if h is None:
        return [Label(0, text(state), _NAME)]
    return [Label(-9j, text(state), _NAME), Label(8j, f"h={number(h)}", _SMALL)]


def _arrow(source: complex, target: complex, radius: float, has_twin: bool) -> Line:
    """Two arrows between the same states run side by side."""
    way = (target - source) / abs(target - source)
    turn = rect(1, 0.22 * has_twin)
    return [source + way * turn * radius, target - way / turn * radius]


def _loop(centre: complex, radius: float, way: complex) -> Line:
    middle = centre + way * (radius + 9)
    return [middle + way * rect(12, step * pi / 8) for step in range(-6, 7)]


def _free_side(centre: complex, radius: float, drawn: Figure) -> complex:
    """The direction in which there is most room beside a state: left, if that is as good."""
    ways = [rect(1, pi + step * pi / 6) for step in range(12)]
    return max(ways, key=lambda way: min(_room(centre + way * (radius + 24), drawn), 19))


def _beside(line: Line, words: str, drawn: Figure) -> Label:
    """Next to its own arrow, near the middle, where it is clear of everything else."""
    label, middle = Label(0, words, _NAME - 2), len(line) // 2
    a, b = line[middle - 1 : middle + 1]
    aside = (b - a) / abs(b - a) * 1j * (label.reach + 3)
    spots = [a + (b - a) * t + aside * side for t in (0.5, 0.35, 0.65, 0.2) for side in (-1, 1)]
    others = drawn._replace(arrows=[other for other in drawn.arrows if other is not line])
    centre = max(spots, key=lambda spot: min(_room(spot, others), label.reach + 14))
    return label._replace(centre=centre)


def _room(point: complex, drawn: Figure) -> float:
    """The distance to the nearest thing drawn."""
    return min(
        *(abs(point - centre) - radius for centre, radius in drawn.circles),
        *(abs(point - label.centre) - label.reach for label in drawn.labels),
        *(distance_to(point, a, b) for line in drawn.arrows for a, b in pairwise(line)),
    )
