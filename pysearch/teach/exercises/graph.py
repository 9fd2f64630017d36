"""The graph of one exercise. It lies on a lattice whose lines never cross."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import ceil, dist, inf
from random import Random
from typing import Self

from pysearch.problem import Problem
from pysearch.problems.rules.graphs import forwards

START, GOAL, OTHERS = "s", "z", "abcdkmp"  # No state is called f, g or h.
ARCS, MOST_COST = 13, 9

# Columns of 1, 2, 3, 2 and 1 places, from the start to the goal. Neighbours are 1 apart.
PLACES = [
    (column * 0.866, row - (height - 1) / 2)
    for column, height in enumerate((1, 2, 3, 2, 1))
    for row in range(height)
]
_LINES = [
    (a, b) for a, b in combinations(range(len(PLACES)), 2) if dist(PLACES[a], PLACES[b]) < 1.1
]

Arc = tuple[int, int, int]  # from one place to another, and the cost


@dataclass(frozen=True)
class ExerciseGraph:
    """`names` and `shares` have an item for each place: its state, and h over the true cost."""

    names: tuple[str, ...]
    links: tuple[Arc, ...]
    shares: tuple[float, ...]

    @classmethod
    def drawn(cls, random: Random) -> Self:
        names = START, *random.sample(OTHERS, len(OTHERS)), GOAL
        links = tuple(_arc(line, random) for line in random.sample(_LINES, ARCS))
        return cls(names, links, tuple(_share(random) for _ in PLACES))

    def changed(self, random: Random) -> Self:
        """With two names swapped, or with one arc or one estimate drawn again."""
        names, links, shares = list(self.names), list(self.links), list(self.shares)
        one, other = random.sample(range(1, len(PLACES) - 1), 2)
        match random.randrange(4):
            case 0:
                names[one], names[other] = names[other], names[one]
            case 1:
                shares[one] = _share(random)
            case _:
                del links[random.randrange(ARCS)]
                taken = {(min(a, b), max(a, b)) for a, b, _ in links}
                links.append(_arc(random.choice([x for x in _LINES if x not in taken]), random))
        return replace(self, names=tuple(names), links=tuple(links), shares=tuple(shares))

    @cached_property
    def arcs(self) -> list[tuple[str, str, int]]:
        """In alphabetical order, which is thus the order of each state's successors."""
        return sorted((self.names[a], self.names[b], cost) for a, b, cost in self.links)

    @property
    def places(self) -> dict[str, tuple[float, float]]:
        return dict(zip(self.names, PLACES, strict=True))

    @cached_property
    def estimates(self) -> dict[str, int]:
        """Consistent, and so admissible. A dead end counts as `MOST_COST` from the goal."""
        left = self._lowered(dict.fromkeys(self.names, inf) | {GOAL: 0})
        guesses = {
            name: ceil(share * (MOST_COST if left[name] == inf else left[name]))
            for name, share in zip(self.names, self.shares, strict=True)
        }
        return {name: int(h) for name, h in sorted(self._lowered(guesses).items())}

    @property
    def is_connected(self) -> bool:
        """Whether the start leads to every state."""
        reached = [START]
        for state in reached:
            reached += [b for a, b, _ in self.arcs if a == state and b not in reached]
        return len(reached) == len(PLACES)

    def problem(self) -> Problem:
        costs = {(a, b): cost for a, b, cost in self.arcs}
        return Problem(
            START,
            goals=[GOAL],
            successors=forwards(costs),
            cost=lambda a, b: costs[a, b],
            heuristic=self.estimates.get,
        )

    def _lowered(self, given: dict[str, float] | dict[str, int]) -> dict[str, float]:
        """The values, each lowered until no move lowers it by more than the move costs."""
        values: dict[str, float] = dict(given)
        while lower := {a: c + values[b] for a, b, c in self.arcs if c + values[b] < values[a]}:
            values |= lower
        return values


def _arc(line: tuple[int, int], random: Random) -> Arc:
    """Most arcs lead towards the goal. Those within a column go either way."""
    a, b = line
    is_inner = a > 0 and b < len(PLACES) - 1
    turned = is_inner and random.random() < (0.5 if PLACES[a][0] == PLACES[b][0] else 0.15)
    cost = random.randint(1, MOST_COST)
    return (b, a, cost) if turned else (a, b, cost)


def _share(random: Random) -> float:
    return random.uniform(0.3, 1)
