"""The jugs, the vacuum cleaner's rooms and the river."""

from pysearch.problem import State
from pysearch.show.pictures.svg import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    INK,
    WATER,
    Drawing,
    box,
    group,
    is_row,
    label,
    outline,
    svg,
    tag,
)
from pysearch.terms import Compound

_DIRT = "m-11 0h0m7-3h0m5 4h0m6-4h0m4 3h0m-12-8h0"
_CLEANER = "m-13 0v-5q0-8 13-8t13 8v5z"


def jugs(*capacities: int) -> Drawing:
    """Jugs of those capacities. A state gives their litres, as `X-Y` or as a list."""
    litre, floor = 64 / max(capacities), 68

    def draw(state: State) -> str | None:
        litres = state.args if isinstance(state, Compound) else state
        if not is_row(litres) or len(litres) != len(capacities):
            return None
        shapes = []
        for index, (held, capacity) in enumerate(zip(litres, capacities, strict=True)):
            if not isinstance(held, int | float) or not 0 <= held <= capacity:
                return None
            x, top = 44 * index + 6, round(floor - capacity * litre)
            shapes += [
                box(x, floor - held * litre, 30, held * litre, fill=WATER),
                outline(f"M{x - 3} {top - 3}l3 3V{floor}h30V{top}l3-3", stroke_linejoin="round"),
                label(x + 15, floor + 16, f"{held}/{capacity}", font_size=13),
            ]
        return svg(44 * len(capacities) - 2, floor + 20, *shapes)

    return draw


def vacuum(state: State) -> str | None:
    """The cleaner's room, from 1, and then each room: dirty (`s`) or clean (`l`)."""
    if not is_row(state) or not state:
        return None
    here, *rooms = state
    if type(here) is not int or not 1 <= here <= len(rooms):
        return None
    if any(room not in ("s", "l") for room in rooms):
        return None
    walls = "".join(f"M{48 * index + 1} 1h48v62h-48z" for index in range(len(rooms)))
    dirt = "".join(f"M{48 * i + 25} 56{_DIRT}" for i, room in enumerate(rooms) if room == "s")
    x = 48 * here - 23
    return svg(
        48 * len(rooms) + 2,
        64,
        outline(walls),
        *(label(48 * i + 9, 15, i + 1, font_size=11) for i in range(len(rooms))),
        outline(dirt, 5, stroke="#b5763a", stroke_linecap="round"),
        outline(f"M{x + 4} 25l6-15h7"),
        outline(f"M{x} 37{_CLEANER}", 1.5, fill=BLUE),
        outline(f"M{x - 7} 38h0m14 0h0", 7, stroke_linecap="round"),
    )


def river(left: str, right: str, *travellers: str) -> Drawing:
    """Two banks, so named. A state gives the bank of each traveller; the first one rows."""
    height = 20 * len(travellers) + 6
    scenery = (
        box(0, 0, 180, height, rx=6, fill=GREEN, opacity=".25")
        + box(70, 0, 40, height, fill=WATER)
        + outline("M78 44q3-4 6 0t6 0 6 0M84 64q3-4 6 0t6 0 6 0", 1.5, stroke="#fff")
    )

    def draw(banks: State) -> str | None:
        if not is_row(banks) or len(banks) != len(travellers):
            return None
        if any(bank not in (left, right) for bank in banks):
            return None
        cards, names = [], []
        for index, (bank, name) in enumerate(zip(banks, travellers, strict=True)):
            x, y = 3 if bank == left else 113, 20 * index + 4
            cards.append(box(x, y, 64, 18, rx=9, fill="#fff" if index else AMBER))
            names.append(label(x + 32, y + 13, name))
        boat = f"M{71 if banks[0] == left else 87} 14h22l-5 8h-12zm10-1v-11l9 11z"
        return svg(
            180,
            height,
            scenery,
            tag("path", d=boat, fill=INK),
            group(*cards, stroke=GREY),
            group(*names, fill=INK, font_size=12),
        )

    return draw
