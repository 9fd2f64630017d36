"""The goals that could be a file's moves, before any has been tried."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from typing import Any

from pysearch.problem import State
from pysearch.read.prolog.conventions import Form, candidates, hints_at
from pysearch.read.prolog.evidence.sample import Sample, fields, framed
from pysearch.read.prolog.evidence.survey import Survey, applied, first_of_each
from pysearch.read.prolog.parts import Indicator

_MOST_ARGUMENTS = 9
_MOST_PAIRED = 6
_MOST_WAYS = 400
_CHOICES = ("From", "Out1"), ("Out1", "From")
_APPLICATIONS = ("From", "Out1", "To"), ("Out1", "From", "To"), ("From", "To", "Out1")
_PAIRS = "To-Out1", "To/Out1", "To:Out1", "(To, Out1)", "[To, Out1]"
_COMPARES_ITS_ENDS = re.compile(r"(\w+)\(From, .*\b\1\(To, .*[<>]|(\w+)\(To, .*\b\2\(From, .*[<>]")
_FORWARDS = re.compile(r"\bFrom\b[^()]*\bTo\b")
_BACKWARDS = re.compile(r"^\w+\([^()]*\bTo\b[^()]*\bFrom\b")


@dataclass(eq=False)
class Way:
    """A goal over From and To. Its other results are Out1, Out2..., unless it has a `form`."""

    text: str
    calls: frozenset[Indicator]
    predicate: Indicator | None = None  # if it is one plain call
    form: Form | None = None  # if that has a convention's name
    holder: Indicator | None = None  # the part of the file's own search that it was read from
    is_round: bool = False  # the holder calls itself on To
    summed: tuple[str, ...] = ()  # the results that the search adds up
    is_doubtful: bool = False  # the user must confirm it
    is_last_resort: bool = False
    left_out: tuple[str, ...] = ()  # the holder's tests that need a value which no query gives
    unchanged: tuple[str, ...] = ()  # the results that the search keeps the same along a path
    starts: tuple[State, ...] = ()  # what the file's queries give the holder
    goal_tests: tuple[str, ...] = ()  # where the holder stops
    # Once it has been tried from a start:
    sample: Sample = field(default_factory=Sample)
    reaches_goal: bool = False
    liveliness: float = 0
    is_hinted: bool = False  # it calls something that is named like a move


def named_ways(survey: Survey) -> list[Way]:
    return [
        Way(text, survey.described(text).callees, form.indicator, form)
        for form in survey.names.forms("moves")
        for text in [form.call("moves").text]
    ]


def of_other_parts(survey: Survey) -> set[Indicator]:
    """What is named as a cost, a heuristic or the predecessors, which may well call the moves."""
    parts = ("cost", "heuristic", "predecessors")
    named = {form.indicator for part in parts for form in candidates(part, survey.predicates)}
    return named | set(survey.hinted("heuristic", 2, 3))


def plain_ways(survey: Survey, shape: State) -> list[Way]:
    """Each predicate with each pair of its arguments, and the usual ways to build on one."""
    others = of_other_parts(survey)
    usable = [p for p in survey.predicates if 2 <= p[1] <= _MOST_ARGUMENTS and p not in others]
    usable = [p for p in usable if survey.predicates[p].clauses and survey.is_safe([p])]
    usable.sort(key=lambda predicate: not hints_at("moves", predicate[0]))
    ways = [
        Way(applied(predicate, *_arguments(predicate[1], pair)), frozenset({predicate}), predicate)
        for predicate in usable
        if predicate[1] <= _MOST_PAIRED
        for pair in combinations(range(predicate[1]), 2)
    ]
    composed = [*_chosen_then_applied(survey, usable, shape), *_spread(usable, shape)]
    composed += _listed(survey, usable)
    return [*ways[:_MOST_WAYS], *composed[:_MOST_WAYS], *_both_ways(survey, usable)]


def _arguments(arity: int, pair: tuple[int, int]) -> list[str]:
    others = (f"Out{n}" for n in range(1, arity))
    ends = dict(zip(pair, ("From", "To"), strict=True))
    return [ends.get(position) or next(others) for position in range(arity)]


def _chosen_then_applied(survey: Survey, usable: list[Indicator], shape: State) -> Iterator[Way]:
    """One predicate says which actions are possible, and another what each of them does."""
    called = {callee for p in usable for callee in survey.predicates[p].callees - {p}}
    choosers = [p for p in usable if p[1] == 2 and (fields(shape) or hints_at("moves", p[0]))]
    for chooser, applier in product(choosers, (p for p in usable if p[1] == 3)):
        if called.isdisjoint({chooser, applier}) and not hints_at("cost", chooser[0]):
            for choice, order in product(_CHOICES, _APPLICATIONS):
                text = f"{applied(chooser, *choice)}, {applied(applier, *order)}"
                yield Way(text, frozenset({chooser, applier}), is_doubtful=True)


def _turned(text: str) -> str:
    return re.sub(r"\b(From|To)\b", lambda end: "To" if end[0] == "From" else "From", text)


def _both_ways(survey: Survey, usable: list[Indicator]) -> Iterator[Way]:
    """A table may list each road once, and mean it to be travelled both ways."""
    for predicate in usable:
        if predicate[1] <= 4 and not survey.predicates[predicate].rules:
            text = applied(predicate, *_arguments(predicate[1], (0, 1)))
            calls = frozenset({predicate})
            yield Way(f"{text} ; {_turned(text)}", calls, is_doubtful=True, is_last_resort=True)


def _spread(usable: list[Indicator], shape: State) -> Iterator[Way]:
    """A state's fields may be separate arguments, as in step(X, Y, NextX, NextY)."""
    size = len(fields(shape))
    before, after = ([f"{letter}{n + 1}" for n in range(size)] for letter in "XY")
    for predicate in usable if size > 1 else ():
        orders = [[*before, *after], [*before, *after, "Out1"], [*before, "Out1", *after]]
        for order in [*orders, ["Out1", *before, *after]]:
            if len(order) == predicate[1]:
                call = applied(predicate, *order)
                text = f"From = {framed(shape, before)}, {call}, To = {framed(shape, after)}"
                yield Way(text, frozenset({predicate}))


def _listed(survey: Survey, usable: list[Indicator]) -> Iterator[Way]:
    """A table may give all the neighbours of a state at once, and a move a pair with its label."""
    for predicate in usable:
        if predicate[1] == 2 and not survey.predicates[predicate].rules:
            for item in ("To", *_PAIRS):
                text = f"{applied(predicate, 'From', 'List')}, member({item}, List)"
                yield Way(text, frozenset({predicate}))
        if predicate[1] == 2 and hints_at("moves", predicate[0]):
            for pair in (*_PAIRS, "Out1-To", "(Out1, To)"):
                yield Way(
                    applied(predicate, "From", pair), frozenset({predicate}), is_doubtful=True
                )


def searched_ways(survey: Survey, queries: tuple[Any, ...], shape: State) -> list[Way]:
    """What the file's own searches do to get from a state to the next."""
    others = of_other_parts(survey)
    tops = [p for p in survey.predicates if not any(p in survey.below(o) for o in others)]
    loops = [p for p in survey.recursive if p not in others and p in tops]
    holders = [p for p in survey.predicates if p in survey.reach(loops) - others]
    holders = [p for p in holders if survey.predicates[p].rules]
    if not holders:
        return []
    goal = "lists:member(_H, Loops), pysearch_steps:round_step(_H, Q, Shape, Step, Starts, Tests)"
    rows = survey.steps.all(goal, Loops=loops, Q=queries, Shape=() if shape is None else shape)
    goal = "lists:member(_H, Holders), pysearch_sites:call_step(_H, Step)"
    rows += survey.steps.all(goal, Holders=holders)
    ways = [way for row in rows for way in _ways(survey, row)]
    return first_of_each(ways, lambda way: (way.text, way.holder))[:_MOST_WAYS]


def _ways(survey: Survey, row: dict[str, Any]) -> Iterator[Way]:
    text, holder, summed, doubt, left_out, unchanged = row["Step"]
    way = Way(
        text,
        survey.described(text).callees,
        holder=holder,
        is_round="Starts" in row,
        summed=summed,
        left_out=left_out,
        unchanged=unchanged,
        # To go only downhill may be the search's strategy, and no rule of the problem.
        is_doubtful=doubt != "none" or bool(_COMPARES_ITS_ENDS.search(text)),
        starts=row.get("Starts", ()),
        goal_tests=row.get("Tests", ()),
    )
    if _BACKWARDS.search(text) and not _FORWARDS.search(text):
        # The search may build its path from the goal to the start.
        way.is_doubtful = True
        yield replace(way, text=_turned(text), starts=(), goal_tests=())
    yield way
    # A move may take the states visited so far, to avoid them. With none, it avoids nothing.
    for name in sorted(set(re.findall(r"\bOut\d\b", text))) if way.is_round else ():
        if {"walks_a_list", "searches_a_list"} & survey.traits(way.calls):
            yield replace(way, text=re.sub(rf"\b{name}\b", "[]", text))
