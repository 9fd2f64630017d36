"""Moves that need more values than a state, such as the size of the board."""

from dataclasses import replace
from typing import Any

from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.evidence.ways import Way
from pysearch.read.prolog.parts import Indicator


def filled_ways(survey: Survey, calls: tuple[Any, ...], ways: list[Way]) -> list[Way]:
    """The ways, with the values that the file's queries hand down to them."""
    ways = [way for way in ways if "Out" in way.text and (way.holder or way.predicate)]
    if not (calls and ways):
        return []
    goal = "pysearch_parameters:filled(Texts, Calls, Rows)"
    [row] = survey.steps.all(goal, Texts=[*dict.fromkeys(way.text for way in ways)], Calls=calls)
    return [
        replace(way, text=filled, is_doubtful=True)
        for text, filled in dict.fromkeys(row["Rows"])
        for way in ways
        if way.text == text
    ]


def unfit_step(survey: Survey, every: list[Way], fitting: list[Way]) -> Indicator | None:
    """A predicate that a search calls, is named like a move, and gave none when it was tried."""
    single = [way for way in fitting if "collects" not in survey.described(way.text).effects]
    used = survey.reach(p for way in single for p in way.calls) | set(survey.recursive)
    called = {p for way in every if way.holder for p in way.calls if p[1] > 2}
    return min((p for p in called - used if hints_at("moves", p[0])), default=None)


def is_a_stopgap(way: Way, unfit: Indicator, has_goal: bool) -> bool:
    """Whether `way` is a poor stand-in for `unfit`: it reaches no goal, and has no move's name."""
    is_named = way.form or (way.is_hinted and unfit not in way.calls)
    return has_goal and way.sample.end == "complete" and not (way.reaches_goal or is_named)
