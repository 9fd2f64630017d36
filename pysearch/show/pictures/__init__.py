"""States as pictures. The drawings here also serve as a problem's own: `draw=jugs(5, 3)`."""

from collections.abc import Callable
from functools import cache
from html import escape
from urllib.parse import quote

from pysearch.catalog import PROBLEMS
from pysearch.errors import ProblemError
from pysearch.messages import pictures as say
from pysearch.problem import Problem, State
from pysearch.problems.classic import viaje
from pysearch.problems.general import robot
from pysearch.problems.modern import romania
from pysearch.show.pictures.boards import queens, tile_row, tiles
from pysearch.show.pictures.graphs import graph_svg
from pysearch.show.pictures.maps import ROMANIA, road_map
from pysearch.show.pictures.piles import blocks, hanoi
from pysearch.show.pictures.scenes import jugs, river, vacuum
from pysearch.show.pictures.svg import Drawing
from pysearch.solution import text

__all__ = [
    "as_image",
    "blocks",
    "drawing_of",
    "graph_svg",
    "hanoi",
    "jugs",
    "lasting",
    "picture",
    "queens",
    "river",
    "road_map",
    "still",
    "term_html",
    "tile_row",
    "tiles",
    "vacuum",
]

MAX_TERM_LENGTH = 300
_OURS = '<svg class="ps-picture"'  # how each of our drawings begins

# By the name of a problem, whatever its family. Each is made when it is first needed.
_DRAWINGS: dict[str, Callable[[], Drawing]] = {
    "4_reinas": lambda: queens(4),
    "8_puzzle": lambda: tiles,
    "8_puzzle_2": lambda: tiles,
    "8_reinas": lambda: queens(8),
    "aspirador": lambda: vacuum,
    "aspirador3": lambda: vacuum,
    "bloques": lambda: blocks,
    "fazendeiro": lambda: river("e", "d", "fazendeiro", "lobo", "ovelha", "repolho"),
    "fichas": lambda: tile_row,
    "granjero": lambda: river("i", "d", "granjero", "lobo", "cabra", "col"),
    "hanoi": lambda: hanoi,
    "jarras": lambda: jugs(4, 3),
    "jarros": lambda: jugs(3, 4),
    "robot": lambda: road_map(robot.POSICION, robot.SUCESOR, one_way=True, width=340),
    "romania": lambda: road_map(ROMANIA, romania.ROAD, width=380),
    "viaje": lambda: road_map(viaje.COORDENADAS, viaje.CONECTADO, width=260),
}


def picture(problem: Problem | None, state: State) -> str:
    """HTML for a state: the problem's drawing of it or, failing that, the term."""
    draw = drawing_of(problem)
    try:
        drawn = draw(state) if draw else None
    except Exception as error:  # A fault in a drawing must not hide the answer.
        return term_html(say.DRAW_FAILED(state=text(state), type=type(error).__name__, error=error))
    if drawn is None:
        return term_html(text(state))
    drawn = str(drawn)
    return drawn.strip() if drawn.lstrip().startswith("<svg") else term_html(drawn)


def still(problem: Problem | None, state: State) -> str:
    """`picture`, made to outlast an untrusted notebook."""
    return lasting(picture(problem, state), text(state))


def lasting(drawn: str, description: str) -> str:
    """One of our drawings, for an untrusted notebook too, which removes SVG tags but keeps images.

    A copy hides in the SVG as an image, and shows once the tags around it are gone.
    """
    if not drawn.startswith(_OURS):
        return drawn
    hidden = f"<desc>{as_image(drawn, description)}</desc>"
    return f'<span style="font-size:0">{drawn.removesuffix("</svg>")}{hidden}</svg></span>'


def as_image(drawn: str, description: str) -> str:
    """One of our drawings as an image, on white. Any other HTML is left as it is."""
    if not drawn.startswith(_OURS):
        return drawn
    standalone = '<svg xmlns="http://www.w3.org/2000/svg" style="background:#fff"' + drawn[4:]
    quoted = standalone.replace("'", "&#39;").replace('"', "'")
    address = "data:image/svg+xml," + quote(quoted, safe=" '=/:;,")
    return f'<img src="{address}" alt="{escape(description)}">'


def term_html(written: str) -> str:
    """The text, escaped for HTML, and cut if it is very long."""
    if len(written) > MAX_TERM_LENGTH:
        written = written[:MAX_TERM_LENGTH] + "…"
    return f'<span class="ps-term">{escape(written)}</span>'


def drawing_of(problem: Problem | None) -> Drawing | None:
    """The problem's own drawing, the one that it borrows by name, or ours for one of our ids."""
    if problem is None:
        return None
    if isinstance(problem.draw, str):
        borrowed = _named(problem.draw.rpartition("/")[2])
        if borrowed is None:
            raise ProblemError(say.NO_SUCH_DRAWING(name=problem.draw, names=", ".join(_DRAWINGS)))
        return borrowed
    ours = _named(problem.name.partition("/")[2]) if problem.name in PROBLEMS else None
    return problem.draw or ours


@cache
def _named(name: str) -> Drawing | None:
    return _DRAWINGS[name]() if name in _DRAWINGS else None
