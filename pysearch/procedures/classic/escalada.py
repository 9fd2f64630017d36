"""Hill climbing: always step to a best successor, and only if it improves."""

from collections.abc import Iterator

from pysearch.logic import Path, Search, Values, backtrack, findall, not_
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
    sucesores = findall((s, h) for s in p.sucesor(estado) for h in p.heuristica(s))
    hermanos = Values(h for _, h in sucesores)
    for sucesor, h in sucesores:
        if h < h0 and not_(hermanos.less_than(h)):
            yield sucesor, h
