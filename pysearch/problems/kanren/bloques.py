"""The blocks world of `classic/bloques` as a relation."""

from cons import cons
from kanren.core import eq, lany
from unification import vars

from pysearch.problem import State
from pysearch.problems.classic import bloques
from pysearch.problems.rules.piles import PAIRS
from pysearch.relations import Goal, from_relation


def mueve(source: int, target: int, top: State, piles: State) -> tuple[State, State]:
    """The state before and after `top` moves between piles. `piles` holds the other blocks."""
    before, after = list(piles), list(piles)
    before[source] = cons(top, piles[source])
    after[target] = cons(top, piles[target])
    return tuple(before), tuple(after)


def sucesor(before: State, after: State) -> Goal:
    block, *piles = vars(4)
    return lany(*(eq((before, after), mueve(*pair, block, piles)) for pair in PAIRS))


problem = from_relation(
    sucesor,
    initial=bloques.problem.initial,
    goals=[(bloques.TOWER, (), ()), ((), bloques.TOWER, ()), ((), (), bloques.TOWER)],
    name="kanren/bloques",
)
