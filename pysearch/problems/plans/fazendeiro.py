"""A farmer takes a wolf, a sheep and a cabbage from the left bank (e) to the right (d)."""

from functools import lru_cache

from pysearch.problem import Problem, State
from pysearch.problems.rules.graphs import undoable
from pysearch.problems.rules.river import cruza

OPOSTA = {"e": "d", "d": "e"}
AÇÕES = {
    "e": ("vai", "levaLobo", "levaOvelha", "levaRepolho"),
    "d": ("volta", "trazLobo", "trazOvelha", "trazRepolho"),
}


@lru_cache
def ação(banks: State) -> tuple[tuple[str, State], ...]:
    return tuple(cruza(banks, OPOSTA, AÇÕES))


problem = Problem(
    initial=("e", "e", "e", "e"),
    goals=[("d", "d", "d", "d")],
    moves=ação,
    predecessors=undoable(ação),
    name="plans/fazendeiro",
)
