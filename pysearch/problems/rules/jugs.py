"""A 4 litre jug, a 3 litre jug and a tap."""

from collections.abc import Iterator


def movimientos(x: int, y: int) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each move and its result, when the 4 litre jug holds `x` and the 3 litre jug holds `y`."""
    if x < 4:
        yield "llenar_jarra_4", (4, y)
    if y < 3:
        yield "llenar_jarra_3", (x, 3)
    if x > 0:
        yield "vaciar_jarra_4", (0, y)
    if y > 0:
        yield "vaciar_jarra_3", (x, 0)
    if x < 4 and x + y >= 4:
        yield "llenar_jarra_4_con_jarra_3", (4, x + y - 4)
    if y < 3 and x + y >= 3:
        yield "llenar_jarra_3_con_jarra_4", (x + y - 3, 3)
    if y > 0 and x + y < 4:
        yield "vaciar_jarra_3_en_jarra_4", (x + y, 0)
    if x > 0 and x + y < 3:
        yield "vaciar_jarra_4_en_jarra_3", (0, x + y)
