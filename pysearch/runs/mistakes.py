"""Why a procedure cannot run on a problem, in words that name the cause."""

import re

from pysearch.catalog import Procedure
from pysearch.errors import Error, ProblemError, TermError
from pysearch.messages import conventions, runs, searches
from pysearch.messages import problems as say
from pysearch.options import Options
from pysearch.problem import Problem, State
from pysearch.read.retarget import is_pattern
from pysearch.solution import text
from pysearch.terms import check_term

# By what Python itself says.
_ADVICE = {
    re.compile("unhashable"): say.NOT_HASHABLE,
    re.compile("not iterable"): say.NOT_ITERABLE,
    re.compile("unsupported operand|not supported between|can only concatenate"): say.NOT_NUMBERS,
}


def check_fit(problem: Problem, procedure: Procedure, options: Options) -> None:
    if options.bound is not None and "bound" not in (procedure.port_of or procedure).options:
        raise Error(runs.TAKES_NO_BOUND(procedure=procedure.id))
    if lacks := [problem.why_missing(part) for part in procedure.needs if part in problem.missing]:
        reasons = "; ".join(lacks)
        error = ProblemError(
            say.CANNOT_RUN(procedure=procedure.id, problem=problem.name, reasons=reasons)
        )
        error.suggestions = [it for p in procedure.needs for it in problem.remedies.get(p, ())]
        raise error
    if procedure.takes_one_goal and len(problem.goals) != 1:
        raise ProblemError(searches.NEEDS_ONE_GOAL(procedure=procedure.id, problem=problem.name))
    for start in problem.starts:
        _check_start(start, procedure)


def _check_start(state: State, procedure: Procedure) -> None:
    try:
        hash(state)
        if not procedure.takes_any_state:
            check_term(state)
    except TypeError as error:
        raise ProblemError(say.NOT_HASHABLE(error=error)) from None
    except TermError as error:
        if procedure.convention:
            raise ProblemError(conventions.ALPHABETICAL_NEEDS_TERMS(error=error)) from None
        raise ProblemError(say.NOT_TERMS(procedure=procedure.id, error=error)) from None
    if is_pattern(state):
        raise ProblemError(say.NOT_GROUND(state=text(state)))


def explained(error: TypeError) -> ProblemError | None:
    """What a `TypeError` in our code says of the problem. One in a user's code is left as is."""
    from traceback import walk_tb

    *_, (frame, _) = walk_tb(error.__traceback__)
    if frame.f_globals.get("__name__", "").startswith("pysearch."):
        for symptom, advice in _ADVICE.items():
            if symptom.search(str(error)):
                return ProblemError(advice(error=error))
    return None
