"""Measure 2 litres with two jugs.

A state gives the litres in jug 1, which can hold 3, and in jug 2, which can hold 4.
"""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.problems.rules.jugs import movimientos

# This course's name for each move, in the order in which it tries them. Its `despejar` (pour) is
# two of the moves: pouring until one jug is full, and pouring until the other is empty.
AÇÕES = {
    "llenar_jarra_3": "encher1",
    "vaciar_jarra_3": "esvaziar1",
    "llenar_jarra_4_con_jarra_3": "despejar1em2",
    "vaciar_jarra_3_en_jarra_4": "despejar1em2",
    "llenar_jarra_4": "encher2",
    "vaciar_jarra_4": "esvaziar2",
    "llenar_jarra_3_con_jarra_4": "despejar2em1",
    "vaciar_jarra_4_en_jarra_3": "despejar2em1",
}


def meta(jugs: State) -> bool:
    match jugs:
        case (_, int(2)):
            return True
    return False


def ação(jugs: State) -> Iterator[tuple[str, State]]:
    match jugs:
        case (a, b):
            results = dict(movimientos(b, a))
            for move, action in AÇÕES.items():
                if move in results:
                    b, a = results[move]
                    yield action, (a, b)


problem = Problem(initial=(0, 0), is_goal=meta, moves=ação, name="plans/jarros")
