"""Sliding tiles and queens."""

from functools import lru_cache
from math import isqrt

from pysearch.problem import State
from pysearch.show.pictures.svg import (
    BLUE,
    GREEN,
    GREY,
    INK,
    MAX_PIECES,
    Drawing,
    box,
    group,
    is_piece,
    is_row,
    label,
    outline,
    svg,
    tag,
)

HOLES = ("h", 0)
_CROWN = "l-2-9 5 4 3-7 3 7 5-4-2 9zm0 1h12v2h-12z"


def tiles(board: State) -> str | None:
    """A square board, listed row by row. The hole is `h` or 0."""
    if not is_row(board) or len(board) < 4 or isqrt(len(board)) ** 2 != len(board):
        return None
    return _tray(board, isqrt(len(board)), 30, {})


def tile_row(board: State) -> str | None:
    """One row of white (`b`) and green (`v`) tiles. The hole is `h` or 0."""
    if not is_row(board) or not board:
        return None
    return _tray(board, len(board), 24, {"b": "#fff", "v": GREEN})


@lru_cache(1024)  # The explorer draws thousands of boards, of the same few tiles.
def _tile(tile: int | str, index: int, columns: int, cell: int) -> tuple[str, str]:
    """The path of its square, and its label."""
    x, y, side = 6 + index % columns * cell, 6 + index // columns * cell, cell - 6
    return f"M{x} {y}h{side}v{side}h-{side}z", label(x + side // 2, y + side // 2 + 5, tile)


def _tray(board: State, columns: int, cell: int, colours: dict[State, str]) -> str | None:
    if not all(map(is_piece, board)):
        return None
    squares: dict[str, str] = {}
    labels = []
    for index, tile in enumerate(board):
        if tile not in HOLES:
            square, written = _tile(tile, index, columns, cell)
            colour = colours.get(tile, BLUE)
            squares[colour] = squares.get(colour, "") + square
            labels.append(written)
    width, height = columns * cell + 6, len(board) // columns * cell + 6
    return svg(
        width,
        height,
        box(0, 0, width, height, rx=6, fill=GREY, opacity=".3"),
        *(
            outline(path, 4, fill=colour, stroke=colour, stroke_linejoin="round")
            for colour, path in squares.items()
        ),
        group(*labels, fill=INK, font_weight=700, font_size=cell // 2 + 1),
    )


def queens(size: int) -> Drawing:
    """A board of that size. A state lists the rows taken, the newest column first."""
    cell, side = 20, 20 * size
    # A dashed stroke as wide as a row paints every other square of it.
    rows = "".join(f"M{row % 2 * cell} {row * cell + cell // 2}H{side}" for row in range(size))
    board = box(0, 0, side, side, fill="#f3e7d0") + outline(
        rows, cell, stroke="#cfae80", stroke_dasharray=cell
    )

    def draw(taken: State) -> str | None:
        if not is_row(taken) or not len(taken) <= size <= MAX_PIECES:
            return None
        if not all(type(row) is int and 1 <= row <= size for row in taken):
            return None
        crowns = "".join(
            f"M{column * cell + 4} {row * cell - 6}{_CROWN}"
            for column, row in enumerate(reversed(taken))
        )
        return svg(side, side, board, tag("path", d=crowns, fill=INK))

    return draw
