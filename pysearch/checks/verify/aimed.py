"""Problems built so that each usual mistake must show, however a search breaks its ties.

The seed changes their names, their order and their scale, but never what they show.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pysearch.checks.strategy import Strategy
from pysearch.checks.verify.graphs import FactGraph, Move
from pysearch.problem import Number

START, GOALS = "s", ("t", "u")
NAMES = "abcdeijkmnpqrvwxy"
"""Without f, g and h, which name a node's values."""


class Trap(NamedTuple):
    """A move is written "s>a 3", or "s>a" at a cost of 1. An estimate is "a 4", or else 0.

    Fractions are quarters, which floats hold exactly.
    """

    moves: str
    estimates: str = ""
    both_ways: bool = False  # whether it shows depends on the order of successors, so try both


# For every strategy.
_SHAPES = (
    # A stack for a queue, or the other way round; a side that is never grown.
    Trap("s>a, s>b, s>c, a>d, b>e, c>i, d>j, e>k, i>m, j>n, k>p, m>q, n>t, p>t, q>t"),
    # Going back to the wrong place, or not at all.
    Trap("s>a, s>b, a>c, a>d, b>e, b>i, c>j, c>k, d>m, d>n, e>p, e>q, q>t", both_ways=True),
    Trap("s>a, s>b 2, b>t 2", "b 2", both_ways=True),
    # No memory of where it has been.
    Trap("s>a, s>b 2, a>s, a>c, c>a, b>s 2, b>d 2, d>b 2, d>t 2", "b 2, d 2", both_ways=True),
    # A state that is marked, or given a parent, on the longer of two ways to it.
    Trap("s>a, s>m, a>m, m>d, d>t", both_ways=True),
    Trap("s>a, s>c, a>b, b>m, c>m, m>d, d>t", both_ways=True),
    # Successors that are left out, or an open list that is cut short.
    Trap("s>a, s>b, s>c, s>d, s>e 2, s>i, s>j, s>k, s>m, e>t 3", "e 3"),
    # A limit on depth.
    Trap("s>a, a>b, b>c, c>d, d>e, e>i, i>j, j>k, k>m, m>n, n>p, p>t"),
    # Fewest moves is not least cost, and the goal that is generated first is not the best.
    Trap("s>t 9, s>a 2, a>t 3", "s 4, a 3"),
    Trap("s>a 2, s>b, a>t 6, b>c, c>u 2", "s 3, a 3, b 3, c 2", both_ways=True),
    # Least g is not least f or least h: by a little, so that a weight on h shows too.
    Trap("s>a, s>b 8, a>t 9, b>t", "s 9, a 9, b 1"),
    Trap("s>a 9, s>b, a>t, b>t 8", "s 9, a 1, b 8"),
    # No solution, with and without a cycle.
    Trap("s>a, s>b 2, a>c 2, b>c"),
    Trap("s>a, a>b 2, b>s"),
)
_WITH_COSTS = (
    # A cheaper path to a waiting state: it is lost, or the node does not move up.
    Trap("s>a, s>b 6, a>b, b>t 2", "s 3, a 2, b 1", both_ways=True),
    Trap("s>a, s>b 7, s>c 4, a>b, b>t, c>t"),
    # A dearer path to a waiting state, which must not replace the cheaper.
    Trap("s>a, s>b 3, a>b 5, b>t 2", both_ways=True),
    # Only the last cost counts.
    Trap("s>a 2, s>d 3, a>b 2, b>c 2, c>t 2, d>t 3"),
    # Costs are truncated, rounded, or rounded up; or else f is.
    Trap("s>t 2.25, s>a 1.75, a>t 0.75"),
    Trap("s>a 0.75, s>b 1.25, a>c 0.75, c>t 0.75, b>t 0.5"),
    Trap("s>t 2.75, s>a 1.25, a>t 1.25"),
    Trap("s>a 1.25, s>b 1.75, a>c 0.25, c>t 0.25, b>t 0.25", both_ways=True),
    Trap("s>a 1.25, s>b 1.75, a>c 1.25, c>t 0.25, b>t 1.25", both_ways=True),
)
_WITH_ESTIMATES = (
    # Estimates are added up along the path.
    Trap("s>a 2, s>d 4, a>b 2, b>c 2, c>t 2, d>t 7", "s 8, a 6, b 4, c 2, d 7"),
    # It only looks at the children of the last state.
    Trap("s>a 2, s>b 3, a>c 3, c>t 5, b>t 3", "s 4, a 2, b 3, c 5"),
    # Estimates are truncated.
    Trap("s>a, s>b 1.5, a>t 0.75, b>t 0.5", "a 0.75", both_ways=True),
    # The estimate is admissible but not consistent, so a closed state gets a cheaper path.
    Trap("s>a, s>b 3, a>b, b>t 3", "a 4"),
    Trap("s>a, s>b 4, s>t 7, a>b, b>c, c>t 3", "a 4"),
)
# The two sides first meet on a longer path, if they take turns one state at a time.
_TWO_WAY = (Trap("s>a, s>b, a>x, x>c, c>t, b>d, d>t", both_ways=True),)


def aimed_graphs(strategy: Strategy, family: str, random: Random) -> Iterator[FactGraph]:
    traps = [*_SHAPES, *_WITH_COSTS * strategy.uses_costs]
    traps += [*_WITH_ESTIMATES * strategy.uses_estimates, *_TWO_WAY * strategy.two_way]
    for trap in traps:
        scale = 1 if "." in trap.moves else random.choice((1, 1, 2, 3))
        names = sorted(random.sample(NAMES, len(_inner_states(trap))))
        for way in (1, -1) if trap.both_ways else (random.choice((1, -1)),):
            yield _built(trap, family, names[::way], way, scale)
    at_the_goal = (Move("m1", START, "a"),), ((START, "a", 1),), ((START, 0), ("a", 0))
    yield FactGraph(family, (START,), (START,), *at_the_goal)


def _built(trap: Trap, family: str, names: list[str], way: int, scale: int) -> FactGraph:
    """With `way` -1, successors come in the opposite order."""
    goals = GOALS if GOALS[1] in trap.moves else GOALS[:1]
    name = {end: end for end in (START, *goals)}
    name |= zip(_inner_states(trap), names, strict=True)
    roads = _values(trap.moves).items()
    costs = [(name[ends[0]], name[ends[-1]], cost * scale) for ends, cost in roads][::way]
    costs.sort(key=lambda cost: (cost[0] != START, cost[0]))
    given = _values(trap.estimates)
    return FactGraph(
        family,
        (START,),
        goals,
        tuple(Move(f"m{number}", a, b) for number, (a, b, _) in enumerate(costs, 1)),
        tuple(costs),
        tuple((name[state], given.get(state, 0) * scale) for state in name),
    )


def _inner_states(trap: Trap) -> list[str]:
    return [*dict.fromkeys(letter for letter in trap.moves if letter in NAMES)]


def _values(listed: str) -> dict[str, Number]:
    items = (item.partition(" ") for item in listed.split(", ") if item)
    return {key: float(value) if "." in value else int(value or 1) for key, _, value in items}
