"""The puzzle of `classic/8_puzzle`, with its moves named after the way that the hole goes."""

from collections.abc import Iterable

from pysearch.problem import Problem, State
from pysearch.problems.classic import puzzle_8

# OPERADOR[hole] lists the operators that apply when the hole is in that cell.
OPERADOR = [[f"mover_{way}" for way in ways] for ways in puzzle_8.TRANSFORMA]


def aplica(board: State) -> Iterable[tuple[str, State]]:
    boards = puzzle_8.sucesor(board)
    return zip(OPERADOR[board.index("h")], boards, strict=True) if boards else ()


problem = Problem(
    initial=puzzle_8.problem.initial,
    goals=[puzzle_8.GOAL],
    successors=puzzle_8.sucesor,
    moves=aplica,
    predecessors=puzzle_8.sucesor,
    cost=puzzle_8.coste,
    heuristic=puzzle_8.problem.heuristic,
    heuristic_to=puzzle_8.heuristica_hacia,
    name="operators/8_puzzle",
)
