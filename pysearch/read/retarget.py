"""A problem with another start or another goal."""

from functools import partial
from itertools import islice

from pysearch.errors import ProblemError, TermError
from pysearch.logic import succeeds
from pysearch.messages import problems as say
from pysearch.problem import MISSING, Part, Problem, State
from pysearch.solution import text
from pysearch.terms import Var, is_ground, matches, term

_DEAD_ENDS_WITHIN = 3000  # states: each of our problems that has a dead end is smaller


class Atom(str):
    """A start or goal that has been read already, and is not the text of another term."""


def as_state(given: State, example: State = None) -> State:
    """Lists become tuples. A `str` is the text of a term, unless the states are `str` as well.

    With no example of a state to go by, text that is no term, or just a variable, is an atom.
    """
    if isinstance(given, list):
        return tuple(as_state(item, "") for item in given)
    if not isinstance(given, str):
        return given
    if isinstance(given, Atom) or isinstance(example, str):
        return str(given)
    try:
        state = term(given)
    except TermError:
        if example is None:
            return given
        raise
    return given if example is None and isinstance(state, Var) else state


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
    states, seen = [usual_start], {usual_start}
    for state in islice(states, _DEAD_ENDS_WITHIN):
        new = [successor for successor in problem.successors(state) if successor not in seen]
        states += new
        seen.update(new)
    return start not in states


def retarget(problem: Problem, start: State, goal: State) -> Problem:
    """None keeps what the problem has. The heuristic follows a new goal, or is dropped."""
    check_ends(start, goal)
    if start is not None:
        problem = problem.replace(starts=(start,))
    if goal is None:
        return problem
    missing: dict[Part, str] = {
        part: why for part, why in problem.missing.items() if part != "goals"
    }
    if pattern := is_pattern(goal):
        missing["goals"] = MISSING["goals"]()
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
    return problem.replace(heuristic=lambda state: 0, missing=problem.missing | {"heuristic": why})
