"""`check`: one problem for faults, or two for a difference."""

from typing import Any, overload

from pysearch.checks.model.against import likeness
from pysearch.checks.model.faults import examine, not_ground
from pysearch.checks.model.likeness import Likeness
from pysearch.checks.model.reports import ModelReport
from pysearch.checks.model.space import Space
from pysearch.errors import Error
from pysearch.luck import Luck
from pysearch.messages import models as say
from pysearch.options import Options
from pysearch.read import ProblemLike, read_problem
from pysearch.read.prolog.database import NotGround

MAX_STATES = 250_000

_OPTIONS = {"start", "goal", "move", "is_goal", "heuristic", "seed", "timeout", "memory"}


@overload
def check(
    problem: ProblemLike, against: None = None, max_states: int = ..., **options: Any
) -> ModelReport: ...
@overload
def check(
    problem: ProblemLike,
    against: ProblemLike,
    max_states: int = ...,
    **options: Any,
) -> Likeness: ...
def check(
    problem: ProblemLike,
    against: ProblemLike | None = None,
    max_states: int = MAX_STATES,
    **options: Any,
) -> ModelReport | Likeness:
    """Explore a problem for faults or, with `against`, for the first state at which two differ.

    >>> [fault.kind for fault in check("fichas").faults]
    ['inconsistent']

    Options: `start`, `goal`, `move`, `is_goal`, `heuristic`, `seed`, `timeout` and `memory`.
    """
    if unknown := set(options) - _OPTIONS:
        raise Error(say.UNKNOWN_OPTION(name=min(unknown)))
    if not isinstance(max_states, int) or max_states < 1:
        raise Error(say.BAD_MAX_STATES(value=max_states))
    chosen = Options.of(**options)
    if against is not None:
        with (
            read_problem(problem, chosen) as one,
            read_problem(against, chosen) as other,
            Luck(chosen.seed),
        ):
            return likeness(one.problem, other.problem, max_states, chosen.limits())
    try:
        with read_problem(problem, chosen) as model, Luck(chosen.seed):
            return examine(Space(model.problem, max_states, chosen.limits()))
    except NotGround as start:
        fault = not_ground(start.state, ())
        return ModelReport(str(start.file), partial=say.START_NOT_GROUND(), faults=(fault,))
