"""Piles of blocks, and the towers of Hanoi. A state lists the piles, each from its top."""

from collections.abc import Iterator

from pysearch.problem import State
from pysearch.show.pictures.svg import (
    GREY,
    INK,
    PALETTE,
    box,
    group,
    is_piece,
    is_row,
    label,
    outline,
    svg,
)


def blocks(piles: State) -> str | None:
    """Blocks on a table. Each keeps its colour as it moves."""
    pieces = _pieces(piles)
    if pieces is None:
        return None
    names = sorted(pieces, key=str)
    width, table = 36 * len(piles) + 4, 26 * len(pieces) + 2
    shapes, labels = [], []
    for pile, level, block in _places(piles):
        x, y = 36 * pile + 6, table - 26 * level
        shapes.append(box(x, y, 28, 24, rx=3, fill=PALETTE[names.index(block) % len(PALETTE)]))
        labels.append(label(x + 14, y + 17, block))
    places = "".join(f"M{36 * pile + 4} {table + 1}h32" for pile in range(len(piles)))
    return svg(
        width, table + 3, outline(places, 3), *shapes, group(*labels, fill=INK, font_weight=700)
    )


def hanoi(pegs: State) -> str | None:
    """Numbered discs on pegs: the greater the number, the wider the disc."""
    discs = _pieces(pegs)
    if discs is None or not all(isinstance(disc, int) for disc in discs):
        return None
    discs.sort()
    room, base = 18 + 10 * len(discs), 14 * len(discs) + 12
    shapes, labels = [], []
    for peg, level, disc in _places(pegs):
        rank = discs.index(disc)
        x, y, half = room * peg + room // 2, base - 14 * level, 10 + 5 * rank
        shapes.append(box(x - half, y, 2 * half, 13, rx=6, fill=PALETTE[rank % len(PALETTE)]))
        labels.append(label(x, y + 10, disc))
    rods = "".join(f"M{room * peg + room // 2} 2V{base}" for peg in range(len(pegs)))
    return svg(
        room * len(pegs),
        base + 3,
        outline(rods, 3, stroke=GREY),
        outline(f"M0 {base + 1}h{room * len(pegs)}", 3),
        *shapes,
        group(*labels, fill=INK, font_size=11, font_weight=700),
    )


def _pieces(piles: State) -> list[State] | None:
    """All that is in the piles, or None if they cannot be drawn."""
    if not is_row(piles) or not piles or not all(map(is_row, piles)):
        return None
    pieces = tuple(piece for pile in piles for piece in pile)
    return list(pieces) if is_row(pieces) and all(map(is_piece, pieces)) else None


def _places(piles: State) -> Iterator[tuple[int, int, State]]:
    """Each piece, after the index of its pile and its level, which is 1 at the bottom."""
    for index, pile in enumerate(piles):
        for level, piece in enumerate(reversed(pile), 1):
            yield index, level, piece
