"""The course's shuffle."""

from collections.abc import Callable

from pysearch.logic import NodeList, Path
from pysearch.problem import State

Nó = tuple[State, Path]  # Estado:Ações
Draw = Callable[[int], int]  # random(N): an integer from 0 to N - 1


def embaralha(faltam: int, lista: NodeList, random: Draw) -> list[Nó] | None:
    """Draw `faltam` nodes at random, or fail with None.

    Drawing a node deletes all its copies, so a list with a repeated node runs out too soon.
    """
    embaralhada = []
    while faltam > 0:
        índice = random(faltam)
        if índice >= len(lista):
            return None
        embaralhada.append(lista.delete_at(índice))
        faltam -= 1
    return embaralhada
