"""`check`: one problem for faults, or two for a difference."""

from typing import Any, overload

from pysearch.checks.model.against import likeness
from pysearch.checks.model.faults import examine, not_ground
from pysearch.checks.model.likeness import Likeness
from pysearch.checks.model.reports import ModelReport
from pysearch.checks.model.space import Space
from pysearch.errors import Error
from pysearch.messages import models as say
from pysearch.search import Model, opened
from pysearch.search.model import ProblemLike
from pysearch.read.prolog.database import NotGround

MAX_STATES = 250_000

_OPTIONS = {"start", "goal", "timeout", "memory"}


@overload
def check(
    problem: ProblemLike | Model, against: None = None, max_states: int = ..., **options: Any
) -> ModelReport: ...
@overload
def check(
    problem: ProblemLike | Model,
    against: ProblemLike | Model,
    max_states: int = ...,
    **options: Any,
) -> Likeness: ...
def check(
    problem: ProblemLike | Model,
    against: ProblemLike | Model | None = None,
    max_states: int = MAX_STATES,
    **options: Any,
) -> ModelReport | Likeness:
    """Explore a problem for faults or, with `against`, for the first state at which two differ.

    >>> [fault.kind for fault in check("fichas").faults]
    ['inconsistent']

    Options: `start`, `goal`, `timeout` and `memory`.
    """
    if unknown := set(options) - _OPTIONS:
        raise Error(say.UNKNOWN_OPTION(name=min(unknown)))
    if not isinstance(max_states, int) or max_states < 1:
        raise Error(say.BAD_MAX_STATES(value=max_states))
    if against is not None:
        with opened(problem, options) as (one, settings), opened(against, options) as (other, _):
            return likeness(one.problem, other.problem, max_states, settings["limits"])
    try:
        with opened(problem, options) as (model, settings):
            return examine(Space(model.problem, max_states, settings["limits"]))
    except NotGround as start:
        fault = not_ground(start.state, ())
        return ModelReport(str(start.file), partial=say.START_NOT_GROUND(), faults=(fault,))
