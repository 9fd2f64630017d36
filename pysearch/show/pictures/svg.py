"""The few SVG shapes that the drawings use.

Drawings need no style sheet: lines and text take the colour of the text around them, and fills
suit a light and a dark page. Colour never carries a meaning alone.
"""

from collections.abc import Callable
from html import escape
from typing import TypeGuard

from pysearch.problem import State

Drawing = Callable[[State], str | None]
"""Gives the SVG of a state, or None for a state of another shape."""

INK = "#1c2330"
BLUE = "#8ec1ff"
AMBER = "#ffc857"
GREEN = "#4fb477"
WATER = "#3d9be9"
GREY = "#8b94a3"
PALETTE = (AMBER, BLUE, "#8fd9a8", "#ffa69e", "#c9b3ff", "#7fdbda")

MAX_PIECES = 100
"""A state with more tiles, blocks or rooms than this is shown as a term."""


def svg(width: float, height: float, *shapes: str) -> str:
    return (
        f'<svg class="ps-picture" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" fill="currentColor" font-family="sans-serif" '
        f'font-size="14" text-anchor="middle">{"".join(shapes)}</svg>'
    )


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    """An element. `stroke_width=2` is written `stroke-width="2"`."""
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 1) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def group(*shapes: str, **attributes: object) -> str:
    return tag("g", "".join(shapes), **attributes)


def box(x: float, y: float, width: float, height: float, **attributes: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


def label(x: float, y: float, words: object, **attributes: object) -> str:
    return tag("text", escape(str(words)), x=x, y=y, **attributes)


def outline(path: str, width: float = 2, **attributes: object) -> str:
    style = {"fill": "none", "stroke": "currentColor", "stroke_width": width}
    return tag("path", d=path, **style | attributes)


def is_row(state: State) -> TypeGuard[tuple[State, ...]]:
    """A list that is short enough to draw."""
    return isinstance(state, tuple) and len(state) <= MAX_PIECES


def is_piece(value: object) -> bool:
    """A number or atom that is short enough to write on a tile or a block."""
    if type(value) is int:
        return 0 <= value < MAX_PIECES
    return isinstance(value, str) and len(value) <= 2
