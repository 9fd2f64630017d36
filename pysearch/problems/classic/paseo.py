"""A walk along the integers, from 0 to -3. The first move leads away from the goal."""

from pysearch.problem import Problem


def estado_final(position: int) -> bool:
    return position == -3 and isinstance(position, int)  # in Prolog, -3.0 is not -3


def sucesor(position: int) -> tuple[int, int]:
    return position + 1, position - 1


problem = Problem(
    initial=0,
    is_goal=estado_final,
    goals=[-3],
    successors=sucesor,
    predecessors=sucesor,
    name="classic/paseo",
)
