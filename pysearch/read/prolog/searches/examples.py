"""The example in a search's file, as far as names alone can tell it."""

from collections.abc import Collection

from pysearch.read.prolog.parts import Indicator
from pysearch.read.prolog.searches.ways import Tie

_ENDS = [
    Tie("estado_inicial", "start", ("s",)),
    Tie("inicial", "start", ("s",)),
    Tie("estado_final", "goal", ("s",)),
    Tie("meta", "goal", ("s",)),
]
_MOVES = [
    Tie("sucesor", "moves", ("s", "n")),
    Tie("ação", "moves", ("a", "s", "n")),
    Tie("acao", "moves", ("a", "s", "n")),
    Tie("aplica", "applies", ("a", "s", "n")),
]
_OTHERS = [
    Tie("operador", "operators", ("a",)),
    Tie("coste", "cost", ("s", "n", "c")),
    Tie("heuristica", "heuristic", ("s", "c")),
    Tie("predecesor", "predecessors", ("n", "s")),
]


def course_example(defined: Collection[Indicator]) -> list[Tie]:
    """The predicates that have a course's names for the parts of a problem."""
    ends, moves, others = (
        [tie for tie in ties if tie.indicator in defined] for ties in (_ENDS, _MOVES, _OTHERS)
    )
    return ends + moves + others if ends and moves else ends
