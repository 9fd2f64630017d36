"""One search procedure whose strategy is a parameter."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, reduce
from itertools import pairwise, product
from operator import add

from pysearch.logic import Frontier, Path, Search, backtrack, findall
from pysearch.problem import Number, Relations

Valores = Callable[[Path], list[Number]]
Seleccion = Iterable[tuple[Path, Frontier]]


def busqueda(p: Relations, metodo: str) -> Search:
    valores = cache(lambda camino: findall(valor(p, metodo, camino)))  # Prolog recomputes them
    for estado in p.estado_inicial():
        yield from backtrack(busqueda_(p, metodo, valores, Frontier([Path(estado)])))


def busqueda_(p: Relations, metodo: str, valores: Valores, abiertos: Frontier) -> Search:
    if abiertos:
        for _ in p.estado_final(abiertos.first.head):
            yield abiertos.first.reverse()
        for camino, resto in selecciona(metodo, valores, abiertos):
            yield busqueda_(p, metodo, valores, expande(metodo, resto, sucesores(p, camino)))


def selecciona(metodo: str, valores: Valores, abiertos: Frontier) -> Seleccion:
    if metodo in ("anchura", "profundidad"):
        return [(abiertos.take(), abiertos)]
    return selecciona_con_valor(valores, abiertos)


def selecciona_con_valor(valores: Valores, abiertos: Frontier) -> Seleccion:
    menor = min((v for otro in abiertos for v in valores(otro)), default=None)
    mejores = findall(camino for camino in abiertos for v in valores(camino) if v == menor)
    for camino in mejores:
        for resto in abiertos.select(camino):
            yield camino, resto


def sucesores(p: Relations, camino: Path) -> list[Path]:
    return findall(Path(sucesor, camino) for sucesor in p.sucesor(camino.head))


def expande(metodo: str, resto: Frontier, nuevos: list[Path]) -> Frontier:
    return resto.to_back(nuevos) if metodo == "anchura" else resto.to_front(nuevos)


def valor(p: Relations, metodo: str, camino: Path) -> Iterator[Number]:
    if metodo == "optimal":
        yield from coste_camino(p, camino)
    elif metodo == "primero_el_mejor":
        yield from p.heuristica(camino.head)
    elif metodo == "a_estrella":
        yield from (g + h for g in coste_camino(p, camino) for h in p.heuristica(camino.head))


def coste_camino(p: Relations, camino: Path) -> Iterator[Number]:
    for pasos in product(*(p.coste(estado, anterior) for estado, anterior in pairwise(camino))):
        yield reduce(add, reversed(pasos), 0)
