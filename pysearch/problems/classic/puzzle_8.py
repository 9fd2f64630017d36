"""The 8-puzzle. A state lists the board row by row, with "h" for the hole."""

from collections.abc import Iterator
from operator import contains, itemgetter

from pysearch.errors import ProblemError
from pysearch.messages import procedures as say
from pysearch.problem import Heuristic, Problem, State
from pysearch.problems.rules.tiles import hueco, intercambia
from pysearch.terms import Var, writeq

GOAL = (1, 2, 3, 8, "h", 4, 7, 6, 5)


def vecina(hole: int) -> Iterator[tuple[str, int]]:
    """Each way that the hole can move without leaving the board, and the cell where it lands."""
    if hole % 3 > 0:
        yield "izquierda", hole - 1
    if hole > 2:
        yield "arriba", hole - 3
    if hole % 3 < 2:
        yield "derecha", hole + 1
    if hole < 6:
        yield "abajo", hole + 3


# TRANSFORMA[hole][operator] is a function from a board to the board after that move.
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
    """Contains every tile. It stands for a cell where the goal has a variable."""

    def __contains__(self, tile: object) -> bool:
        return True


def heuristica_hacia(goal: State) -> Heuristic:
    """Count the tiles that stand where `goal` wants something else. The hole is not a tile."""
    is_board = isinstance(goal, tuple) and len(goal) == 9
    if not is_board or not all(isinstance(cell, int | str | Var) for cell in goal):
        raise ProblemError(say.GOAL_IS_NO_BOARD(goal=writeq(goal), example=writeq(GOAL)))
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
