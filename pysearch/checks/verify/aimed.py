"""Problems built so that each usual mistake must show, however a search breaks its ties.

The seed changes their names, their order and their scale, but never what they show.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pysearch.checks.strategy import Strategy
from pysearch.checks.verify.graphs import Graph, Move
from pysearch.problem import Number

START, GOALS = "s", ("t", "u")
NAMES = "abcdeijkmnpqrvwxy"
"""Without f, g and h, which name a node's values."""


class Trap(NamedTuple):
    """A move is written "sa 3", from s to a at a cost of 3. A missing estimate is 0.

    Fractions are quarters, which floats hold exactly.
    """

    moves: str
    estimates: str = ""
    both_ways: bool = False  # whether it shows depends on the order of successors, so try both


# For every strategy.
_SHAPES = (
    # A stack for a queue, or the other way round; a side that is never grown.
    Trap("sa, sb, sc, ad, be, ci, dj, ek, im, jn, kp, mq, nt, pt, qt"),
    # Going back to the wrong place, or not at all.
    Trap("sa, sb, ac, ad, be, bi, cj, ck, dm, dn, ep, eq, qt", both_ways=True),
    Trap("sa, sb 2, bt 2", "b 2", both_ways=True),
    # No memory of where it has been.
    Trap("sa, sb 2, as, ac, ca, bs 2, bd 2, db 2, dt 2", "b 2, d 2", both_ways=True),
    # A state that is marked, or given a parent, on the longer of two ways to it.
    Trap("sa, sm, am, md, dt", both_ways=True),
    Trap("sa, sc, ab, bm, cm, md, dt", both_ways=True),
    # Successors that are left out, or an open list that is cut short.
    Trap("sa, sb, sc, sd, se 2, si, sj, sk, sm, et 3", "e 3"),
    # A limit on depth.
    Trap("sa, ab, bc, cd, de, ei, ij, jk, km, mn, np, pt"),
    # Fewest moves is not least cost, and the goal that is generated first is not the best.
    Trap("st 9, sa 2, at 3", "s 4, a 3"),
    Trap("sa 2, sb, at 6, bc, cu 2", "s 3, a 3, b 3, c 2", both_ways=True),
    # Least g is not least f or least h: by a little, so that a weight on h shows too.
    Trap("sa, sb 8, at 9, bt", "s 9, a 9, b 1"),
    Trap("sa 9, sb, at, bt 8", "s 9, a 1, b 8"),
    # No solution, with and without a cycle.
    Trap("sa, sb 2, ac 2, bc"),
    Trap("sa, ab 2, bs"),
)
_WITH_COSTS = (
    # A cheaper path to a waiting state: it is lost, or the node does not move up.
    Trap("sa, sb 6, ab, bt 2", "s 3, a 2, b 1", both_ways=True),
    Trap("sa, sb 7, sc 4, ab, bt, ct"),
    # A dearer path to a waiting state, which must not replace the cheaper.
    Trap("sa, sb 3, ab 5, bt 2", both_ways=True),
    # Only the last cost counts.
    Trap("sa 2, sd 3, ab 2, bc 2, ct 2, dt 3"),
    # Costs are truncated, rounded, or rounded up; or else f is.
    Trap("st 2.25, sa 1.75, at 0.75"),
    Trap("sa 0.75, sb 1.25, ac 0.75, ct 0.75, bt 0.5"),
    Trap("st 2.75, sa 1.25, at 1.25"),
    Trap("sa 1.25, sb 1.75, ac 0.25, ct 0.25, bt 0.25", both_ways=True),
    Trap("sa 1.25, sb 1.75, ac 1.25, ct 0.25, bt 1.25", both_ways=True),
)
_WITH_ESTIMATES = (
    # Estimates are added up along the path.
    Trap("sa 2, sd 4, ab 2, bc 2, ct 2, dt 7", "s 8, a 6, b 4, c 2, d 7"),
    # It only looks at the children of the last state.
    Trap("sa 2, sb 3, ac 3, ct 5, bt 3", "s 4, a 2, b 3, c 5"),
    # Estimates are truncated.
    Trap("sa, sb 1.5, at 0.75, bt 0.5", "a 0.75", both_ways=True),
    # The estimate is admissible but not consistent, so a closed state gets a cheaper path.
    Trap("sa, sb 3, ab, bt 3", "a 4"),
    Trap("sa, sb 4, st 7, ab, bc, ct 3", "a 4"),
)
# The two sides first meet on a longer path, if they take turns one state at a time.
_TWO_WAY = (Trap("sa, sb, ax, xc, ct, bd, dt", both_ways=True),)


def aimed_graphs(strategy: Strategy, family: str, random: Random) -> Iterator[Graph]:
    traps = [*_SHAPES, *_WITH_COSTS * strategy.uses_costs]
    traps += [*_WITH_ESTIMATES * strategy.uses_estimates, *_TWO_WAY * strategy.two_way]
    for trap in traps:
        scale = 1 if "." in trap.moves else random.choice((1, 1, 2, 3))
        names = sorted(random.sample(NAMES, len(_inner_states(trap))))
        for way in (1, -1) if trap.both_ways else (random.choice((1, -1)),):
            yield _built(trap, family, names[::way], way, scale)
    at_the_goal = (Move("m1", START, "a"),), ((START, "a", 1),), ((START, 0), ("a", 0))
    yield Graph(family, (START,), (START,), *at_the_goal)


def _built(trap: Trap, family: str, names: list[str], way: int, scale: int) -> Graph:
    """With `way` -1, successors come in the opposite order."""
    goals = GOALS if GOALS[1] in trap.moves else GOALS[:1]
    name = {end: end for end in (START, *goals)}
    name |= zip(_inner_states(trap), names, strict=True)
    roads = _values(trap.moves).items()
    costs = [(name[ends[0]], name[ends[1]], cost * scale) for ends, cost in roads][::way]
    costs.sort(key=lambda cost: (cost[0] != START, cost[0]))
    given = _values(trap.estimates)
    return Graph(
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
