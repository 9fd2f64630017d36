"""The general procedure "sin reevaluaciones": each node keeps its value, and the list is sorted."""

from collections.abc import Iterator
from typing import Any

from pysearch.logic import NIL, Path, Search, SortedFrontier, findall
from pysearch.problem import Relations

Valor = Any  # a number, or (f, g) for the term F+G
SIN_VALOR = None, None  # Prolog's `_`, for the parent that a start does not have


def busqueda(p: Relations, metodo: str) -> Search:
    for estado in p.estado_inicial():
        for v in valor(p, metodo, SIN_VALOR, Path(estado)):
            yield from busqueda_(p, metodo, SortedFrontier([(v, Path(estado))]))


def busqueda_(p: Relations, metodo: str, abiertos: SortedFrontier) -> Search:
    while abiertos:
        v, camino = abiertos.take()
        for _ in p.estado_final(camino.head):
            yield camino.reverse()
        abiertos.merge(sucesores(p, metodo, v, camino))


def sucesores(p: Relations, metodo: str, v0: Valor, camino: Path) -> list[tuple[Valor, Path]]:
    return findall(
        (v, Path(sucesor, camino))
        for sucesor in p.sucesor(camino.head)
        for v in valor(p, metodo, v0, Path(sucesor, camino))
    )


def valor(p: Relations, metodo: str, v0: Valor, camino: Path) -> Iterator[Valor]:
    """The value of a path whose parent has the value `v0`."""
    estado, ancestros = camino.head, camino.tail
    if metodo == "primero_el_mejor":
        yield from p.heuristica(estado)
    elif metodo == "optimal" and ancestros is NIL:
        yield 0
    elif metodo == "optimal":
        for coste in p.coste(ancestros.head, estado):
            yield v0 + coste
    elif metodo == "a_estrella":
        _, g0 = v0
        for g in valor(p, "optimal", g0, camino):
            for h in p.heuristica(estado):
                yield g + h, g
