"""A farmer takes a wolf, a goat and a cabbage from the left bank (i) to the right (d)."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.problems.rules.graphs import undoable
from pysearch.problems.rules.river import cruza

OPUESTA = {"i": "d", "d": "i"}
OPERADOR = dict.fromkeys(
    OPUESTA,
    ("pasa_granjero_solo", "pasan_granjero_lobo", "pasan_granjero_cabra", "pasan_granjero_col"),
)


def aplica(banks: State) -> Iterator[tuple[str, State]]:
    return cruza(banks, OPUESTA, OPERADOR)


problem = Problem(
    initial=("i", "i", "i", "i"),
    goals=[("d", "d", "d", "d")],
    moves=aplica,
    predecessors=undoable(aplica),
    name="operators/granjero",
)
