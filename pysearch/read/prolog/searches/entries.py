"""Choosing how to call a user's search, by what each way of calling it was seen to do."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from pysearch.catalog import Procedure
from pysearch.errors import Error
from pysearch.messages import Message
from pysearch.messages import prolog_searches as say
from pysearch.read.prolog.parts import Indicator
from pysearch.read.prolog.searches.ways import AttemptMark, Rule, WaysToCall, WayToCall
from pysearch.shell import command_line
from pysearch.terms import Compound, term, writeq

_NAME = re.compile(r"\s*(?P<name>\w+)(?:/(?P<arity>\d+))?\s*")
_QUOTED = re.compile(r"'(?:[^'\\]|\\.)*'")
_MOST_EXTRAS = 2


def variables(goal: str) -> set[str]:
    return set(re.findall(r"\b[A-Z]\w*", _QUOTED.sub("", goal)))


def stated_goal(procedure: Procedure, defined: Collection[Indicator]) -> str | None:
    """The goal that the user gave or, for a port that uses the course's name, the course's."""
    entry, course = procedure.prolog_entry, procedure.port_of
    if entry is None:
        return _goal_like(course, defined) if course and course.prolog_goal else None
    if _NAME.fullmatch(entry):
        return None
    return entry.strip().removesuffix(".")


def choose(ways: WaysToCall, goal: str | None, name: str | None) -> WayToCall:
    """The one way that fits. A search that is plainly the one meant need not be right."""
    way = ways.stated(goal) if goal else _found(ways, _named(ways.rules, name), is_named=bool(name))
    if way.mark != AttemptMark.PATH and not {"Path", "Answer"} & variables(way.goal):
        raise Error(say.NEEDS_PATH(entry=way.goal))
    if way.mark == AttemptMark.IGNORES_THE_PROBLEM:
        raise Error(say.IGNORES_THE_PROBLEM(entry=way.goal))
    return way._replace(ties=()) if way.mark == AttemptMark.STOPPED else way


def _named(rules: list[Rule], name: str | None) -> list[Rule]:
    if not (named := _NAME.fullmatch(name or "")):
        return [rule for rule in rules if rule.is_exported] or rules
    rules = [rule for rule in rules if rule.indicator[0] == named["name"]]
    rules = [rule for rule in rules if named["arity"] in (None, str(rule.indicator[1]))]
    if not rules:
        raise Error(say.NO_SUCH_ENTRY(name=name))
    return rules


def _found(ways: WaysToCall, rules: list[Rule], is_named: bool) -> WayToCall:
    tried = _outermost(ways, rules)
    outer = [rule for rule in tried if not _callers(rule, tried)]
    if way := _only(tried.values(), AttemptMark.PATH) or _only(
        tried.values(), AttemptMark.WRONG_PATH
    ):
        return way
    cut_short = {rule: ways.short_of_printing(rule) for rule in outer}
    printing = [
        way if way.mark == AttemptMark.PATH and "prints" in way.seen else ways.printing(rule)
        for rule, way in cut_short.items()
    ]
    if way := _only(printing, AttemptMark.PATH):
        return way
    evident = _evident([rule for rule in outer if rule.indicator[1]], is_named)
    way = ways.stated(evident) if evident else None
    if way and way.mark >= AttemptMark.STOPPED and "answer" not in way.seen:
        return way  # It is the search, and has a fault.
    if others := [
        each
        for each in (*_with_more(ways, [*tried]), *cut_short.values())
        if each.mark == AttemptMark.PATH
    ]:
        raise _ask(say.UNSURE_ENTRY, others)
    if way is None:
        raise Error(say.NO_ENTRY())
    return way


def _only(ways: Iterable[WayToCall], mark: AttemptMark) -> WayToCall | None:
    fitting = [way for way in ways if way.mark == mark]
    if len(fitting) > 1:
        raise _ask(say.SEVERAL_ENTRIES, fitting)
    if fitting and "mode" in fitting[0].seen:
        raise _ask(say.UNSURE_ENTRY, fitting)
    return fitting[0] if fitting else None


def _evident(outer: list[Rule], is_named: bool) -> str | None:
    """The goal for a lone predicate whose arguments leave little doubt."""
    match [rule.indicator for rule in outer]:
        case [(name, 1)]:
            return f"{writeq(name)}(Path)"
        case [(name, 2)] if is_named:
            return f"{writeq(name)}(Start,Path)"
    return None


def _outermost(ways: WaysToCall, rules: list[Rule]) -> dict[Rule, WayToCall]:
    """Try callers first. Skip the helpers of a search, but not what a mere example calls."""
    tried: dict[Rule, WayToCall] = {}
    for rule in sorted(rules, key=lambda rule: len(_callers(rule, rules))):
        if not any({"start", "moves"} & {*tried[each].seen} for each in _callers(rule, tried)):
            tried[rule] = ways.to_call(rule)
    return tried


def _callers(rule: Rule, rules: Collection[Rule]) -> list[Rule]:
    return [each for each in rules if each.indicator[1] and rule.indicator in each.reaches]


def _with_more(ways: WaysToCall, rules: list[Rule]) -> list[WayToCall]:
    """Calls with extra arguments, such as []. We chose those, so they are only suggested."""
    fitting: dict[Rule, WayToCall] = {}
    for extras in range(1, _MOST_EXTRAS + 1):
        for rule in rules:
            if not _callers(rule, fitting):
                fitting[rule] = ways.to_call(rule, extras)
                fitting = {
                    each: way for each, way in fitting.items() if way.mark == AttemptMark.PATH
                }
        if fitting:
            break
    return [*fitting.values()]


def _ask(words: Message, ways: list[WayToCall]) -> Error:
    goals = dict.fromkeys(way.goal for way in ways)
    error = Error(words(choices="\n".join(f"    --entry {command_line([goal])}" for goal in goals)))
    error.suggestions = [["--entry", goal] for goal in goals]
    return error


def _goal_like(course: Procedure, defined: Collection[Indicator]) -> str | None:
    entry = _last_goal(term(course.prolog_goal or ""))
    as_the_course = course.prolog_goal if (entry.name, len(entry.args)) in defined else None
    # In busca_ni(2, ...) the first argument chooses the search, so busca_ni/1 gives no answer.
    takes_a_choice = isinstance(entry.args[0], int | str) or "bound" in course.options
    if as_the_course and takes_a_choice:
        return as_the_course
    names = [name for name in (entry.name, course.id.partition("/")[2]) if (name, 1) in defined]
    return f"{writeq(names[0])}(Path)" if names else as_the_course


def _last_goal(goal: Any) -> Compound:
    return _last_goal(goal.args[1]) if goal.name == "," else goal
