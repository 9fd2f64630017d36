"""Whether two charts offer a search the same choices, and if not, where they first part.

Two states are alike for n moves if both are goals or neither is, and their moves can be paired so
that each pair costs the same and leads to states alike for n - 1 moves. That asks nothing of how a
state is written. Each round gives states one colour if they are alike for one more move.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pysearch.teach.models.chart import Chart

Colours = tuple[list[int], list[int]]  # of the reference's states, and of the student's
Charts = tuple[Chart, Chart]


class Parting(NamedTuple):
    """A path in each chart, move for move. They are empty if the starts differ in number."""

    reference: list[int]
    student: list[int]


def parting(charts: Charts, by_cost: bool) -> Parting | None:
    depth = min(chart.depth for chart in charts)
    is_whole = depth == float("inf")
    if is_whole:  # Beginning from the distance to a goal decides it in far fewer rounds.
        distances = _numbered([chart.ways(by_cost=False).costs for chart in charts])
        if _starts_alike(charts, _rounds(charts, distances, by_cost, depth)[-1]):
            return None
    rounds = _rounds(charts, _numbered([chart.goals for chart in charts]), by_cost, depth)
    return None if _starts_alike(charts, rounds[-1]) else _descend(charts, rounds, by_cost)


def _rounds(charts: Charts, first: Colours, by_cost: bool, most: float) -> list[Colours]:
    """Until the starts are told apart, or a round tells nothing new apart."""
    choices = [[_choices(chart, n, by_cost) for n in range(len(chart.names))] for chart in charts]
    rounds = [first]
    while len(rounds) <= most and _starts_alike(charts, rounds[-1]):
        rounds.append(_numbered([*map(_signatures, choices, rounds[-1])]))
        if len({*rounds[-1][0], *rounds[-1][1]}) == len({*rounds[-2][0], *rounds[-2][1]}):
            break
    return rounds


def _signatures(choices: list[list[tuple[int, str]]], colours: list[int]) -> list[object]:
    return [
        (colour, *sorted([(cost, colours[target]) for target, cost in moves]))
        for colour, moves in zip(colours, choices, strict=True)
    ]


def _choices(chart: Chart, state: int | None, by_cost: bool) -> list[tuple[int, str]]:
    """Each next state with its cost, to 9 digits. The choices at no state are the starts."""
    if state is None:
        return [(start, "") for start in range(chart.starts)]
    moves = chart.moves[state] if state < len(chart.moves) else {}
    return [(n, f"{cost:.9g}" if by_cost and cost is not None else "") for n, cost in moves.items()]


def _numbered(marks: Sequence[Sequence[object]]) -> Colours:
    numbers: dict[object, int] = {}
    one, other = ([numbers.setdefault(mark, len(numbers)) for mark in side] for side in marks)
    return one, other


def _starts_alike(charts: Charts, colours: Colours) -> bool:
    one, other = (sorted(own[: chart.starts]) for chart, own in zip(charts, colours, strict=True))
    return one == other


def _descend(charts: Charts, rounds: list[Colours], by_cost: bool) -> Parting:
    """Follow moves that have no counterpart, down to two states that differ at first sight."""
    paths = Parting([], [])
    for colours in reversed(rounds):
        choices = [
            _choices(chart, path[-1] if path else None, by_cost)
            for chart, path in zip(charts, paths, strict=True)
        ]
        theirs, mine = (sorted(cost for _, cost in side) for side in choices)
        if theirs != mine:
            break
        marks = [
            [(cost, own[n]) for n, cost in side] for side, own in zip(choices, colours, strict=True)
        ]
        spare = Counter(marks[0]) - Counter(marks[1]), Counter(marks[1]) - Counter(marks[0])
        pairs = [
            (a, b)
            for (a, cost), mark in zip(choices[0], marks[0], strict=True)
            for (b, other_cost), other_mark in zip(choices[1], marks[1], strict=True)
            if mark in spare[0] and other_mark in spare[1] and cost == other_cost
        ]
        if not pairs:
            break
        a, b = max(pairs, key=lambda pair: _likeness(charts, rounds, *pair))
        paths.reference.append(a)
        paths.student.append(b)
        if charts[0].goals[a] != charts[1].goals[b]:
            break
    return paths


def _likeness(charts: Charts, rounds: list[Colours], a: int, b: int) -> tuple[bool, bool, int]:
    """The signs of counterparts: the same name, the same numbers in it, and staying alike."""
    names = charts[0].names[a], charts[1].names[b]
    one, other = (re.findall(r"\d+", name) for name in names)
    alike_for = sum(theirs[a] == mine[b] for theirs, mine in rounds)
    return names[0] == names[1], bool(one) and one == other, alike_for
