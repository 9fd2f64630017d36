"""The starts and the goals that a file's predicates give."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from pysearch.problem import State
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.sample import is_like
from pysearch.read.prolog.evidence.survey import Survey, applied
from pysearch.read.prolog.parts import Arguments, Indicator, being, indicator_text, pattern_text
from pysearch.terms import Compound, is_ground, writeq


class End(NamedTuple):
    """A start or a goal. It has a `text`, which is a goal over State, or is just a `state`."""

    origin: Literal["given", "named", "shown", "example"]
    state: State = None
    text: str | None = None
    predicate: Indicator | None = None
    key: State = None  # the name of the problem, as in initial_state(jugs, State)
    query: Any = None  # where it is shown
    is_conventional: bool = False

    @property
    def test(self) -> str:
        return self.text or being(self.state).text

    @property
    def label(self) -> str:
        return indicator_text(self.predicate) if self.predicate else self.as_goal[1]

    @property
    def as_goal(self) -> Arguments:
        return ("--is-goal", self.text) if self.text else ("--goal", pattern_text(self.state))


def named_ends(survey: Survey, part: Literal["start", "goal"]) -> list[End]:
    """Those with a convention's name or, if there are none, with a name that hints at the part."""
    named = [form.indicator for form in survey.names.forms(part)]
    named = [predicate for predicate in named if not _is_a_program(survey, predicate, part)]
    opposite = "goal" if part == "start" else "start"
    hinted = [p for p in survey.hinted(part, 1, 2) if not hints_at(opposite, p[0])]
    hinted = [
        p for p in hinted if survey.predicates[p].clauses and not _is_a_program(survey, p, part)
    ]
    chosen = [predicate for predicate in hinted if predicate in survey.names.chosen]
    predicates = chosen or named or in_file_order(survey, hinted)
    ends = [end for predicate in predicates for end in ends_of(survey, predicate)]
    if part == "start" and not named:
        ends = [end for end in ends if end.state is not None and is_ground(end.state)]
        return [each for end in ends for each in _one_by_one(survey, end)]
    return [end._replace(is_conventional=end.predicate in named) for end in ends]


def _one_by_one(survey: Survey, start: End) -> list[End]:
    """A hinted name with several answers may only list the places that a user can start from."""
    states = [s for s in survey.answers(start.text) if is_ground(s)] if start.text else []
    return [End("named", state) for state in states] if len(set(states)) > 1 else [start]


def _is_a_program(survey: Survey, predicate: Indicator, part: str) -> bool:
    """Whether it runs the search, as a start/1 may. One with a course's own name never does."""
    if predicate[0] in ("estado_inicial", "estado_final", "inicial", "meta"):
        return False
    loops = survey.reach([predicate]).intersection(survey.recursive)
    steps = {p for loop in loops for p in survey.below(loop) if p[1] > 1} - set(survey.recursive)
    return any(part == "start" or hints_at("moves", name) for name, _ in steps)


def ends_of(survey: Survey, predicate: Indicator) -> Iterator[End]:
    if predicate[1] == 1:
        text = applied(predicate, "State")
        yield End("named", next(iter(survey.answers(text)), None), text, predicate)
        return
    pairs = survey.answers(f"{applied(predicate, 'Key', 'State')}, Pair = [Key, State]", "Pair")
    for key, state in dict(pairs).items():
        if isinstance(key, str) and (len(pairs) == 1 or not is_like(key, state)):
            yield End("named", state, applied(predicate, writeq(key), "State"), key=key)
        elif is_like(0, key) and is_like(0, state) and not survey.predicates[predicate].rules:
            yield End("shown", (key, state), query=Compound(predicate[0], (key, state)))


def in_file_order(survey: Survey, predicates: list[Indicator]) -> list[Indicator]:
    def place(predicate: Indicator) -> int:
        found = re.search(rf"^\s*{re.escape(predicate[0])}\(", survey.source, re.M)
        return found.start() if found else len(survey.source)

    return sorted(predicates, key=place)
