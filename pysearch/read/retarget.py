"""A problem with another start or another goal."""

from functools import partial
from itertools import islice

from pysearch.errors import ProblemError, TermError
from pysearch.logic import succeeds
from pysearch.messages import problems as say
from pysearch.options import Options, Typed
from pysearch.problem import MISSING, Problem, State
from pysearch.read.ends import frozen, meanings
from pysearch.reading import Reading, Role
from pysearch.solution import text
from pysearch.terms import Var, is_ground, matches, term

SAMPLE = 3000  # states: each of our problems that has a dead end is smaller


def as_state(given: State) -> State:
    """A start or goal for a problem in Prolog. Lists become tuples, and text is read as a term.

    From Python, text that is no term, or just a variable, is an atom.
    """
    if isinstance(given, Typed):
        return term(given)
    if not isinstance(given, str):
        return frozen(given)
    try:
        state = term(given)
    except TermError:
        return given
    return given if isinstance(state, Var) else state


def check_ends(start: State, goal: State) -> None:
    """Refuse what `--start Sevilla` and `--goal Cádiz` read as: a capital starts a variable."""
    if start is not None and is_pattern(start):
        raise ProblemError(say.START_NOT_GROUND(start=text(start)))
    if isinstance(goal, Var):
        raise ProblemError(say.GOAL_IS_A_VARIABLE())


def is_pattern(state: State) -> bool:
    try:
        return not is_ground(state)
    except TermError:
        return False


def is_foreign(start: State, problem: Problem, usual_start: State) -> bool:
    """Whether the rules know nothing of a start: no move leaves it, and none leads to it."""
    try:
        if problem.is_goal(start) or succeeds(problem.successors(start)):
            return False
    except (TypeError, ValueError):
        return True
    return start not in some_states(problem, usual_start)


def some_states(problem: Problem, start: State) -> list[State]:
    """The states nearest to a start: all of them, in a small problem."""
    states, seen = [start], {start}
    for state in states:
        for successor in islice(problem.successors(state), SAMPLE):
            if successor not in seen:
                states.append(successor)
                seen.add(successor)
        if len(states) > SAMPLE:
            break
    return states


def ends_for(problem: Problem, options: Options) -> tuple[State, State]:
    """The start and the goal that the options give, as states of the problem's kind."""
    start, goal = (
        None if end is None else meanings(end, problem.initial)[0]
        for end in (options.start, options.goal)
    )
    return start, goal


def with_ends(problem: Problem, options: Options) -> Problem:
    """A user's Python problem, for which a goal of 2 is reached at 2.0, as Python has it."""
    start, goal = ends_for(problem, options)
    changed = retarget(problem, start, goal)
    if goal is not None and not is_pattern(goal):
        goals = meanings(options.goal, problem.initial)
        changed = changed.replace(is_goal=lambda state: state in goals or matches(goal, state))
    given: dict[Role, State] = {"start": start, "goal": goal}
    parts = {role: text(end) for role, end in given.items() if end is not None}
    return changed.replace(reading=changed.reading.plus(parts)) if problem.reading else changed


def without_heuristic(problem: Problem, why: str) -> Problem:
    """Procedures that need one then refuse to run, and a reading, if there is one, says why."""
    parts: dict[Role, str] = {
        role: name for role, name in problem.reading.items() if role != "heuristic"
    }
    notes = [*problem.reading.notes, why] if problem.reading else problem.reading.notes
    return problem.replace(
        heuristic=lambda state: 0,
        missing=problem.missing | {"heuristic": why},
        reading=Reading(parts, notes),
    )


def retarget(problem: Problem, start: State, goal: State) -> Problem:
    """None keeps what the problem has. The heuristic follows a new goal, or is dropped."""
    check_ends(start, goal)
    if start is not None:
        problem = problem.replace(starts=(start,))
    if goal is None:
        return problem
    missing = dict(problem.missing)
    missing.pop("goals", None)
    if pattern := is_pattern(goal):
        missing["goals"] = MISSING["goals"]
    goals = () if pattern else (goal,)
    return _follow(
        problem.replace(is_goal=partial(matches, goal), goals=goals, missing=missing), goal
    )


def _follow(problem: Problem, goal: State) -> Problem:
    if "heuristic" in problem.missing:
        return problem
    why = say.HEURISTIC_CANNOT_FOLLOW()
    if problem.heuristic_to is not None:
        try:
            return problem.replace(heuristic=problem.heuristic_to(goal))
        except ProblemError as refusal:
            why = refusal.message
    return without_heuristic(problem, why)
