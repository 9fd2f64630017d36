"""The cheapest path, by brute force: an answer that no other answer beats."""

from collections.abc import Iterator

from pysearch.logic import NIL, Path, Search, not_, tabled
from pysearch.problem import Number, Relations
from pysearch.procedures.classic.profundidad_con_ciclos import profundidad_con_ciclos


def óptima_1(p: Relations) -> Search:
    for solucion in profundidad_con_ciclos(p):
        for coste in coste_camino(p, Path.of(solucion)):
            if not_(
                otra
                for otra in profundidad_con_ciclos(p)
                for otro_coste in coste_camino(p, Path.of(otra))
                if otro_coste < coste
            ):
                yield solucion


@tabled
def coste_camino(p: Relations, estados: Path) -> Iterator[Number]:
    """A path of one state has no answer, not even 0."""
    a, siguientes = estados.head, estados.tail
    if siguientes is NIL:
        return
    if siguientes.tail is NIL:
        yield from p.coste(a, siguientes.head)
    else:
        for paso in p.coste(a, siguientes.head):
            for resto in coste_camino(p, siguientes):
                yield paso + resto
