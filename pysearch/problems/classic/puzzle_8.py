"""The 8-puzzle. A state lists the board row by row, with "h" for the hole."""

from collections.abc import Iterator
from operator import contains, itemgetter

from pysearch.errors import ProblemError
from pysearch.problem import Heuristic, Problem, State
from pysearch.problems.rules.tiles import hueco, intercambia
from pysearch.terms import Var, writeq

GOAL = (1, 2, 3, 8, "h", 4, 7, 6, 5)


def vecina(hole: int) -> Iterator[tuple[str, int]]:
    """Each operator that keeps the hole on the board, and the cell that it takes it to."""
    if hole % 3 > 0:
        yield "izquierda", hole - 1
    if hole > 2:
        yield "arriba", hole - 3
    if hole % 3 < 2:
        yield "derecha", hole + 1
    if hole < 6:
        yield "abajo", hole + 3


# For each cell of the hole, its operators. Each is a function that reorders the nine cells.
TRANSFORMA = [
    {operator: itemgetter(*intercambia(hole, cell, range(9))) for operator, cell in vecina(hole)}
    for hole in range(9)
]


def sucesor(board: State) -> list[State]:
    hole = hueco(board)
    if hole is None or len(board) != 9:
        return []
    return [transforma(board) for transforma in TRANSFORMA[hole].values()]


def coste(board: State, after: State) -> int:
    return 1


class _AnyTile:
    """What a cell accepts when the goal leaves it unbound."""

    def __contains__(self, tile: object) -> bool:
        return True


def heuristica_hacia(goal: State) -> Heuristic:
    """Count the tiles that stand where `goal` wants something else. The hole is not a tile."""
    is_board = isinstance(goal, tuple) and len(goal) == 9
    if not is_board or not all(isinstance(cell, int | str | Var) for cell in goal):
        raise ProblemError(
            f"the heuristic cannot follow the goal {writeq(goal)}: "
            f"it must be a board of 9 cells, such as {writeq(GOAL)}"
        )
    accepted = [_AnyTile() if isinstance(cell, Var) else {cell, "h"} for cell in goal]

    def heuristica(board: State) -> int | None:
        if not isinstance(board, tuple) or len(board) != 9:
            return None
        return 9 - sum(map(contains, accepted, board))

    return heuristica


problem = Problem(
    initial=(2, 8, 3, 1, 6, 4, 7, "h", 5),
    goals=[GOAL],
    successors=sucesor,
    predecessors=sucesor,
    cost=coste,
    heuristic=heuristica_hacia(GOAL),
    heuristic_to=heuristica_hacia,
    name="classic/8_puzzle",
)
