"""A farmer takes a wolf, a goat and a cabbage from the left bank (i) to the right (d)."""

from functools import lru_cache

from pysearch.problem import Problem, State
from pysearch.problems.rules.graphs import undoable
from pysearch.problems.rules.river import cruza

OPUESTA = {"i": "d", "d": "i"}
OPERADOR = dict.fromkeys(
    OPUESTA,
    ("pasa_granjero_solo", "pasan_granjero_lobo", "pasan_granjero_cabra", "pasan_granjero_col"),
)


@lru_cache
def aplica(banks: State) -> tuple[tuple[str, State], ...]:
    return tuple(cruza(banks, OPUESTA, OPERADOR))


problem = Problem(
    initial=("i", "i", "i", "i"),
    goals=[("d", "d", "d", "d")],
    moves=aplica,
    predecessors=undoable(aplica),
    name="operators/granjero",
)
