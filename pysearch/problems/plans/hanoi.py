"""The towers of Hanoi, with any number of discs.

A state is three pegs, each with its top disc first, and a disc is its size.
"""

from pysearch.problem import Problem, State
from pysearch.problems.rules.graphs import undoable
from pysearch.problems.rules.piles import PAIRS, are_piles, mueve

AÇÕES = [(f"m{source + 1}{target + 1}", source, target) for source, target in PAIRS]


def cabe(disc: int, peg: tuple[int, ...]) -> bool:
    """The peg is empty or has a larger disc on top."""
    return not peg or disc < peg[0]


def ação(pegs: State) -> list[tuple[str, State]]:
    if not are_piles(pegs):
        return []
    return [
        (action, mueve(pegs, source, target))
        for action, source, target in AÇÕES
        if pegs[source] and cabe(pegs[source][0], pegs[target])
    ]


problem = Problem(
    initial=((1, 2, 3), (), ()),
    goals=[((), (), (1, 2, 3))],
    moves=ação,
    predecessors=undoable(ação),
    name="plans/hanoi",
)
