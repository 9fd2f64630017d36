"""A start or a goal that the file knows nothing of, which is most likely misspelt."""

from collections.abc import Iterator

from pysearch.errors import ProblemError
from pysearch.messages import prolog_files as say
from pysearch.problem import State
from pysearch.read.prolog.asking import Question, asking
from pysearch.read.prolog.evidence.sample import Sample, is_like
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.parts import being, pattern_text
from pysearch.spelling import unaccented
from pysearch.terms import Compound, writeq


def check_start(survey: Survey, start: State) -> None:
    """For a start that no move leaves."""
    _check_names(survey, "--start", start, set())
    if not isinstance(start, str | tuple) and not survey.written_like(start):
        raise ProblemError(say.NOT_MENTIONED(option="--start", name=writeq(start)))


def check_goal(survey: Survey, goal: State, sample: Sample, is_a_table: bool) -> None:
    """`is_a_table` says that the moves compute nothing: every state is written in the file."""
    if sample.end == "broken" or any(survey.holds(being(goal).text, sample.states)):
        return
    start, *later = sample.states
    seen = {name for state in later for name in _names(state)} - set(_names(start))
    if sample.end == "complete" or seen <= set(survey.written_like("a")):
        _check_names(survey, "--goal", goal, {*seen, *_names(start)})
    is_written = goal in survey.written_like(goal) or isinstance(goal, Compound | tuple)
    if is_a_table and not is_written:
        raise ProblemError(say.NOT_MENTIONED(option="--goal", name=writeq(goal)))
    if not any(is_like(state, goal) for state in sample.states) and not survey.written_like(goal):
        raise ProblemError(say.UNLIKE_THE_STATES(goal=pattern_text(goal), example=writeq(start)))


def _check_names(survey: Survey, option: str, state: State, seen: set[str]) -> None:
    from difflib import get_close_matches

    known = seen | {name for name in survey.written_like("a") if isinstance(name, str)}
    plainly = {unaccented(name).lower(): name for name in sorted(known)}
    for name in _names(state):
        if name in known:
            continue
        close = get_close_matches(unaccented(name).lower(), plainly, 3, 0.7)
        meant = [plainly[each] for each in close]
        if not meant:
            raise ProblemError(say.NOT_MENTIONED(option=option, name=writeq(name)))
        answers = [(option, pattern_text(_with(state, name, other))) for other in meant]
        sentence = say.DID_YOU_MEAN(option=option, name=writeq(name), meant=writeq(meant[0]))
        raise asking([Question(sentence, answers)])


def _names(term: State) -> Iterator[str]:
    if isinstance(term, str):
        yield term
    for part in term if isinstance(term, tuple) else getattr(term, "args", ()):
        yield from _names(part)


def _with(term: State, old: str, new: str) -> State:
    if isinstance(term, Compound):
        return Compound(term.name, _with(term.args, old, new))
    if isinstance(term, tuple):
        return tuple(_with(part, old, new) for part in term)
    return new if term == old else term
