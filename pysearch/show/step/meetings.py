"""Where two traced runs are held together: at each goal test and answer, until they part."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pysearch.checks.comparison import Comparison
from pysearch.checks.deeds import deed
from pysearch.messages import stepping as say
from pysearch.runs import Run
from pysearch.runs.events import Answered, Ended, Expanded, Tested
from pysearch.runs.tracing.moments import LineTrace, shortened
from pysearch.show.side_by_side.excerpts import where_they_part
from pysearch.solution import text

Kind = Literal["test", "answer", "end", "difference", "cut"]


class Meeting(NamedTuple):
    """The moment of each side. One past a side's last moment is its end."""

    moments: tuple[int, int]
    kind: Kind
    words: str


def lines_of(run: Run) -> LineTrace:
    assert run.lines
    return run.lines


def meetings(comparison: Comparison) -> list[Meeting]:
    """The last one says why there are no more."""
    reference, port = runs = comparison.reference, comparison.port
    found: list[Meeting] = []
    counts = {Tested: 0, Expanded: 0, Answered: 0, Ended: 0}
    for index, (mine, theirs) in enumerate(zip(*map(_moments_of_steps, runs), strict=False)):
        step, other = reference.steps[index], port.steps[index]
        counts[type(step)] += 1
        if index != comparison.step and Ended("more") in (step, other):
            break
        if mine is None or theirs is None:
            ends = (
                max(len(lines_of(run).moments) - 1, 0) if at is None else at
                for run, at in zip(runs, (mine, theirs), strict=True)
            )
            return [*found, Meeting((next(ends), next(ends)), "cut", "")]
        if index == comparison.step:
            return [*found, Meeting((mine, theirs), "difference", _difference(comparison, index))]
        ended = next((run for run in runs if type(run.steps[index]) is Ended), None)
        if ended:
            return [*found, Meeting((mine, theirs), "end", say.END(ending=ended.ending))]
        found.append(Meeting((mine, theirs), *_both(step, counts[type(step)])))
    return found


def _moments_of_steps(run: Run) -> Iterator[int | None]:
    """None for a step that comes after the trace was cut."""
    moments, is_cut = lines_of(run).moments, lines_of(run).is_cut
    answers = (index for index, moment in enumerate(moments) if moment.port == "answer")
    tests = 0
    for step in run.steps:
        if type(step) is Answered:
            yield next(answers, None)
        elif type(step) is Ended:
            yield None if is_cut else _last_moment(run)
        else:
            tests += 1
            after = bisect_left(moments, tests, key=lambda moment: moment.tests)
            yield None if is_cut and after == len(moments) else max(after - 1, 0)


def _last_moment(run: Run) -> int:
    """A run that an error ended is shown where that was raised."""
    moments = lines_of(run).moments
    index = len(moments)
    while run.end == "error" and index and moments[index - 1].port == "exception":
        index -= 1
    return index


def _both(step: object, number: int) -> tuple[Kind, str]:
    if isinstance(step, Answered):
        return "answer", say.BOTH_ANSWER(number=number, answer=shortened(str(step.solution)))
    assert isinstance(step, Tested | Expanded)
    words = say.BOTH_TEST if isinstance(step, Tested) else say.BOTH_EXPAND
    return "test", words(number=number, state=shortened(text(step.state)))


def _difference(comparison: Comparison, index: int) -> str:
    mine, theirs = where_they_part(deed(comparison.reference, index), deed(comparison.port, index))
    reference, port = comparison.sides
    return say.DIFFERENCE(reference=reference, its_deed=mine, port=port, the_ports_deed=theirs)
