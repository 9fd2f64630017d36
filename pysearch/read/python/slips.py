"""Slips in a Python problem. They are looked for only once a search has failed."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pysearch.errors import Error, LimitReached, ProblemError
from pysearch.limits import Limits, within
from pysearch.luck import Luck
from pysearch.messages import python_problems as say
from pysearch.problem import Problem, State, is_number, shape
from pysearch.read.ends import typed
from pysearch.read.model import Model
from pysearch.read.prolog.problem import PrologProblem
from pysearch.read.retarget import SAMPLE, is_pattern, some_states
from pysearch.solution import text
from pysearch.spelling import unaccented
from pysearch.terms import Compound

_MOVES = 20  # of the start, which are enough to show a slip
_BRIEFLY = Limits(timeout=1)


def explain_failure(model: Model, error: Exception | None = None) -> None:
    """After a search with no answer: raise the slip that caused it, or add a hint to its limit."""
    problem = model.problem
    if not _may_have_slipped(model, error):
        return
    slip = hint = None
    with suppress(Exception), Luck(0):  # If the problem is faulty, its own error comes next.
        if isinstance(error, LimitReached):
            hint = within(_BRIEFLY, lambda: never_equal(problem))
        else:
            slip = within(
                _BRIEFLY, lambda: misplaced_pairs(problem) or _misspelt(problem, model.goal)
            )
    if slip:
        raise ProblemError(slip) from error
    if hint and isinstance(error, LimitReached):
        error.message = say.LIMIT_WITH_HINT(limit=error.message, hint=hint)


def _may_have_slipped(model: Model, error: Exception | None) -> bool:
    is_ours_as_it_is = (model.prolog_file or model.prolog_text) and model.goal is None
    if isinstance(model.problem, PrologProblem) or is_ours_as_it_is:
        return False
    return isinstance(error, LimitReached) or not isinstance(error, Error)


def never_equal(problem: Problem) -> str | None:
    """Says so, if making one move twice gives objects that compare by identity and so differ."""
    for state in islice(problem.successors(problem.initial), 1):
        kind = next(_compared_by_identity(state), None)
        if kind and state not in list(islice(problem.successors(problem.initial), _MOVES)):
            return say.NEVER_EQUAL(name=kind.__name__)
    return None


def misplaced_pairs(problem: Problem) -> str | None:
    """Says so, if what the start leads to are not states, but pairs with a state in them."""
    start = problem.initial
    moves = list(islice(problem.moves(start), _MOVES))
    pairs = moves if problem.names_moves else [successor for _, successor in moves]
    if not moves or not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        return None
    if any(shape(successor) == shape(start) for _, successor in moves):
        return None
    if all(shape(a) == shape(start) and is_number(b) for a, b in pairs):
        slip = say.MOVES_WITH_COSTS if problem.names_moves else say.PAIRS_WITH_COSTS
    elif all(shape(b) == shape(start) for _, b in pairs):
        slip = say.PAIRS_WITH_ACTIONS
    else:
        return None
    return None if any(_is_state(s, problem) for _, s in moves) else slip(pair=pairs[0])


def _is_state(state: State, problem: Problem) -> bool:
    try:
        return bool(problem.is_goal(state) or list(islice(problem.successors(state), 1)))
    except Exception:
        return False


def _misspelt(problem: Problem, goal: State) -> str | None:
    if goal is None or is_pattern(goal):
        return None
    states = some_states(problem, problem.initial)
    if len(states) > SAMPLE or any(map(problem.is_goal, states)):
        return None
    for state in states:
        if state == goal or _folded(state) == _folded(goal):
            return say.DID_YOU_MEAN(given=typed(goal), state=typed(state))
    if len(states) > 1 and _kind(goal) not in set(map(_kind, states)):
        return say.OTHER_KIND(given=typed(goal), example=text(problem.initial))
    return None


def _folded(state: State) -> str:
    return unaccented(typed(state)).casefold()


def _kind(state: State) -> object:
    if isinstance(state, Compound):
        return state.name
    return tuple if isinstance(state, tuple) else shape(state)


def _compared_by_identity(state: State) -> Iterator[type]:
    if isinstance(state, tuple | frozenset):
        for part in state:
            yield from _compared_by_identity(part)
    elif type(state).__eq__ is object.__eq__ and state is not None:  # type: ignore[comparison-overlap]
        yield type(state)
