"""Hill climbing: always step to a best successor, and only if it improves."""

from collections.abc import Iterator

from pysearch.logic import Path, Search, backtrack, findall
from pysearch.problem import Number, Relations, State


def escalada(p: Relations) -> Search:
    for estado in p.estado_inicial():
        for h in p.heuristica(estado):
            yield from backtrack(escalada_(p, h, Path(estado)))


def escalada_(p: Relations, h: Number, camino: Path) -> Search:
    for _ in p.estado_final(camino.head):
        yield camino.reverse()
    for sucesor, h1 in mejor_sucesor(p, camino.head, h):
        yield escalada_(p, h1, Path(sucesor, camino))


def mejor_sucesor(p: Relations, estado: State, h0: Number) -> Iterator[tuple[State, Number]]:
    hermanos = findall((sucesor, h) for sucesor in p.sucesor(estado) for h in p.heuristica(sucesor))
    menor = min((h for _, h in hermanos), default=h0)
    for sucesor, h in hermanos:
        if h < h0 and not menor < h:
            yield sucesor, h
