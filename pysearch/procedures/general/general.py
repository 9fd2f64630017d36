"""One search procedure whose strategy is a parameter."""

from collections.abc import Iterable, Iterator

from pysearch.logic import NIL, Frontier, Path, Search, Values, backtrack, findall, not_, tabled
from pysearch.problem import Number, Relations

Seleccion = Iterable[tuple[Path, Frontier]]  # each choice of a path, with the rest of the list


def busqueda(p: Relations, metodo: str) -> Search:
    for estado in p.estado_inicial():
        yield from backtrack(busqueda_(p, metodo, Frontier([Path(estado)])))


def busqueda_(p: Relations, metodo: str, abiertos: Frontier) -> Search:
    """It tests the first path, even if it then selects another. The `if` is `selecciona/4`."""
    while abiertos:
        for _ in p.estado_final(abiertos.first.head):
            yield abiertos.first.reverse()
        if metodo in ("anchura", "profundidad"):  # With no choice left, the last call is a loop.
            camino = abiertos.take()
            abiertos = expande(metodo, abiertos, sucesores(p, camino))
        else:
            for camino, resto in selecciona_con_valor(p, metodo, abiertos):
                yield busqueda_(p, metodo, expande(metodo, resto, sucesores(p, camino)))
            return


def selecciona_con_valor(p: Relations, metodo: str, abiertos: Frontier) -> Seleccion:
    otros = Values(v for otro in abiertos for v in valor(p, metodo, otro))
    for camino in abiertos:
        for v in valor(p, metodo, camino):
            if not_(otros.less_than(v)):
                for resto in abiertos.select(camino):
                    yield camino, resto


def sucesores(p: Relations, camino: Path) -> list[Path]:
    return findall(Path(sucesor, camino) for sucesor in p.sucesor(camino.head))


def expande(metodo: str, resto: Frontier, nuevos: list[Path]) -> Frontier:
    return resto.to_back(nuevos) if metodo == "anchura" else resto.to_front(nuevos)


@tabled
def valor(p: Relations, metodo: str, camino: Path) -> Iterator[Number]:
    if metodo == "optimal":
        yield from coste_camino(p, camino)
    elif metodo == "primero_el_mejor":
        yield from p.heuristica(camino.head)
    elif metodo == "a_estrella":
        for g in coste_camino(p, camino):
            for h in p.heuristica(camino.head):
                yield g + h


@tabled
def coste_camino(p: Relations, camino: Path) -> Iterator[Number]:
    """Each cost is asked for backwards, from a state to the one before it."""
    if camino.tail is NIL:
        yield 0
    else:
        for paso in p.coste(camino.head, camino.tail.head):
            for resto in coste_camino(p, camino.tail):
                yield paso + resto
