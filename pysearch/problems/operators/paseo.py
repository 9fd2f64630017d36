"""The walk of `classic/paseo`, with its moves named."""

from pysearch.problem import Problem
from pysearch.problems.classic.paseo import estado_final, sucesor


def aplica(position: int) -> tuple[tuple[str, int], ...]:
    right, left = sucesor(position)
    return ("mover_a_derecha", right), ("mover_a_izquierda", left)


problem = Problem(
    initial=0,
    is_goal=estado_final,
    goals=[-3],
    successors=sucesor,
    moves=aplica,
    predecessors=sucesor,
    name="operators/paseo",
)
