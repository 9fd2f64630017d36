"""A farmer takes a wolf, a sheep and a cabbage from the left bank (e) to the right (d)."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.problems.rules.graphs import undoable
from pysearch.problems.rules.river import cruza

OPOSTA = {"e": "d", "d": "e"}
AÇÕES = {
    "e": ("vai", "levaLobo", "levaOvelha", "levaRepolho"),
    "d": ("volta", "trazLobo", "trazOvelha", "trazRepolho"),
}


def ação(banks: State) -> Iterator[tuple[str, State]]:
    return cruza(banks, OPOSTA, AÇÕES)


problem = Problem(
    initial=("e", "e", "e", "e"),
    goals=[("d", "d", "d", "d")],
    moves=ação,
    predecessors=undoable(ação),
    name="plans/fazendeiro",
)
