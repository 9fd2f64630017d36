"""Uniform-cost search: the cheapest open path goes first."""

from pysearch.logic import Path, Search, SortedFrontier, findall
from pysearch.problem import Number, Relations


def óptima(p: Relations) -> Search:
    for estado in p.estado_inicial():
        yield from óptima_(p, SortedFrontier([(0, Path(estado))]))


def óptima_(p: Relations, abiertos: SortedFrontier) -> Search:
    while abiertos:
        g, camino = abiertos.take()
        for _ in p.estado_final(camino.head):
            yield camino.reverse()
        abiertos.merge(expande(p, g, camino))


def expande(p: Relations, g: Number, camino: Path) -> list[tuple[Number, Path]]:
    return findall(
        (g + coste, Path(sucesor, camino))
        for sucesor in p.sucesor(camino.head)
        if sucesor not in camino
        for coste in p.coste(camino.head, sucesor)
    )
