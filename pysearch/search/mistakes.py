"""The usual mistakes in a Python problem, in words that name the cause."""

from pysearch.catalog import Procedure
from pysearch.errors import ProblemError, TermError
from pysearch.problem import State
from pysearch.search.retarget import is_pattern
from pysearch.solution import text
from pysearch.terms import check_term

_NUMBERS = "cost and heuristic must return numbers"
_ADVICE = {
    "unhashable": "states must be hashable, as tuples are and lists are not",
    "not iterable": "successors must return or yield states, and moves (action, state) pairs",
    "unsupported operand": _NUMBERS,
    "not supported between": _NUMBERS,
    "can only concatenate": _NUMBERS,
}


def check_start(state: State, procedure: Procedure) -> None:
    try:
        hash(state)
        if not procedure.plain:
            check_term(state)
    except TypeError as error:
        raise ProblemError(f"{_ADVICE['unhashable']}: {error}") from None
    except TermError as error:
        message = f"{procedure.id} needs states that are terms, as modern ones do not: {error}"
        raise ProblemError(message) from None
    if is_pattern(state):
        raise ProblemError(f"the state {text(state)} is not ground: it has a variable")


def explained(error: TypeError) -> ProblemError | None:
    """What a `TypeError` in our code says of the problem. One in a user's code is left as is."""
    from traceback import walk_tb

    *_, (frame, _) = walk_tb(error.__traceback__)
    if frame.f_globals.get("__name__", "").startswith("pysearch."):
        for symptom, advice in _ADVICE.items():
            if symptom in str(error):
                return ProblemError(f"{advice}: {error}")
    return None
