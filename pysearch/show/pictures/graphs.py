"""A small graph as SVG."""

from cmath import rect
from collections.abc import Iterable, Mapping

from pysearch.problem import Number, State
from pysearch.show.pictures.figure import Arcs, Figure, Line, figure
from pysearch.show.pictures.svg import label, outline, svg, tag

_MARGIN = 4 + 4j


def graph_svg(
    arcs: Arcs,
    starts: Iterable[State],
    goals: Iterable[State],
    estimates: Mapping[State, Number] | None = None,
) -> str:
    """Arcs are `(source, target, cost or None)`. Crossings are avoided where a way is found.

    >>> graph_svg([("a", "z", 3)], ["a"], ["z"], {"a": 2}).count("<circle")
    3
    """
    return figure_svg(figure(arcs, starts, goals, estimates))


def figure_svg(drawn: Figure) -> str:
    discs = [*drawn.circles, *((each.centre, each.reach) for each in drawn.labels)]
    points = [centre + side * radius for centre, radius in discs for side in (1 + 1j, -1 - 1j)]
    points += [point for line in drawn.arrows for point in line]
    corner = complex(min(p.real for p in points), min(p.imag for p in points)) - _MARGIN
    size = complex(max(p.real for p in points), max(p.imag for p in points)) + _MARGIN - corner
    shapes = [_arrow([point - corner for point in line]) for line in drawn.arrows]
    for centre, radius in drawn.circles:
        at, ring = centre - corner, {"fill": "none", "stroke": "currentColor", "stroke_width": 1.3}
        shapes.append(tag("circle", cx=at.real, cy=at.imag, r=radius, **ring))
    for centre, words, type_size in drawn.labels:
        at = centre - corner
        shapes.append(label(at.real, at.imag + 0.35 * type_size, words, font_size=type_size))
    return svg(round(size.real), round(size.imag), *shapes)


def _arrow(line: Line) -> str:
    tip, back = line[-1], (line[-2] - line[-1]) / abs(line[-2] - line[-1])
    head = [tip, tip + back * rect(10, 0.35), tip + back * rect(10, -0.35)]
    return outline(_path(line), 1.3) + tag("path", d=f"{_path(head)}z")


def _path(line: Line) -> str:
    return "M" + " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in line)
