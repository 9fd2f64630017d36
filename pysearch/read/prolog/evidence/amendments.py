"""What a file's moves may need after them: a test that lies unused, or values for a variable."""

from collections.abc import Sequence
from itertools import compress

from pysearch.problem import State
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.labels import grouped
from pysearch.read.prolog.evidence.sample import Sample, explore, fields, framed, is_like
from pysearch.read.prolog.evidence.survey import Survey, applied
from pysearch.read.prolog.evidence.ways import Way
from pysearch.read.prolog.parts import Indicator
from pysearch.terms import Var, is_ground, writeq

_MOST_FILTERS = 120
_WIDER = 600  # states expanded, for a wall may be far from the start


def unused_tests(survey: Survey, way: Way, goal: str, used: set[Indicator]) -> list[str]:
    """Goals over To, for the predicates that rule out some states and that the moves leave out.

    The file's search must call them or, where it has no search, their name must hint at that.
    """
    callers = [p for p in survey.predicates if way.calls & survey.below(p) or p == way.holder]
    named = [p for p in survey.predicates if hints_at("test", p[0])]
    near = survey.reach(callers) | set(() if way.holder else named)
    spare = [p for p in sorted(near - used - set(callers)) if not _is_something_else(survey, p)]
    start = way.sample.states[0]
    tests = [p for p in spare if p[1] == 1 or (p in named and p[1] == len(fields(start)))]
    filters = _filters(survey, way, survey.reach(callers) - used)
    states = way.sample.states
    if (tests or filters) and way.sample.end == "partial":
        states = explore(survey, way.text, start, _WIDER).states
    goals = survey.holds(goal, states) if tests or filters else []
    held = {p: survey.holds(_testing(p, start, "State"), states) for p in tests}
    tests = [p for p in tests if len(set(held[p])) == 2 and _spares(held[p], goals, p)]
    tests = [p for p in tests if not any(p in survey.below(other) for other in tests if other != p)]
    texts = [_testing(p, start, "To", is_negated=not held[p][0]) for p in tests]
    for text in filters:
        if _strikes_more(survey, text, texts, states[:_WIDER], goals[:_WIDER]):
            texts.append(f"\\+ ({text}, Kept == [])")
    return texts


def _filters(survey: Survey, way: Way, holders: set[Indicator]) -> list[str]:
    """The calls in the file's search that may strike To from a list, and keep the start."""
    if holders.isdisjoint(survey.recursive):
        return []
    goal = "lists:member(_H, Holders), pysearch_filters:filter(_H, Text)"
    rows = survey.steps.all(goal, Holders=sorted(p for p in holders if survey.predicates[p].rules))
    texts = [*dict.fromkeys(row["Text"] for row in rows)][:_MOST_FILTERS]
    texts = [text for text in texts if way.calls.isdisjoint(survey.used_by(text))]
    start = [way.sample.states[:1]]
    return [t for t in texts if any(survey.values(f"{t}, Kept = [_]", ["To"], start, "None"))]


def _strikes_more(
    survey: Survey, call: str, tests: list[str], states: Sequence[State], goals: list[bool]
) -> bool:
    """Whether a filter keeps a goal, and strikes a state that passes the tests."""
    kept = survey.values(call, ["To"], [(state,) for state in states], "Kept")
    is_struck = [answers == ((),) for answers in kept]
    if any(goals) and all(compress(is_struck, goals)):
        return False
    passing = ", ".join(["To = State", *tests])
    return any(survey.holds(passing, compress(states, is_struck)))


def _is_something_else(survey: Survey, predicate: Indicator) -> bool:
    is_an_end = hints_at("start", predicate[0]) or hints_at("goal", predicate[0])
    return is_an_end or bool(survey.traits([predicate]) & {"prints", "asserts"})


def _testing(test: Indicator, start: State, variable: str, is_negated: bool = False) -> str:
    """The test may take a state whole, or its fields."""
    sign = "\\+ " if is_negated else ""
    if test[1] == 1:
        return sign + applied(test, variable)
    parts = [f"F{n + 1}" for n in range(test[1])]
    return f"{variable} = {framed(start, parts)}, {sign}{applied(test, *parts)}"


def _spares(held: list[bool], goals: list[bool], test: Indicator) -> bool:
    """Whether the test gives the same for a goal as for the start. If so, it is no goal test."""
    if any(goals):
        return any(value == held[0] for value, goal in zip(held, goals, strict=True) if goal)
    return hints_at("test", test[0]) or (held[0] and sum(held) > 1)


def grounded(survey: Survey, text: str, sample: Sample) -> str | None:
    """The moves, with each variable that they leave set to each value that the file has there."""
    opened = [state for state in sample.states if not is_ground(state)]
    model = opened[0]
    size = len(fields(model))
    written = [*sample.states, *survey.written_like(model)]
    rows = [fields(term) for term in written if is_like(model, term)]
    rows = [row for row in rows if len(row) == size]
    places = {n for state in opened for n, it in enumerate(fields(state)) if isinstance(it, Var)}
    is_flat = all(isinstance(it, Var) or is_ground(it) for s in opened for it in fields(s))
    if not (places and is_flat and all(len(fields(state)) == size for state in opened)):
        return None
    values = dict.fromkeys(row[n] for row in rows for n in sorted(places) if is_ground(row[n]))
    pattern = framed(model, [f"V{n + 1}" if n in places else "_" for n in range(size)])
    choices = [f"member(V{n + 1}, Values)" for n in sorted(places)]
    filled = f"Values = {writeq(tuple(values))}, {', '.join(choices)}"
    if all(is_like(model, state) for state in sample.states):
        return f"{grouped(text)}, To = {pattern}, {filled}"
    return f"{grouped(text)}, (To = {pattern} -> {filled} ; true)"
