"""The starts and the goals that a file only shows, as in a query."""

import re
from collections.abc import Iterator
from typing import Any

from pysearch.problem import State
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.ends import End, ends_of, in_file_order
from pysearch.read.prolog.evidence.sample import Sample, is_like
from pysearch.read.prolog.evidence.survey import Survey, applied, first_of_each
from pysearch.read.prolog.evidence.ways import Way
from pysearch.read.prolog.parts import Indicator
from pysearch.terms import Compound, Var, is_ground, writeq

_MOST_STARTS = 30
_MOST_QUERIES = 60
_QUOTED = r"0'(?:\\.|''|.)|'(?:[^'\\\n]|\\.)*'|\"(?:[^\"\\\n]|\\.)*\""
_ASIDES = re.compile(rf"{_QUOTED}|(%[^\n]*|/\*.*?\*/|^[ \t]*[:?]-.*?\.(?=\s|\Z))", re.S | re.M)
_CALL = re.compile(r"\b[^\W\dA-Z_]\w*\(")


def queries(survey: Survey) -> tuple[Any, ...]:
    """The calls that start a search: in a main/0 or the like, in a directive, or in a comment."""
    inside = survey.reach(survey.recursive)
    loops = set(survey.recursive)
    callers = [p for p in survey.predicates if p not in inside and loops & survey.below(p)]
    asides = "\n".join(match[1] for match in _ASIDES.finditer(survey.source) if match[1])
    texts = [*dict.fromkeys(_calls(asides))][:_MOST_QUERIES]
    if not (callers or texts):
        return ()
    [row] = survey.steps.all("pysearch_sites:calls_in(C, T, Calls)", C=callers, T=texts)

    def rank(call: Compound) -> int:
        predicate = call.name, len(call.args)
        if predicate not in survey.predicates:
            return 1
        return 0 if loops & survey.reach([predicate]) else 2

    return tuple(sorted((call for call in row["Calls"] if isinstance(call, Compound)), key=rank))


def _calls(text: str) -> Iterator[str]:
    for match in _CALL.finditer(text):
        depth = 0
        for end in range(match.end() - 1, min(len(text), match.end() + 1000)):
            depth += (text[end] == "(") - (text[end] == ")")
            if not depth:
                yield text[match.start() : end + 1].replace("\n%", "\n")
                break


def shown_starts(survey: Survey, calls: tuple[Any, ...], ways: list[Way]) -> list[End]:
    """Every term that might be the start: in a query, in a fact of its own, or in any fact."""
    ends = [
        End("shown", state, query=call)
        for call in calls
        for state in _terms_in(call)
        if is_ground(call.args[:1]) and state != () and not _is_a_fact(survey, call)
    ]
    ends += [End("shown", state) for way in ways for state in way.starts if state != ()]
    tables = [p for p, it in survey.predicates.items() if p[1] and it.clauses and not it.rules]
    for predicate in in_file_order(survey, tables):
        if predicate[1] == 1 and not hints_at("goal", predicate[0]):
            if survey.predicates[predicate].clauses == 1:
                ends += [e._replace(origin="shown") for e in ends_of(survey, predicate)]
        elif survey.predicates[predicate].clauses > 1:
            text = applied(predicate, "State", *"_" * (predicate[1] - 1))
            ends += [End("example", state) for state in survey.answers(text, most=2)]
    ends = [end for end in ends if end.state is not None and is_ground(end.state)]
    ends.sort(key=lambda end: end.origin == "example")
    return first_of_each(ends, lambda end: writeq(end.state))[:_MOST_STARTS]


def _is_a_fact(survey: Survey, call: Compound) -> bool:
    """Such as a road that has been commented out."""
    predicate = survey.predicates.get((call.name, len(call.args)))
    return predicate is not None and not predicate.rules


def _terms_in(call: Compound) -> Iterator[State]:
    """Its arguments, what begins those that are lists, and itself."""
    for argument in call.args:
        yield argument
        for _ in range(2):
            if isinstance(argument, tuple) and argument:
                yield (argument := argument[0])
    yield call


def shown_goals(survey: Survey, start: End, way: Way, calls: tuple[Any, ...]) -> list[End]:
    """What the start's own query asks for, where the search stops, and what other queries ask."""
    own = [start.query] if start.query is not None else []
    asked = [end for call in own for end in _asked(survey, call, start.state)]
    stops = [_as_pattern(survey, text) for text in way.goal_tests]
    for predicate in _tested_by_searches(survey, way):
        stops.append(End("shown", text=applied(predicate, "State"), predicate=predicate))
    others = [end for call in calls for end in _asked(survey, call, start.state)]
    ends = [end for end in asked + stops + others if _could_be_a_goal(survey, end, way.sample)]
    return first_of_each(ends, lambda end: end.as_goal)


def _asked(survey: Survey, call: Compound, start: State) -> Iterator[End]:
    states = [term for term in _terms_in(call) if is_like(start, term) and not _is_blank(term)]
    is_a_search = not _is_a_fact(survey, call) and (len(states) > 1 or not is_ground(call.args[:1]))
    if is_a_search:
        later = states[-1:] if start not in states else [s for s in states if s != start]
        size = len(start) if isinstance(start, tuple) else None
        later.sort(key=lambda state: (type(state) is not type(start), size and len(state) != size))
        yield from (End("shown", state, query=call) for state in later[:1])


def _is_blank(term: State) -> bool:
    parts = term.args if isinstance(term, Compound) else term
    return isinstance(parts, tuple) and all(isinstance(part, Var) for part in parts)


def _tested_by_searches(survey: Survey, way: Way) -> list[Indicator]:
    searches = [p for p in survey.predicates if way.calls & survey.below(p)]
    called = survey.reach(searches) - survey.reach(way.calls) - set(searches)
    tests = [p for p in called if p[1] == 1 and "prints" not in survey.traits([p])]
    return [
        test
        for test in in_file_order(survey, tests)
        if not hints_at("start", test[0]) and not hints_at("test", test[0])
        if any(survey.holds(applied(test, "State"), way.sample.states))
        or any(is_like(way.sample.states[0], s) for s in survey.answers(applied(test, "State")))
    ]


def _as_pattern(survey: Survey, test: str) -> End:
    if survey.described(test).canonical.startswith("=(State,"):
        return End("shown", *survey.answers(test, most=1))
    return End("shown", text=test)


def _could_be_a_goal(survey: Survey, goal: End, sample: Sample) -> bool:
    at_start, *later = survey.holds(goal.test, sample.states)
    start = sample.states[0]
    has_its_size = not isinstance(goal.state, tuple) or len(goal.state) == len(start)
    return not at_start and (any(later) or (sample.end != "complete" and has_its_size))
