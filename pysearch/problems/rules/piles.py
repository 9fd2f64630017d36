"""Three piles, each with its top first: the blocks world and the towers of Hanoi."""

from itertools import permutations

from pysearch.problem import State

# Each (source, target) pair of piles, counted from 0, in the order in which moves are tried.
PAIRS = tuple(permutations(range(3), 2))


def are_piles(state: State) -> bool:
    match state:
        case (tuple(), tuple(), tuple()):
            return True
    return False


def mueve(piles: State, source: int, target: int) -> State:
    """The top of one pile goes on top of another."""
    after = list(piles)
    after[source], after[target] = piles[source][1:], piles[source][:1] + piles[target]
    return tuple(after)
