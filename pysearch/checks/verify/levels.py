"""What it can mean for a port to agree with its reference, from the least demanding to the most."""

from itertools import zip_longest
from typing import Literal

from pysearch.checks.verify.trace import Trace

Level = Literal["valid", "cost", "first", "order", "tests"]

LEVELS: dict[Level, str] = {
    "valid": "the answer is a valid path",
    "cost": "it costs no more than the reference's",
    "first": "it is the same first answer",
    "order": "all answers come in the same order",
    "tests": "the goal tests are the same",
}

_ROUNDING = 1e-9


def up_to(level: Level) -> list[Level]:
    """A level demands those before it too."""
    names = list(LEVELS)
    return names[: names.index(level) + 1]


def judge(reference: Trace, port: Trace) -> dict[Level, str]:
    """The levels that the port breaks on one problem, each with the reason."""
    invalid = _invalid(reference, port)
    reasons: dict[Level, str | None] = {
        "valid": invalid,
        "cost": invalid or _dearer(reference, port),
        "first": invalid or _other_answers(reference.first(), port.first()),
        "order": invalid or _other_answers(reference, port),
        "tests": _other_tests(reference, port),
    }
    return {level: reason for level, reason in reasons.items() if reason}


def _invalid(reference: Trace, port: Trace) -> str | None:
    """Where the reference gives no answer, the port may give a valid one, or end as it does."""
    if port.answers:
        mine = port.answers[0]
        if mine.flaw and not (reference.answers and reference.answers[0].same_as(mine)):
            return f"the port answers {mine.text}, which {mine.flaw}"
        return None
    if reference.answers:
        return f"the reference answers {reference.answers[0].text}, and the port {port.ending}"
    if port.fault or (port.end == "limit" and reference.end == "exhausted"):
        return f"the reference {reference.ending}, and the port {port.ending}"
    return None


def _dearer(reference: Trace, port: Trace) -> str | None:
    if not (reference.answers and port.answers):
        return None
    theirs, mine = reference.answers[0], port.answers[0]
    if theirs.same_as(mine) or mine.cost <= theirs.cost + _ROUNDING * abs(theirs.cost):
        return None
    return (
        f"the port's answer {mine.text} costs {mine.cost:g}, "
        f"and the reference's {theirs.text} costs {theirs.cost:g}"
    )


def _other_answers(reference: Trace, port: Trace) -> str | None:
    for number, (theirs, mine) in enumerate(zip_longest(reference.answers, port.answers), 1):
        if theirs is None and reference.end == "limit":
            break  # nothing is known of the reference beyond this
        if theirs is None or mine is None or not theirs.same_as(mine):
            expected = f"answers {theirs.text}" if theirs else reference.ending
            if theirs and mine and theirs.is_plan and not mine.is_plan:
                expected += f", which goes through {theirs.states}"
            found = f"answers {mine.text}" if mine else port.ending
            return f"at answer {number} the reference {expected}, and the port {found}"
    if port.fault or (port.end == "limit" and reference.end == "exhausted"):
        return f"the reference {reference.ending}, and the port {port.ending}"
    return None


def _other_tests(reference: Trace, port: Trace) -> str | None:
    for number, (theirs, mine) in enumerate(zip_longest(reference.tests, port.tests), 1):
        if theirs is None and reference.end == "limit":
            break
        if theirs != mine:
            expected = "makes no more" if theirs is None else f"tests {theirs}"
            found = "makes no more" if mine is None else f"tests {mine}"
            return f"at goal test {number} the reference {expected}, and the port {found}"
    return f"the port {port.ending}" if port.fault else None
