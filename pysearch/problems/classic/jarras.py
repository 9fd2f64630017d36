"""Measure 2 litres with two jugs. A state X-Y has X litres in the 4 litre jug, Y in the other."""

from functools import lru_cache

from pysearch.problem import Problem, State
from pysearch.problems.rules.jugs import movimientos
from pysearch.terms import Compound


def estado_final(jugs: State) -> bool:
    match jugs:
        case Compound("-", (int(2), _)):
            return True
    return False


@lru_cache(typed=True)
def _moves(x: int, y: int) -> tuple[tuple[str, State], ...]:
    return tuple((name, Compound("-", litres)) for name, litres in movimientos(x, y))


def aplica(jugs: State) -> tuple[tuple[str, State], ...]:
    """Each move that applies, by name, with its result."""
    match jugs:
        case Compound("-", (x, y)):
            return _moves(x, y)
    return ()


def sucesor(jugs: State) -> list[State]:
    return [after for _, after in aplica(jugs)]


problem = Problem(Compound("-", (0, 0)), estado_final, sucesor, name="classic/jarras")
