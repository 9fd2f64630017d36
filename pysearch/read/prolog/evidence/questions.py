"""What the evidence leaves open about the start, the goal and the moves."""

from typing import NamedTuple

from pysearch.messages import prolog_files as say
from pysearch.options import Options
from pysearch.read.prolog.asking import Question
from pysearch.read.prolog.evidence import amendments
from pysearch.read.prolog.evidence.costs import costing
from pysearch.read.prolog.evidence.ends import End
from pysearch.read.prolog.evidence.labels import grouped, labelled
from pysearch.read.prolog.evidence.rivals import Fit
from pysearch.read.prolog.evidence.sample import Sample, explore, is_like
from pysearch.read.prolog.evidence.shown import queries, shown_goals
from pysearch.read.prolog.evidence.survey import Survey, first_of_each
from pysearch.read.prolog.evidence.ways import Way, of_other_parts
from pysearch.read.prolog.parts import Indicator, indicator_text, pattern_text
from pysearch.terms import writeq

_SETTLED = Question(None, [()])
_MOST_LISTED = 30  # predicates


class Moves(NamedTuple):
    """The best way, its goal with Action and Cost in their places, and what that gives."""

    question: Question
    way: Way | None = None
    text: str = ""
    sample: Sample = Sample()


def about_start(starts: list[End]) -> Question:
    if not starts:
        return Question(say.NO_START(), [])
    first = starts[0]
    if first.origin == "example":
        return Question(say.NO_START_LIKE(example=writeq(first.state)), [])
    alike = [end for end in starts if end.origin == first.origin]
    alike = first_of_each(alike, lambda end: end.query or end)
    answers = [("--start", writeq(end.state)) for end in alike if end.state is not None]
    if first.origin == "shown":
        return Question(say.SHOWN_START(example=writeq(first.state)), answers)
    if len(alike) > 1:
        return Question(say.RIVAL_STARTS(names=", ".join(end.label for end in alike)), answers)
    return _SETTLED


def fitting_goals(
    survey: Survey, goals: list[End], starts: list[End], way: Way | None
) -> list[End]:
    """Those of the file's named goals that are about its states, the best first."""
    if not (way and way.sample.edges) or all(end.is_conventional for end in goals):
        return goals
    states, key = way.sample.states, starts[0].key
    goals = [end for end in goals if end.key == key] or goals if key else goals
    reached = [end for end in goals if any(survey.holds(end.test, states[1:]))]
    helpers = {p for end in reached if end.predicate for p in survey.below(end.predicate)}
    goals = [end for end in goals if end.predicate not in helpers] or goals
    reached = [end for end in reached if end in goals]
    rest = [end for end in goals if end not in reached and is_like(states[0], end.state)]
    rest += [end for end in goals if end.state is None and not reached]
    is_certain = way.sample.end == "partial" or all(end.state is not None for end in rest)
    if len(reached) == 1 and survey.holds(reached[0].test, states[:1])[0]:
        reached = [reached[0]._replace(origin="shown")]  # It may only say what a state is.
    return reached + [end if is_certain else end._replace(origin="shown") for end in rest]


def about_goal(survey: Survey, goals: list[End], starts: list[End], way: Way | None) -> Question:
    if len(goals) == 1 and goals[0].origin != "shown":
        return _SETTLED
    if len(goals) > 1:
        names = ", ".join(end.label for end in goals)
        return Question(say.RIVAL_GOALS(names=names), [end.as_goal for end in goals])
    if not (way and way.sample.edges):
        return Question(say.NO_GOAL(), [])
    if shown := goals + shown_goals(survey, starts[0], way, queries(survey)):
        answers = [end.as_goal for end in shown]
        return Question(say.SHOWN_GOAL(example=answers[0][1]), answers)
    return Question(say.NO_GOAL_LIKE(example=pattern_text(way.sample.states[-1])), [])


def about_moves(
    survey: Survey, fit: Fit, starts: list[End], goals: list[End], options: Options
) -> Moves:
    if not fit.ways:
        return Moves(Question(_no_moves(survey, starts, fit.unfit), []))
    way = fit.ways[0]
    if options.move is not None:
        return Moves(_SETTLED, way, way.text, way.sample)
    start, key = (starts[0].state, starts[0].key) if starts else (None, None)
    text, *relabelled = labelled(survey, way, key)
    sample = way.sample if text == way.text else explore(survey, text, start)
    texts, sentences = [text, *relabelled], [say.UNCLEAR_COST()] if relabelled else []
    if prices := costing(survey, way, survey.call(text), sample, is_stated=False).doubtful:
        texts = [f"{grouped(text)}, {price.text}" for price in prices] + texts
        sentences = [say.UNCLEAR_COST()]
    if tests := _unused_tests(survey, way, starts, goals):
        texts.insert(0, ", ".join([grouped(texts[0]), *tests]))
        sentences.append(say.UNUSED_TEST(move=text, test=", ".join(tests)))
    if way.left_out:
        sentences.append(say.TEST_LACKS_A_VALUE(test=", ".join(dict.fromkeys(way.left_out))))
    if not fit.is_sure:
        sentences.insert(0, say.ONE_WAY() if way.is_last_resort else say.UNCLEAR_MOVES(move=text))
        texts += [labelled(survey, other, key)[0] for other in fit.ways[1:]]
    if sample.is_open and options.engine != "prolog":
        texts[0] = amendments.grounded(survey, texts[0], sample) or texts[0]
    is_plain = way.form and not way.holder and not sentences and texts[0] == text
    answers = [()] if is_plain else [("--move", each) for each in texts]
    return Moves(Question("\n".join(sentences) or None, answers), way, text, sample)


def with_likely_moves(asked: list[Question], moves: Moves) -> list[Question]:
    """Where nothing complete can be offered, at least say what the moves will be."""
    if all(question.answers for question in asked) or not moves.way or moves.question.sentence:
        return asked
    return [*asked, Question(say.LIKELY_MOVES(move=moves.text), [()])]


def _no_moves(survey: Survey, starts: list[End], unfit: Indicator | None) -> str:
    if unfit and starts and starts[0].state is not None:
        return say.MOVES_LACK_A_VALUE(name=indicator_text(unfit), start=writeq(starts[0].state))
    found = ", ".join(map(indicator_text, sorted(survey.predicates)[:_MOST_LISTED])) or "-"
    if starts and starts[0].state is not None:
        return say.NO_MOVES_FROM(start=writeq(starts[0].state), found=found)
    return say.NO_MOVES(found=found)


def _unused_tests(survey: Survey, way: Way, starts: list[End], goals: list[End]) -> list[str]:
    if way.predicate in survey.names.chosen or not way.sample.edges:
        return []
    used = survey.reach(way.calls | of_other_parts(survey))
    used.update(*(survey.used_by(end.text) for end in starts + goals if end.text))
    return amendments.unused_tests(survey, way, goals[0].test if goals else "fail", used)
