"""The steps of the view: at each one, either side or both go on to their next moment."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from pysearch.runs.tracing.moments import Moment, Place
from pysearch.show.step.meetings import Meeting

Pair = tuple[int, int]
Keys = Mapping[int, Hashable]
"""What some of a side's moments are doing. Moments with equal keys are best shown together."""

_IN_PROLOG = {"yield": "exit", "resume": "redo", "return": "fail"}


class Timeline(NamedTuple):
    steps: list[Pair]  # the moment of each side
    meetings: dict[int, Meeting]  # by step


def timeline(
    sides: tuple[Sequence[Moment], Sequence[Moment]],
    meetings: list[Meeting],
    ties: Mapping[Place, Place],
    most: int,
) -> Timeline:
    """Between meetings, the two keep pace by their questions, and then by their tied lines."""
    reference, port = sides
    levels = [
        (_questions(reference), _questions(port)),
        (_arrivals(reference, ties), _arrivals(port, {place: place for place in ties.values()})),
    ]
    steps = [(0, 0)]
    met: dict[int, Meeting] = {}
    for meeting in meetings:
        steps += _paced(steps[-1], meeting.moments, levels) or [steps[-1]] * bool(met)
        if len(steps) > most + 1:
            del steps[most + 1 :]
            return Timeline(steps, met | {most: Meeting(steps[-1], "cut", "")})
        met[len(steps) - 1] = meeting
    return Timeline(steps, met)


def _questions(moments: Sequence[Moment]) -> Keys:
    """A question is known by its part, the goal tests before it, and its turn since the last."""
    turns: Counter[Hashable] = Counter()
    names, keys = {}, {}
    for index, moment in enumerate(moments):
        if question := moment.question:
            if question.began == index:
                turns[question.part, moment.tests] += 1
                names[index] = question.part, moment.tests, turns[question.part, moment.tests]
            keys[index] = names.get(question.began), _IN_PROLOG.get(moment.port, moment.port)
    return keys


def _arrivals(moments: Sequence[Moment], ties: Mapping[Place, Place]) -> Keys:
    return {
        index: ties[moment.place]
        for index, moment in enumerate(moments)
        if moment.place and moment.place in ties and moment.port in ("call", "unify", "line")
    }


def _paced(start: Pair, end: Pair, levels: list[tuple[Keys, Keys]]) -> list[Pair]:
    """The steps after `start`, up to `end`."""
    if not levels:
        mine, theirs = end[0] - start[0], end[1] - start[1]
        count = max(mine, theirs)
        return [
            (start[0] + mine * done // count, start[1] + theirs * done // count)
            for done in range(1, count + 1)
        ]
    steps = []
    for match in [*_matches(start, end, levels[0]), end]:
        steps += _paced(start, match, levels[1:])
        start = match
    return steps


def _matches(start: Pair, end: Pair, keys: tuple[Keys, Keys]) -> Iterator[Pair]:
    mine, theirs = ([i for i in range(start[s] + 1, end[s]) if i in keys[s]] for s in (0, 1))
    if mine and theirs:
        matcher = SequenceMatcher(None, [keys[0][i] for i in mine], [keys[1][i] for i in theirs])
        for first, other, length in matcher.get_matching_blocks():
            yield from zip(mine[first : first + length], theirs[other:], strict=False)
