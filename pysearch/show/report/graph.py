"""The graph of a finding: left to right from the start, with each state's value in its box.

Points are complex numbers, x + yj, with y growing downwards.
"""

from cmath import phase, rect
from math import pi

from pysearch.checks.strategy.drawing import ROLES, name_of, tree_of
from pysearch.checks.strategy.finding import DrawnPlace, Finding, PlaceRole
from pysearch.show.pictures.svg import AMBER, GREY, INK, box, group, label, outline, svg

_FILLS: dict[PlaceRole, str] = {
    "taken": "#ffa69e",
    "due": "#8fd9a8",
    "waiting": AMBER,
    "expanded": "#dfe3ea",
}
_LETTER, _HEIGHT, _GAP, _MARGIN = 7.6, 62, 76 + 44j, 12 + 12j
_BENDS = (0, *(side * size for size in range(40, 400, 40) for side in (1, -1)))
_SAMPLES = [step / 40 for step in range(41)]


def graph_svg(finding: Finding) -> str:
    """Empty if the problem is too large to draw."""
    if not finding.places:
        return ""
    longest = max(len(line) for place in finding.places for line in _lines(place))
    half = complex(longest * _LETTER + 16, _HEIGHT) / 2
    centres = {
        name: complex(x * (2 * half + _GAP).real, y * (2 * half + _GAP).imag)
        for name, (x, y) in _grid(finding).items()
    }
    pairs = {(place.name, to): cost for place in finding.places for to, cost in place.moves.items()}
    curves = {(a, b): _curve(a, b, (b, a) in pairs, centres, half) for a, b in pairs}
    corners = [centre + side * half for centre in centres.values() for side in (1, -1)]
    points = [*corners, *(point for curve in curves.values() for point in curve)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    shift = _MARGIN - complex(min(xs), min(ys))
    size = complex(max(xs), max(ys)) + shift + _MARGIN
    drawing = group(
        *(_arrow(curve) for curve in curves.values()),
        *(_cost(curves[pair], cost) for pair, cost in pairs.items() if cost),
        *(_state(place, centres[place.name], half) for place in finding.places),
        transform=f"translate({_xy(shift)})",
    )
    return svg(round(size.real), round(size.imag), drawing)


def _grid(finding: Finding) -> dict[str, tuple[int, float]]:
    """The column and row of each state. Leaves take a row each, and a parent is amid its own."""
    parents = tree_of(finding)
    cells: dict[str, tuple[int, float]] = {}
    rows = iter(range(len(parents)))

    def place(name: str, column: int) -> float:
        below = [place(child, column + 1) for child in parents if parents[child] == name]
        cells[name] = column, (below[0] + below[-1]) / 2 if below else next(rows)
        return cells[name][1]

    place(finding.places[0].name, 0)
    return cells


def _curve(
    source: str, target: str, two_way: bool, centres: dict[str, complex], half: complex
) -> list[complex]:
    """The points of a move between two boxes, bent as little as will clear the others."""

    def is_in(point: complex, name: str, room: float) -> bool:
        offset = point - centres[name]
        return abs(offset.real) < half.real + room and abs(offset.imag) < half.imag + room

    def bent(bend: float) -> list[complex]:
        a, b = centres[source], centres[target]
        control = (a + b) / 2 + rect(bend, phase(b - a) + pi / 2)
        return [(1 - t) ** 2 * a + 2 * t * (1 - t) * control + t**2 * b for t in _SAMPLES]

    def crossings(curve: list[complex]) -> int:
        others = centres.keys() - {source, target}
        return sum(is_in(point, name, 10) for point in curve for name in others)

    if source == target:
        curve = [centres[source] - half.imag * 1j - rect(20, pi * t) for t in _SAMPLES]
    else:
        curve = min(map(bent, _BENDS[two_way:]), key=crossings)
    return [p for p in curve if not (is_in(p, source, 0) or is_in(p, target, 0))]


def _arrow(curve: list[complex]) -> str:
    tip, heading = curve[-1], phase(curve[-1] - curve[-2])
    left, right = (tip + rect(9, heading + pi + turn) for turn in (-0.45, 0.45))
    line = " ".join(map(_xy, curve))
    return outline(f"M{line}M{_xy(left)} {_xy(tip)} {_xy(right)}", 1.5, stroke=GREY)


def _cost(curve: list[complex], cost: str) -> str:
    at = curve[len(curve) * 2 // 5]
    halo = {"stroke": "var(--ps-bg,#fff)", "stroke_width": 6, "paint_order": "stroke"}
    return label(at.real, at.imag + 5, cost, **halo)


def _state(place: DrawnPlace, centre: complex, half: complex) -> str:
    corner, is_reached = centre - half, place.role in _FILLS
    frame = box(
        *(corner.real, corner.imag, 2 * half.real, 2 * half.imag),
        rx=8,
        fill=_FILLS.get(place.role, "none"),
        stroke="currentColor" if place.role in ("taken", "due") else GREY,
        stroke_width=2.5 if place.role in ("taken", "due") else 1,
        stroke_dasharray="none" if is_reached else "4",
    )
    name, value, role = _lines(place)
    words = group(
        label(centre.real, centre.imag - 12, name, font_weight=700),
        label(centre.real, centre.imag + 5, value),
        label(centre.real, centre.imag + 22, role, font_size=12, font_style="italic"),
        fill=INK if is_reached else "currentColor",
    )
    return frame + words


def _lines(place: DrawnPlace) -> tuple[str, str, str]:
    return name_of(place), place.value, ROLES[place.role]()


def _xy(point: complex) -> str:
    return f"{point.real:.0f},{point.imag:.0f}"
