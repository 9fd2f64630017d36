"""The steps that a user's search was seen to take, up to its first answer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from pysearch.catalog import Procedure
from pysearch.checks.strategy.chart import LazyChart
from pysearch.options import Options
from pysearch.problem import State
from pysearch.read import Model
from pysearch.runs import LiveRun, Run
from pysearch.runs.events import (
    Answered,
    Broke,
    Ended,
    Estimated,
    Event,
    Expanded,
    Priced,
    Tested,
)
from pysearch.solution import text

_MOST_SURVEYS = 3


class Visit(NamedTuple):
    """It asked for a state's moves. With no goal test just before, that may only be a look-up."""

    state: State
    backwards: bool = False
    tested: bool = False


def watched_run(
    model: Model,
    procedure: Procedure,
    options: Options,
    answers: int,
    draws: Sequence[int] = (),
    moments: int = 0,
) -> Run:
    """A run that keeps its goal tests and expansions, and its first cost and first estimate.

    The limit on goal tests also holds for expansions in a row, as some searches show no tests.
    """
    limits = options.limits()
    kept: list[Event] = []
    awaited: set[type] = {Priced, Estimated, Broke}
    untested = 0

    def keep(event: Event) -> None:
        nonlocal untested
        kind = type(event)
        if kind is Tested:
            untested = 0
        elif kind is Expanded:
            untested += 1
            if untested > limits.max_tests:
                raise limits.too_many_tests()
        elif kind in awaited:
            awaited.remove(kind)
        elif kind not in (Answered, Ended):
            return
        kept.append(event)

    run = LiveRun(model, procedure, options, "everything", keep, draws, moments).run(answers)
    return replace(run, events=tuple(kept))


def trails(run: Run, chart: LazyChart) -> list[list[Visit]]:
    """The ways to read a run as steps, the likeliest first.

    Most searches ask for a state's moves when they take it. Some list the whole graph before they
    begin. Some get the moves in a way that cannot be seen, and then their goal tests tell.
    """
    events = [*takewhile(lambda event: type(event) not in (Answered, Broke, Ended), run.events)]
    calls = [event for event in events if isinstance(event, Tested | Expanded)]
    visits = [
        Visit(_hashable(call.state), call.backwards, _is_test_of(before, call.state))
        for before, call in zip([None, *calls], calls, strict=False)
        if type(call) is Expanded
    ]
    if type(run.events[len(events)]) is Broke:
        visits = visits[:-1]  # The problem could not say what follows that state.
    found, start = [visits], chart.problem.initial
    while len(found) <= _MOST_SURVEYS and (listed := len(_survey(visits, chart))):
        if not (visits := visits[listed:]) or visits[0].state != start:
            break
        found.insert(0, visits)
    tests = [Visit(_hashable(call.state)) for call in calls if type(call) is Tested]
    come_last = all(type(call) is Tested for call in calls[len(calls) - len(tests) :])
    if tests and come_last and tests[0].state == start:
        found.insert(0, tests[:-1] if run.answers else tests)  # The last one found the goal.
    return found


def _survey(visits: list[Visit], chart: LazyChart) -> set[State]:
    """The states of the first visits, if those list every state in reach, each once."""
    listed: set[State] = set()
    for visit in visits:
        if visit.state in listed:
            break
        listed.add(visit.state)
    unchecked, waiting = set(listed), [chart.problem.initial]
    while waiting:
        if (state := waiting.pop()) not in listed:
            return set()
        if state in unchecked:
            unchecked.remove(state)
            waiting += chart.moves(state)
    return listed


def _is_test_of(call: Event | None, state: State) -> bool:
    return type(call) is Tested and call.state == state


def _hashable(state: State) -> State:
    """A search may ask about anything, such as a whole path."""
    try:
        hash(state)
    except TypeError:
        return text(state)
    return state
