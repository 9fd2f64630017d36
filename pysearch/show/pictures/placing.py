"""Where to put the states of a small graph. Points are complex numbers, x + yj."""

from cmath import phase, rect
from collections.abc import Sequence
from itertools import combinations
from math import ceil, sqrt
from random import Random

Edge = tuple[int, int]

_TRIES, _MOVES = 6, 900
_FEW_STATES, _ROUNDS, _UNCONNECTED = 24, 16, 3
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


def spread(count: int, edges: Sequence[Edge]) -> list[complex]:
    """Points about as far apart as they are edges apart: quicker than `placed`, for more states.

    It is Zheng, Pawar and Goodman's stress layout. It is wider than tall, with state 0 on the left.
    """
    pairs, random = _hops(count, edges), Random(0)
    is_small = count <= _FEW_STATES and len(edges) <= 2 * _FEW_STATES
    tries = [_levelled(_relaxed(count, pairs, random)) for _ in range(_TRIES if is_small else 1)]
    return min(tries, key=lambda points: _badness(points, edges)) if is_small else tries[0]


def _hops(count: int, edges: Sequence[Edge]) -> list[tuple[int, int, int]]:
    """Each two states, and how many edges lie between them."""
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    pairs = []
    for source in range(count):
        hops, reached = {source: 0}, [source]
        for state in reached:
            for other in neighbours[state]:
                if other not in hops:
                    hops[other] = hops[state] + 1
                    reached.append(other)
        pairs += [(source, other, hops.get(other, _UNCONNECTED)) for other in range(source)]
    return pairs


def _relaxed(count: int, pairs: list[tuple[int, int, int]], random: Random) -> list[complex]:
    """Move each pair towards its right distance, by less and less."""
    points = [complex(random.random(), random.random()) for _ in range(count)]
    boldest = max((hops for *_, hops in pairs), default=1) ** 2
    random.shuffle(pairs)
    for done in range(_ROUNDS):
        boldness = boldest * (0.05 / boldest) ** (done / (_ROUNDS - 1))
        for a, b, hops in pairs:
            gap, share = points[a] - points[b] or 1e-3j, boldness / (hops * hops)
            pull = gap * (1 - hops / abs(gap)) * (0.5 if share > 1 else share / 2)
            points[a] -= pull
            points[b] += pull
        pairs.reverse()
    return points


def _levelled(points: list[complex]) -> list[complex]:
    """Turned so that its longest axis is level, with the first point left of the middle."""
    middle = sum(points) / len(points)
    turn = rect(1, -phase(sum((point - middle) ** 2 for point in points)) / 2)
    turn *= -1 if ((points[0] - middle) * turn).real > 0 else 1
    return [(point - middle) * turn for point in points]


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
