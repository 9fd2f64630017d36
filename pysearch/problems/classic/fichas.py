"""Three white tiles (b) and three green ones (v) must change sides.

A tile slides into the hole (h), or jumps into it over one or two others.
"""

from pysearch.problem import Problem, State
from pysearch.problems.rules.tiles import hueco, intercambia


def sucesor(board: State) -> list[State]:
    hole = hueco(board)
    if hole is None:
        return []
    cells = (hole - 1, hole - 2, hole - 3, hole + 1, hole + 2, hole + 3)
    return [intercambia(hole, cell, board) for cell in cells if 0 <= cell < len(board)]


def heuristica(board: State) -> int | None:
    """How many pairs have a white tile to the left of a green one. Only for the usual goal."""
    if not isinstance(board, tuple):
        return None
    whites = pairs = 0
    for tile in board:
        if tile == "b":
            whites += 1
        elif tile == "v":
            pairs += whites
    return pairs


problem = Problem(
    initial=("b", "b", "b", "h", "v", "v", "v"),
    goals=[("v", "v", "v", "h", "b", "b", "b")],
    successors=sucesor,
    predecessors=sucesor,
    heuristic=heuristica,
    name="classic/fichas",
)
