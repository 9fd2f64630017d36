"""The blocks world: stack a on b on c. A state is three piles, each with its top block first."""

from pysearch.problem import Problem, State
from pysearch.problems.rules.piles import PAIRS, are_piles, mueve

TOWER = ("a", "b", "c")


def estado_final(piles: State) -> bool:
    return are_piles(piles) and TOWER in piles


def sucesor(piles: State) -> list[State]:
    if not are_piles(piles):
        return []
    return [mueve(piles, source, target) for source, target in PAIRS if piles[source]]


problem = Problem((("c", "a", "b"), (), ()), estado_final, sucesor, name="classic/bloques")
