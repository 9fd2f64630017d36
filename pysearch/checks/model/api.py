"""`check`: one problem for faults, or two for a difference."""

from collections.abc import Iterable
from contextlib import ExitStack
from typing import Any, overload

from pysearch.checks.model.against import likeness
from pysearch.checks.model.faults import examine, not_ground
from pysearch.checks.model.likeness import Likeness
from pysearch.checks.model.mistakes import singletons, slips, source_of
from pysearch.checks.model.reports import Kind, ModelReport
from pysearch.checks.model.space import Space
from pysearch.errors import Error
from pysearch.limits import Limits
from pysearch.luck import Luck
from pysearch.messages import models as say
from pysearch.options import Options
from pysearch.read import Model, ProblemLike, read_problem
from pysearch.read.choices import UnfitOption
from pysearch.read.prolog.database import NotGround
from pysearch.read.prolog.problem import PrologProblem

MAX_STATES = 250_000

_OPTIONS = {"start", "goal", "move", "is_goal", "heuristic", "seed", "timeout", "memory"}
_OPTIONS |= {"use", "direction", "cost_from", "decimal"}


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

    It takes the options that say how to read a problem, and `seed`, `timeout` and `memory`.
    """
    if unknown := set(options) - _OPTIONS:
        raise Error(say.UNKNOWN_OPTION(name=min(unknown)))
    if not isinstance(max_states, int) or max_states < 1:
        raise Error(say.BAD_MAX_STATES(value=max_states))
    chosen = Options.of(**options)
    if against is not None:
        with ExitStack() as opened:
            one, other = _read_both((problem, against), chosen, opened)
            with Luck(chosen.seed):
                return likeness(one.problem, other.problem, max_states, chosen.limits())
    try:
        with read_problem(problem, chosen) as model, Luck(chosen.seed):
            return _report(model, max_states, chosen.limits())
    except NotGround as start:
        fault = not_ground(start.state, ())
        return ModelReport(str(start.file), partial=say.START_NOT_GROUND(), faults=(fault,))


def _report(model: Model, max_states: int, limits: Limits) -> ModelReport:
    mistakes = list(singletons(model))
    space = Space(model.problem, max_states, limits)
    checked: list[Kind] = ["singleton"] if source_of(model) else []
    if not isinstance(model.problem, PrologProblem) and len(space.states) > 1:
        mistakes += slips(model, limits)
        checked += ["never equal", "not states"]
    return examine(space, mistakes, checked)


def _read_both(problems: Iterable[ProblemLike], options: Options, opened: ExitStack) -> list[Model]:
    """An option such as `move` may fit only one of the two. It must fit one."""
    models: list[Model] = []
    unfit: set[str] = set()
    for problem in problems:
        fitting = options
        while True:
            try:
                models.append(opened.enter_context(read_problem(problem, fitting)))
                break
            except UnfitOption as refusal:
                if refusal.option in unfit:
                    raise
                unfit.add(refusal.option)
                fitting = fitting.but(**{refusal.option: None})
    return models
