"""Depth-first search that never returns to an ancestor."""

from pysearch.logic import Path, Search, backtrack
from pysearch.problem import Relations


def profundidad_con_ciclos(p: Relations) -> Search:
    for estado in p.estado_inicial():
        yield from backtrack(profundidad_con_ciclos_(p, Path(estado)))


def profundidad_con_ciclos_(p: Relations, camino: Path) -> Search:
    for _ in p.estado_final(camino.head):
        yield camino.reverse()
    for sucesor in p.sucesor(camino.head):
        if sucesor not in camino.tail:
            yield profundidad_con_ciclos_(p, Path(sucesor, camino))
