"""Choosing among the goals that all fit as a file's moves."""

import re
from dataclasses import replace
from typing import NamedTuple

from pysearch.read.prolog.evidence.sample import fields
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.evidence.ways import Way
from pysearch.read.prolog.parts import Indicator


class Fit(NamedTuple):
    """The ways that fit, best first. With `is_sure`, the first needs no confirming."""

    ways: list[Way]
    is_sure: bool
    unfit: Indicator | None = None  # where none fits, what the file's search calls as its move

    @property
    def strength(self) -> tuple[bool, ...]:
        if not (self.ways and self.ways[0].sample.edges):
            return ()
        best = self.ways[0]
        is_known = bool(best.holder or best.form)
        is_a_search = best.is_round and bool(best.calls)  # and not a loop that counts
        return is_known and best.sample.branches, best.is_hinted, is_a_search, is_known


def uses(survey: Survey, way: Way, helper: Way) -> bool:
    """Whether `helper` is only a piece of `way`."""
    reached = survey.reach(way.calls)
    if helper.holder:
        return helper.holder in reached and way.holder not in survey.reach(helper.calls)
    if way.holder or way.calls > helper.calls:
        return helper.calls <= reached
    return helper.calls < reached and not way.calls <= survey.reach(helper.calls)


def rank(way: Way) -> tuple[object, ...]:
    known = bool(way.holder or way.form)
    marks = (
        known,
        way.reaches_goal,
        way.is_round and bool(way.calls),
        not way.is_doubtful,
        bool(way.holder),
        way.is_hinted,
    )
    return *(not mark for mark in marks), not way.summed, -len(way.calls), -way.liveliness


def decided(survey: Survey, tops: list[Way], named: list[Way], has_goal: bool) -> Fit:
    """`tops` are ranked, and none is a piece of another. `named` have a convention's name."""
    named = [way for way in named if way.sample.edges]
    wrappers = [way for way in tops if any(uses(survey, way, other) for other in named)]
    rivals = distinct([way for way in tops if way.holder or way.form or way in wrappers])
    if not rivals:
        return _among_strangers(tops, has_goal)
    best = rivals[0]
    for way in named:  # The convention's own name says the same, and more plainly.
        if uses(survey, best, way) and _adds_nothing(best, way):
            rivals[0] = replace(way, holder=best.holder, goal_tests=best.goal_tests)
    best = rivals[0]
    is_sure = len(rivals) == 1 and not best.is_doubtful and bool(best.holder or best.form)
    return Fit(_joined(rivals) + rivals, is_sure)


def _among_strangers(tops: list[Way], has_goal: bool) -> Fit:
    """Choose by results alone, as no rival comes from a search or has a convention's name."""
    rivals = distinct([way for way in tops if way.reaches_goal or way.liveliness > 0.3] or tops)
    if not rivals:
        return Fit([], False)
    best, *others = rivals
    if others:
        union = [_union(kinds)] if len(kinds := _kinds_of_move(rivals)) > 1 else []
        is_a_map = not fields(best.sample.states[0])
        return Fit([best, *union, *others] if is_a_map else union + rivals, False)
    is_large = best.is_hinted and best.sample.end == "partial"
    return Fit(rivals, (best.reaches_goal or is_large or not has_goal) and not best.is_doubtful)


def _adds_nothing(way: Way, named: Way) -> bool:
    if way.holder:
        return re.sub(r"Out\d|Action|Cost", "", named.text) == re.sub(r"Out\d|\b_\b", "", way.text)
    return named.sample.end == "complete" and named.sample.agrees_with(way.sample)


def _joined(rivals: list[Way]) -> list[Way]:
    """Several steps of one predicate are most likely the kinds of move that it makes."""
    kinds = [way for way in rivals if way.holder and way.holder == rivals[0].holder]
    return [] if len(kinds) < 2 or any(way.is_round for way in kinds) else [_union(kinds)]


def _kinds_of_move(rivals: list[Way]) -> list[Way]:
    """Those that differ from the best in the name of the predicate alone, as up/2 and down/2 do."""
    arguments = rivals[0].text.partition("(")[2]
    return [way for way in rivals if way.predicate and way.text.partition("(")[2] == arguments]


def _union(ways: list[Way]) -> Way:
    calls = frozenset().union(*(way.calls for way in ways))
    return replace(ways[0], text=" ; ".join(way.text for way in ways), calls=calls, predicate=None)


def distinct(ways: list[Way]) -> list[Way]:
    kept: list[Way] = []
    for way in ways:
        if not any(way.sample.edges and _same(way, other) for other in kept):
            kept.append(way)
    return kept


def _same(way: Way, other: Way) -> bool:
    return bool(other.sample.edges) and way.sample.agrees_with(other.sample)
