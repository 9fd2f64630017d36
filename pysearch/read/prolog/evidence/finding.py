"""Finding a file's start and its moves together: each is the evidence for the other."""

from typing import Any, NamedTuple

from pysearch.read.prolog.conventions import FORMS
from pysearch.read.prolog.evidence.ends import End
from pysearch.read.prolog.evidence.moves import fit, leading, tried
from pysearch.read.prolog.evidence.parameters import filled_ways
from pysearch.read.prolog.evidence.rivals import Fit
from pysearch.read.prolog.evidence.shown import queries, shown_starts
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.evidence.ways import (
    Way,
    named_ways,
    of_other_parts,
    plain_ways,
    searched_ways,
)

_MOST_FITTED = 8  # starts


class Found(NamedTuple):
    """The starts that the moves can leave, and the ways that fit the first: both best first."""

    starts: list[End]
    moves: Fit


def find(survey: Survey, move: str | None, starts: list[End], goals: list[str]) -> Found:
    """`starts` are those given or named, and `goals` the goal tests that are known so far."""
    stated = Way(move, survey.described(move).callees) if move else _beyond_doubt(survey)
    if stated and len(starts) == 1:
        way = tried(survey, stated, starts[0].state, goals)
        if move or (way.liveliness > 0 and way.reaches_goal) or way.liveliness > 0.5:
            return Found(starts, Fit([way], True))
    calls = queries(survey)
    ways = [stated] if stated and move else _every_way(survey, calls, starts)
    found = _among(survey, ways, calls, starts, goals, bool(move))
    if not (found.moves.strength or move) and (filled := filled_ways(survey, calls, ways)):
        other = _among(survey, filled, calls, starts, goals, is_stated=False)
        return other if other.moves.strength else found
    return found


def _among(
    survey: Survey,
    ways: list[Way],
    calls: tuple[Any, ...],
    starts: list[End],
    goals: list[str],
    is_stated: bool,
) -> Found:
    """From the starts that are known or, if the ways lead nowhere, from those that are shown."""
    found = _best(survey, ways, starts, goals, is_stated)
    is_settled = any(start.origin == "given" or start.is_conventional for start in starts)
    if found.moves.strength or is_settled:
        return found
    shown = shown_starts(survey, calls, ways)
    other = _best(survey, ways, shown, goals, is_stated)
    if other.moves.strength:
        return other
    return found if starts else Found([], _fit(survey, ways, [], None, goals, is_stated))


def _beyond_doubt(survey: Survey) -> Way | None:
    """The one predicate with a convention's name, in a file with no search that may add to it."""
    ways = named_ways(survey)
    if len(ways) != 1:
        return None
    [way], parts = ways, survey.reach(of_other_parts(survey) | ways[0].calls)
    rest = [predicate for predicate in survey.predicates if predicate not in parts]
    if any(way.calls & survey.below(predicate) for predicate in rest):
        return None
    loops = [p for p in rest if "walks_a_list" not in survey.predicates[p].traits]
    return way if way.form == FORMS["moves"][0] or set(loops).isdisjoint(survey.recursive) else None


def _every_way(survey: Survey, calls: tuple[Any, ...], starts: list[End]) -> list[Way]:
    named = named_ways(survey)
    shape = starts[0].state if starts else None
    texts = {way.text for way in named}
    plain = [way for way in plain_ways(survey, shape) if way.text not in texts]
    return named + searched_ways(survey, calls, shape) + plain


def _best(
    survey: Survey, ways: list[Way], starts: list[End], goals: list[str], is_stated: bool
) -> Found:
    leads = leading(survey, ways, [start.state for start in starts])
    pairs = list(zip(starts, leads, strict=True))
    hopeful = sorted((pair for pair in pairs if pair[1]), key=lambda pair: _is_slight(pair[1]))
    fits = [
        (start, _fit(survey, ways, led, start, goals, is_stated))
        for start, led in (hopeful or pairs)[:_MOST_FITTED]
    ]
    if not fits:
        return Found([], Fit([], False))
    first, best = max(fits, key=lambda pair: (pair[1].strength, pair[0].origin != "example"))
    if first.is_conventional:
        return Found([first, *(start for start in starts if start != first)], best)
    text = best.ways[0].text if best.ways else None
    rest = [start for start, it in fits if start != first and it.ways and it.ways[0].text == text]
    return Found([first, *rest], best)


def _is_slight(ways: list[Way]) -> bool:
    """Whether the evidence is weak: none has a convention's name, or is a call in a search."""
    return not any(way.form or (way.holder and way.calls) for way in ways)


def _fit(
    survey: Survey,
    ways: list[Way],
    leads: list[Way],
    start: End | None,
    goals: list[str],
    is_stated: bool,
) -> Fit:
    state = start.state if start else None
    if is_stated:
        return Fit([tried(survey, ways[0], state, goals)], True)
    return fit(survey, ways, leads, state, goals)
