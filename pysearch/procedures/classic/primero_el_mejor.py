"""Greedy best-first search: the open path that looks nearest to the goal goes first."""

from pysearch.logic import Path, Search, SortedFrontier, TermBag, findall
from pysearch.problem import Number, Relations


def primero_el_mejor(p: Relations) -> Search:
    for estado in p.estado_inicial():
        for h in p.heuristica(estado):
            yield from primero_el_mejor_(p, SortedFrontier([(h, Path(estado))]), TermBag())


def primero_el_mejor_(p: Relations, abiertos: SortedFrontier, cerrados: TermBag) -> Search:
    while abiertos:
        _, camino = abiertos.take()
        for _ in p.estado_final(camino.head):
            yield camino.reverse()
        cerrados.add(camino.head)
        abiertos.merge(expande(p, camino, abiertos, cerrados))


def expande(
    p: Relations, camino: Path, resto: SortedFrontier, cerrados: TermBag
) -> list[tuple[Number, Path]]:
    return findall(
        (h, Path(sucesor, camino))
        for sucesor in p.sucesor(camino.head)
        if sucesor not in cerrados
        if not resto.has(sucesor)
        for h in p.heuristica(sucesor)
    )
