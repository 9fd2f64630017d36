"""Which of the goals that could be a file's moves fit, by what they give from a start."""

from collections.abc import Sequence
from dataclasses import replace

from pysearch.problem import State
from pysearch.read.prolog.conventions import FORMS, hints_at
from pysearch.read.prolog.evidence.labels import renamed
from pysearch.read.prolog.evidence.parameters import is_a_stopgap, unfit_step
from pysearch.read.prolog.evidence.rivals import Fit, decided, distinct, rank, uses
from pysearch.read.prolog.evidence.sample import explore, is_like
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.evidence.ways import Way, of_other_parts
from pysearch.read.prolog.parts import Indicator
from pysearch.terms import writeq

_MOST_TRIED = 40


def leading(survey: Survey, ways: list[Way], starts: Sequence[State]) -> list[list[Way]]:
    """For each start, the ways that lead from it to something like it."""
    ways = [way for way in ways if _may_try(survey, way)]
    known = [start for start in starts if start is not None]
    goal = "pysearch_probe:leads(Texts, Starts, Pairs)"
    [row] = survey.prolog.all(goal, Texts=[way.text for way in ways], Starts=known)
    found = [[ways[w] for w, s in row["Pairs"] if s == n] for n in range(len(known))]
    return [[] if start is None else found.pop(0) for start in starts]


def _may_try(survey: Survey, way: Way) -> bool:
    return survey.may_try(way.text) if way.holder or not way.calls else survey.is_safe(way.calls)


def tried(survey: Survey, way: Way, start: State, goal_tests: Sequence[str]) -> Way:
    sample = explore(survey, way.text, start)
    held = [survey.holds(test, sample.states) for test in goal_tests]
    goals = [any(column[n] for column in held) for n in range(len(sample.states))]
    liveliness = sample.liveliness(goals)
    is_hinted = any(hints_at("moves", name) for name, _ in survey.reach(way.calls))
    reaches_goal = any(goals[1:])
    return replace(
        way, sample=sample, reaches_goal=reaches_goal, liveliness=liveliness, is_hinted=is_hinted
    )


def fit(
    survey: Survey, every: list[Way], leads: list[Way], start: State, goals: Sequence[str]
) -> Fit:
    """`leads` are those of `every` way that lead somewhere from `start`."""
    named = [tried(survey, way, start, goals) for way in every if way.form]
    others = [tried(survey, way, start, goals) for way in leads[:_MOST_TRIED] if not way.form]
    ways = [way for way in named + others if _is_plausible(survey, way, bool(goals))]
    ways = _best_arguments(_without_searches(survey, _without_agendas(survey, ways)))
    usual = [way for way in ways if not way.is_last_resort]
    if named or any(way.holder or way.reaches_goal or way.sample.end == "partial" for way in usual):
        ways = usual
    ways = [way for way in ways if way.reaches_goal or not way.is_last_resort]
    if chosen := [way for way in ways + named if way.predicate in survey.names.chosen]:
        return Fit(chosen[:1], True)
    ways += [way for way in named if way not in ways and _stands(survey, way, ways)]
    tops = [way for way in ways if not any(uses(survey, other, way) for other in ways)] or ways
    best = decided(survey, sorted(tops, key=rank), [way for way in ways if way.form], bool(goals))
    unfit = unfit_step(survey, every, ways)
    if not best.ways or (unfit and is_a_stopgap(best.ways[0], unfit, bool(goals))):
        return Fit([], False, unfit)
    if maps := _each_map(survey, best.ways[0], goals):
        return Fit(maps + best.ways, False)
    if untried := _untried_filters(survey, every, best):
        return Fit(untried + best.ways, False)
    if not best.is_sure or _is_searched_in_some_other_way(survey, best.ways[0]):
        helpers = [way for way in ways if way not in tops and _may_stand_alone(survey, way, best)]
        return Fit(distinct(best.ways + sorted(helpers, key=rank)), False)
    return best


def _may_stand_alone(survey: Survey, helper: Way, best: Fit) -> bool:
    """Whether a helper could itself be the moves: by its name, or as a table of facts."""
    is_a_table = helper.predicate and not survey.predicates[helper.predicate].rules
    return bool(helper.form or helper.is_hinted or (is_a_table and not best.ways[0].holder))


def _each_map(survey: Survey, way: Way, goals: Sequence[str]) -> list[Way]:
    """One table may hold several maps, as arc(Map, From, To) does, and a search stay on one."""
    for name in sorted(set(way.unchanged).intersection(way.sample.results)):
        values = dict.fromkeys(way.sample.column(name))
        if len(values) > 1 and all(isinstance(value, str) for value in values):
            texts = [renamed(way.text, {name: writeq(value)}) for value in values][:_MOST_TRIED]
            start = way.sample.states[0]
            maps = [tried(survey, replace(way, text=text), start, goals) for text in texts]
            return sorted(maps, key=lambda each: not each.reaches_goal)
    return []


def _is_searched_in_some_other_way(survey: Survey, way: Way) -> bool:
    """A search that could not be read may add anything to the moves."""
    if way.holder or not way.sample.edges:
        return False
    parts = survey.reach(way.calls | of_other_parts(survey))
    return any(way.calls & survey.below(loop) for loop in survey.recursive if loop not in parts)


def _is_plausible(survey: Survey, way: Way, has_goal: bool) -> bool:
    sample = way.sample
    if len(sample.states) < 2:
        return False
    start, is_known = sample.states[0], bool(way.form or way.holder)
    if sample.is_endless and not way.form:
        return False
    if sample.is_open and not (way.is_hinted or way.is_round):
        return False  # Variables match any goal.
    if way.reaches_goal and sample.end != "broken":
        return True
    if way.calls and not way.is_hinted and all(_is_for_lists(survey, p) for p in way.calls):
        return False
    if not is_known and sample.end == "broken":
        return False
    alike = [state for state in sample.states[1:] if is_like(start, state)]
    is_one_step = is_known and not has_goal and any(type(s) is type(start) for s in alike)
    return bool(alike) and (way.liveliness > 0 or is_one_step)


def _is_for_lists(survey: Survey, predicate: Indicator) -> bool:
    """Such as append/3 and reverse/2, which make a list of any list."""
    reached = [survey.predicates[each] for each in survey.reach([predicate])]
    return all("walks_a_list" in it.traits or (it.clauses == 1 and it.callees) for it in reached)


def _without_agendas(survey: Survey, ways: list[Way]) -> list[Way]:
    """Leave out the goals that only collect the moves, and give their list or the best one."""

    def collects(way: Way) -> bool:
        effects = survey.described(way.text).effects | survey.traits(way.calls)
        return "collects" in effects and not way.sample.branches

    branching = [way for way in ways if way.sample.branches]
    return [w for w in ways if not (collects(w) and any(uses(survey, w, b) for b in branching))]


def _without_searches(survey: Survey, ways: list[Way]) -> list[Way]:
    """Leave out whole searches, which look like moves as they too lead from state to state."""
    rounds = {way.holder for way in ways if way.is_round and way.calls}
    ways = [way for way in ways if way.is_round or way.holder not in rounds]
    steps = [
        way for way in ways if way.holder or way.form or way.liveliness > 0.5 or way.reaches_goal
    ]
    searches = {
        loop
        for loop in survey.recursive
        for way in steps
        if way.holder in survey.below(loop)
        or (way.calls & survey.below(loop) and loop not in survey.reach(way.calls))
    }
    if any(way.form or (way.holder and way.calls) for way in ways):
        ways = [way for way in ways if way.calls or way.reaches_goal]
    return [w for w in ways if w.form or w.is_round or searches.isdisjoint(survey.reach(w.calls))]


def _best_arguments(ways: list[Way]) -> list[Way]:
    """Of the ways to read one predicate or one search, those that do best."""

    def merit(way: Way) -> tuple[bool, float, bool]:
        return way.reaches_goal, round(way.liveliness, 1), bool(way.form)

    def is_beaten(way: Way, other: Way) -> bool:
        if way.predicate and way.predicate == other.predicate:
            if way.form or other.form:  # A convention yields only if it leads nowhere.
                return bool(other.form) == ((way if way.form else other).liveliness > 0)
            return merit(other) > merit(way)
        same_search = way.holder and (way.holder, way.calls) == (other.holder, other.calls)
        return bool(same_search) and merit(other)[:2] > merit(way)[:2]

    return [w for w in ways if not any(is_beaten(w, other) for other in ways if other is not w)]


def _stands(survey: Survey, named: Way, ways: list[Way]) -> bool:
    """Whether a convention holds although it led nowhere: the start may be a dead end."""
    if any(way.predicate == named.predicate for way in ways):
        return False
    inside = survey.reach(named.calls)
    if named.sample.end == "complete" and any(way.holder in inside for way in ways):
        return False  # It is a step of the search, which is given paths and not states.
    start, *later = named.sample.states or (None,)
    if not later or any(is_like(start, state) for state in later):
        return True
    # States may be of mixed kinds. What it gives is a state if it has moves, as no action has.
    # And the courses' own names, sucesor/2 and sucessor/2, never give actions.
    return not ways and (named.liveliness > 0 or named.form in FORMS["moves"][:2])


def _untried_filters(survey: Survey, every: list[Way], best: Fit) -> list[Way]:
    """What a search adds to the moves, where its side effects forbid trying it."""
    if best.ways[0].holder:
        return []
    moves = best.ways[0]
    steps = [way for way in every if way.holder and moves.calls < way.calls]
    steps = [way for way in steps if not survey.may_try(way.text)]
    return [way for way in steps if way.holder not in survey.reach(moves.calls)][:1]
