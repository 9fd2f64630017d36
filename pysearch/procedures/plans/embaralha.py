"""The course's shuffle."""

from collections import Counter
from collections.abc import Callable, Iterator

from pysearch.logic import Path
from pysearch.problem import State
from pysearch.terms import identical

Nó = tuple[State, Path]  # State:Actions
Draw = Callable[[int], int]  # random(N): an integer from 0 to N - 1


def embaralha(lista: list[Nó], random: Draw) -> Iterator[list[Nó]]:
    """Draw the nodes one by one. Each takes its twins along: the list runs out, and this fails."""
    restantes, embaralhada = list(lista), []
    nodes_at = Counter(estado for estado, _ in lista)
    for faltam in range(len(lista), 0, -1):
        índice = random(faltam)
        if índice >= len(restantes):
            return
        nó = estado, ações = restantes.pop(índice)
        embaralhada.append(nó)
        if nodes_at[estado] > 1:
            restantes = [
                (e, a)
                for e, a in restantes
                if not (e == estado and a.identical(ações) and identical(e, estado))
            ]
    yield embaralhada
