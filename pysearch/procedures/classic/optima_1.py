"""The cheapest path, by brute force: an answer that no other answer beats."""

from collections.abc import Iterator
from functools import reduce
from itertools import pairwise, product
from operator import add

from pysearch.logic import Search, not_
from pysearch.problem import Number, Relations, State
from pysearch.procedures.classic.profundidad_con_ciclos import profundidad_con_ciclos


def óptima_1(p: Relations) -> Search:
    for solucion in profundidad_con_ciclos(p):
        for coste in coste_camino(p, solucion):
            if not_(
                otra
                for otra in profundidad_con_ciclos(p)
                for otro_coste in coste_camino(p, otra)
                if otro_coste < coste
            ):
                yield solucion


def coste_camino(p: Relations, estados: tuple[State, ...]) -> Iterator[Number]:
    """First step + (second + (...)), for each choice of costs. A single state has none."""
    if len(estados) > 1:
        for pasos in product(*(p.coste(a, b) for a, b in pairwise(estados))):
            yield reduce(add, reversed(pasos))
