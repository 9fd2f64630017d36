"""A* search: the open path of least F = G + H goes first."""

from pysearch.logic import Path, Search, SortedFrontier, findall
from pysearch.problem import Number, Relations


def a_estrella(p: Relations) -> Search:
    for estado in p.estado_inicial():
        for h in p.heuristica(estado):
            yield from a_estrella_(p, SortedFrontier([((h, 0), Path(estado))]))


def a_estrella_(p: Relations, abiertos: SortedFrontier) -> Search:
    while abiertos:
        (_, g), camino = abiertos.take()
        for _ in p.estado_final(camino.head):
            yield camino.reverse()
        abiertos.merge(expande(p, g, camino))


def expande(p: Relations, g: Number, camino: Path) -> list[tuple[Number, Path]]:
    return findall(
        ((g + coste + h, g + coste), Path(sucesor, camino))
        for sucesor in p.sucesor(camino.head)
        if sucesor not in camino.tail
        for coste in p.coste(camino.head, sucesor)
        for h in p.heuristica(sucesor)
    )
