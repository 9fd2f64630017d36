"""Where to put the states of a small graph. Points are complex numbers, x + yj."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil, sqrt
from random import Random

Edge = tuple[int, int]

_TRIES, _MOVES = 6, 900
_CROSSING, _OVER_A_STATE = 15, 100  # each as bad as that much more length


def placed(count: int, edges: Sequence[Edge]) -> list[complex]:
    """Points of a lattice, at least 1 apart, with short edges and as few crossings as were found.

    State 0 is towards the left. The same graph always gets the same places.
    """
    side, random = ceil(sqrt(count)) + 2, Random(0)
    spots = [complex(x * 0.866, y + x % 2 / 2) for x in range(side) for y in range(side)]
    best = (float("inf"), spots)
    for _ in range(_TRIES):
        points = random.sample(spots, len(spots))  # The first `count` are in use.
        badness = _badness(points[:count], edges)
        for _ in range(_MOVES):
            one, other, moved = random.randrange(count), random.randrange(len(spots)), points[:]
            moved[one], moved[other] = moved[other], moved[one]
            if (after := _badness(moved[:count], edges)) <= badness:
                points, badness = moved, after
        best = min(best, (badness, points), key=lambda pair: pair[0])
    return best[1][:count]


def distance_to(point: complex, a: complex, b: complex) -> float:
    """From the point to the nearest one between `a` and `b`."""
    along = min(max(((point - a) / (b - a)).real, 0), 1)
    return abs(a + along * (b - a) - point)


def cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether the line from `a` to `b` crosses the one from `c` to `d`, other than at an end."""
    return _apart(a, b, c, d) and _apart(c, d, a, b)


def _apart(a: complex, b: complex, c: complex, d: complex) -> bool:
    return ((c - a) / (b - a)).imag * ((d - a) / (b - a)).imag < -1e-9


def _badness(points: list[complex], edges: Sequence[Edge]) -> float:
    lines = [(points[a], points[b]) for a, b in edges]
    crossings = sum(cross(*one, *other) for one, other in combinations(lines, 2))
    over = sum(distance_to(p, *line) < 0.45 for line in lines for p in points if p not in line)
    length = sum(abs(a - b) ** 2 for a, b in lines)
    spread = sum(0.1 * abs(p.imag - points[0].imag) + (p.real < points[0].real) for p in points)
    return _CROSSING * crossings + _OVER_A_STATE * over + length + spread
