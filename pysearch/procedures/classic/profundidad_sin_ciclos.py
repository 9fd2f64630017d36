"""Depth-first search with no cycle check."""

from pysearch.logic import Path, Search, backtrack
from pysearch.problem import Relations


def profundidad_sin_ciclos(p: Relations) -> Search:
    for estado in p.estado_inicial():
        yield from backtrack(profundidad_sin_ciclos_(p, Path(estado)))


def profundidad_sin_ciclos_(p: Relations, camino: Path) -> Search:
    """Prolog builds the answer in the clause heads. Here the path is carried down."""
    for _ in p.estado_final(camino.head):
        yield camino.reverse()
    for sucesor in p.sucesor(camino.head):
        yield profundidad_sin_ciclos_(p, Path(sucesor, camino))
