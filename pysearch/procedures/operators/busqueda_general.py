"""Search with open and closed lists, in which a queue policy places the new nodes."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from pysearch.logic import NIL, Frontier, Path, TermBag, begin_round, findall, succeeds
from pysearch.problem import Action, Relations, State
from pysearch.solution import Statistics


class Nodo(NamedTuple):
    estado: State
    operadores: Path
    profundidad: int


Politica = Callable[[Frontier, list[Nodo]], Frontier]
Respuestas = Iterator[tuple[tuple[Action, ...], Statistics]]


def busqueda_en_anchura(p: Relations) -> Respuestas:
    return busqueda_general(p, al_final)


def busqueda_en_profundidad(p: Relations) -> Respuestas:
    return busqueda_general(p, al_principio)


def busqueda_en_profundidad_acotada(p: Relations, bound: int = 5) -> Respuestas:
    return busqueda_general(p, al_principio, bound)


def busqueda_en_profundidad_iterativa(p: Relations, bound: int = 5) -> Respuestas:
    for estado in p.estado_inicial():
        cuenta = Statistics()
        meta = itera(p, bound, estado, cuenta)
        yield meta.operadores.reverse(), cuenta


def itera(p: Relations, cota: int, estado: State, cuenta: Statistics) -> Nodo:
    while True:
        begin_round(cota)
        if meta := busca(p, al_principio, cota, estado, cuenta):
            return meta
        cota += 1


def busqueda_general(p: Relations, politica: Politica, cota: float = inf) -> Respuestas:
    for estado in p.estado_inicial():
        cuenta = Statistics()
        if meta := busca(p, politica, cota, estado, cuenta):
            yield meta.operadores.reverse(), cuenta


def al_final(abiertos: Frontier, nuevos: list[Nodo]) -> Frontier:
    return abiertos.to_back(nuevos)


def al_principio(abiertos: Frontier, nuevos: list[Nodo]) -> Frontier:
    return abiertos.to_front(nuevos)


def busca(
    p: Relations, politica: Politica, cota: float, inicial: State, cuenta: Statistics
) -> Nodo | None:
    abiertos, cerrados = Frontier([Nodo(inicial, NIL, 0)]), TermBag()
    while abiertos:
        cuenta.note(len(abiertos), abiertos.first.profundidad)  # anota/4
        nodo: Nodo = abiertos.take()
        cerrados.add(nodo.estado)
        if succeeds(p.estado_final(nodo.estado)):
            return nodo
        nuevos = nuevos_sucesores(p, nodo, abiertos, cerrados) if nodo.profundidad < cota else []
        abiertos = politica(abiertos, nuevos)
    return None


def nuevos_sucesores(p: Relations, nodo: Nodo, abiertos: Frontier, cerrados: TermBag) -> list[Nodo]:
    return findall(
        Nodo(sucesor, Path(operador, nodo.operadores), nodo.profundidad + 1)
        for operador, sucesor in p.ação(nodo.estado)
        if sucesor not in cerrados
        if not abiertos.has(sucesor)
    )
