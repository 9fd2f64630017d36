"""Maps: places at their coordinates, the roads between them, and where the traveller is."""

from cmath import phase, rect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import pi

from pysearch.problem import State
from pysearch.show.pictures.svg import AMBER, GREY, Drawing, group, label, outline, svg, tag
from pysearch.solution import text

_MARGIN = 34 + 22j
_LETTER = 3.1  # Half the width of a letter in a name.

# A sketch, not to scale.
ROMANIA = {
    "arad": (0, 58),
    "bucharest": (66, 14),
    "craiova": (33, 4),
    "drobeta": (15, 8),
    "eforie": (100, 4),
    "fagaras": (47, 50),
    "giurgiu": (61, 0),
    "hirsova": (95, 19),
    "iasi": (82, 64),
    "lugoj": (15, 30),
    "mehadia": (16, 19),
    "neamt": (67, 72),
    "oradea": (9, 80),
    "pitesti": (50, 25),
    "rimnicu_vilcea": (31, 37),
    "sibiu": (25, 51),
    "timisoara": (1, 38),
    "urziceni": (78, 19),
    "vaslui": (89, 48),
    "zerind": (4, 69),
}


@dataclass(frozen=True)
class Map:
    """A drawing that knows where each state lies, so that a graph of them can follow it."""

    points: Mapping[State, complex]
    draw: Drawing

    def __call__(self, state: State) -> str | None:
        return self.draw(state)


def road_map(
    places: Mapping[State, tuple[float, float]],
    roads: Iterable[tuple[State, State]],
    one_way: bool = False,
    width: int = 240,
) -> Map:
    """A map with north at the top, about that wide or tall. A state is one of the places."""
    points = _scaled(places, width)
    ends = [(points[source], points[target]) for source, target in roads]
    lines = "".join(f"M{_xy(a)} {_xy(b)}" + (_arrow(a, b) if one_way else "") for a, b in ends)
    dots = "".join(f"M{_xy(point)}h0" for point in points.values())
    background = outline(lines, 1.5, stroke=GREY) + outline(dots, 6, stroke_linecap="round")
    obstacles = [a + (b - a) * step / 12 for a, b in ends for step in range(13)]
    names = {place: _name_at(point, text(place), obstacles) for place, point in points.items()}
    right = max(point.real for point in points.values()) + _MARGIN.real
    bottom = max(point.imag for point in points.values()) + _MARGIN.imag

    def draw(here: State) -> str | None:
        if here not in points:
            return None
        x, y = round(points[here].real), round(points[here].imag)
        marker = tag("circle", cx=x, cy=y, r=6, fill=AMBER, stroke="currentColor", stroke_width=2)
        others = (_name(place, at) for place, at in names.items() if place != here)
        return svg(
            round(right),
            round(bottom),
            background,
            marker,
            group(*others, font_size=11, opacity=".75"),
            group(_name(here, names[here]), font_size=11, font_weight=700),
        )

    return Map(points, draw)


def _scaled(places: Mapping[State, tuple[float, float]], size: int) -> dict[State, complex]:
    """Each place on the page. Points are complex numbers, x + yj, with y growing downwards."""
    xs, ys = zip(*places.values(), strict=True)
    west, north = min(xs), max(ys)
    scale = (size - 2 * _MARGIN.real) / (max(max(xs) - west, north - min(ys)) or 1)
    return {p: complex(x - west, north - y) * scale + _MARGIN for p, (x, y) in places.items()}


def _name_at(point: complex, name: str, obstacles: list[complex]) -> complex:
    """The centre of a name: on the side of its place that is clearest. It becomes an obstacle."""
    half = len(name) * _LETTER
    letters = [half * step / 2 for step in range(-2, 3)]
    sides = [-13j, 13j, half + 10, -half - 10]
    sides += [x * (half + 4) + y * 10j for y in (-1, 1) for x in (1, -1)]
    near = [obstacle for obstacle in obstacles if abs(obstacle - point) < 2 * half + 25]

    def crowding(side: complex) -> float:
        centre = point + side
        outside = abs(side.real) + half > _MARGIN.real and centre.real < half
        overlap = sum(max(0, 9 - abs(centre + dx - other)) for dx in letters for other in near)
        return overlap + 1000 * outside

    centre = point + min(sides, key=crowding)
    obstacles += [centre + dx for dx in letters] * 3
    return centre


def _name(place: State, centre: complex) -> str:
    return label(round(centre.real), round(centre.imag) + 4, text(place))


def _arrow(source: complex, target: complex) -> str:
    tip, heading = (source + 2 * target) / 3, phase(target - source)
    left, right = (tip + rect(5, heading + pi + turn) for turn in (-0.6, 0.6))
    return f"M{_xy(left)} {_xy(tip)} {_xy(right)}"


def _xy(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"
