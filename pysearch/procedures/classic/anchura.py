"""Breadth-first search: the open paths wait in a queue."""

from pysearch.logic import Frontier, Path, Search, findall
from pysearch.problem import Relations


def anchura(p: Relations) -> Search:
    for estado in p.estado_inicial():
        yield from anchura_(p, Frontier([Path(estado)]))


def anchura_(p: Relations, abiertos: Frontier) -> Search:
    while abiertos:
        camino = abiertos.take()
        for _ in p.estado_final(camino.head):
            yield camino.reverse()
        abiertos.to_back(expande(p, camino, abiertos))


def expande(p: Relations, camino: Path, resto: Frontier) -> list[Path]:
    return findall(
        Path(sucesor, camino)
        for sucesor in p.sucesor(camino.head)
        if sucesor not in camino
        if not resto.has(sucesor)
    )
