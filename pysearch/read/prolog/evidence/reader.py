"""Reading a user's file: use the one reading that fits, or stop and offer those that might.

A name is a hint. The evidence is how the file's own clauses use a predicate, what it gives when
it is run from the start, and whether it reaches a goal.
"""

from pysearch.messages import prolog_files as say
from pysearch.options import Options
from pysearch.problem import State
from pysearch.read.prolog.asking import asking
from pysearch.read.prolog.conventions import FORMS
from pysearch.read.prolog.evidence import amendments, questions, strangers
from pysearch.read.prolog.evidence.costs import costing
from pysearch.read.prolog.evidence.ends import End, named_ends
from pysearch.read.prolog.evidence.finding import find
from pysearch.read.prolog.evidence.heuristics import Weigher
from pysearch.read.prolog.evidence.questions import Moves
from pysearch.read.prolog.evidence.stated import check_stated
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.parts import Call, Parts, being, pattern_text
from pysearch.terms import is_ground


def read(survey: Survey, options: Options, start: State, goal: State) -> Parts:
    """`start` and `goal` are those of the options, as terms."""
    _define_what_rules_ask_for(survey, {"start": start, "goal": goal})
    check_stated(survey, options)
    own_starts, own_goals = named_ends(survey, "start"), named_ends(survey, "goal")
    starts = own_starts if start is None else [End("given", start)]
    is_given = goal is not None or options.is_goal is not None
    goals = [End("given", goal, options.is_goal)] if is_given else own_goals
    starts, fit = find(survey, options.move, starts, [end.test for end in goals])
    way = fit.ways[0] if fit.ways else None
    if start is not None and not (way and (way.sample.edges or way.sample.end == "broken")):
        strangers.check_start(survey, start)
    if way and goal is not None and way.sample.edges:
        strangers.check_goal(survey, goal, way.sample, survey.names.is_facts(way.predicate))
    own_goals = questions.fitting_goals(survey, own_goals, starts, way)
    goals = goals if is_given else own_goals
    moves = questions.about_moves(survey, fit, starts, goals, options)
    asked = [
        questions.about_start(starts),
        questions.about_goal(survey, goals, starts, way),
        moves.question,
    ]
    if any(question.sentence for question in asked):
        raise asking(questions.with_likely_moves(asked, moves))
    parts = _parts(survey, starts[0], goals[0], moves, options)
    weigher = Weigher(survey, parts, moves.sample, [end.test for end in own_goals])
    weigher.choose(options.heuristic)
    _redefine(survey, own_starts, start)
    _redefine(survey, own_goals, goal)
    weigher.settle(is_redefined=goal is not None)
    return parts


def _parts(survey: Survey, start: End, goal: End, moves: Moves, options: Options) -> Parts:
    way, sample = moves.way, moves.sample
    assert way
    call = way.form.call("moves") if way.form else survey.call(moves.text)
    parts = Parts({"start": _call(survey, start), "goal": _call(survey, goal)}, is_shown=True)
    parts.calls["moves"] = call
    cost, _, parts.notes = costing(survey, way, call, sample, options.move is not None)
    if cost:
        parts.calls["cost"] = cost._replace(label="Cost") if cost is call and not way.form else cost
    backwards = survey.names.forms("predecessors") if way.form else []
    if backwards:
        parts.calls["predecessors"] = backwards[0].call("predecessors")
    elif _is_a_table(survey, call):
        parts.calls["predecessors"] = call
    parts.lists_goals = (
        survey.names.is_facts(goal.predicate) if goal.text else is_ground(goal.state)
    )
    if sample.is_open and way.reaches_goal:
        text = amendments.grounded(survey, moves.text, sample)
        parts.grounding = [("--move", text)] if text else []
        example = next(state for state in sample.states if not is_ground(state))
        parts.notes.append(say.OPEN_STATES(state=pattern_text(example)))
    return parts


def _call(survey: Survey, end: End) -> Call:
    return survey.call(end.text, end.predicate) if end.text else being(end.state)


def _is_a_table(survey: Survey, moves: Call) -> bool:
    """Moves that only look up ground facts can be asked backwards."""
    if moves.predicate or moves.operators:
        return survey.names.is_facts(moves.predicate)
    called = survey.described(moves.text).callees
    is_plain = moves.text.count("(") == 1 and len(called) == 1
    return is_plain and survey.names.is_facts(min(called))


def _define_what_rules_ask_for(survey: Survey, given: dict[str, State]) -> None:
    """A heuristic may ask estado_final/1 for the goal, in a file that does not define it."""
    for part, state in given.items():
        for form in FORMS[part] if state is not None else ():
            if form.indicator not in survey.predicates and f"{form.name}(" in survey.source:
                survey.names.redefine(form.indicator, state)


def _redefine(survey: Survey, ends: list[End], state: State) -> None:
    """A rule that asks for the start or the goal gets the new one."""
    for end in ends if state is not None else ():
        if end.predicate and (len(ends) == 1 or end.is_conventional):
            survey.names.redefine(end.predicate, state)
