"""A problem whose functions check the limits before they answer."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pysearch.errors import LimitReached
from pysearch.limits import Budget
from pysearch.problem import Problem, Relations
from pysearch.runs.engine import Job

Function = Callable[..., Any]

MOVES = "successors", "moves", "predecessors", "sucesor", "ação"


def parts_of(view: Problem | Relations) -> dict[str, Function]:
    """The functions that a search calls about a state."""
    if isinstance(view, Relations):
        return {name: getattr(view, name) for name in Relations._fields[1:]}
    return {name: getattr(view, name) for name in ("is_goal", "cost", "heuristic", *MOVES[:3])}


def with_parts(view: Problem | Relations, parts: dict[str, Any]) -> Problem | Relations:
    return view._replace(**parts) if isinstance(view, Relations) else view.replace(**parts)


def counted_parts(job: Job) -> tuple[str, ...]:
    if job.procedure.counts_expansions:
        return MOVES[:3]
    return ("is_goal",) if job.procedure.plain else ("estado_final",)


def guarded(view: Problem | Relations, job: Job) -> Problem | Relations:
    """Each goal test is counted. That is enough for our procedures, which keep making them.

    A user's may call anything for ever, so each of its calls is checked. So are ours where there
    is no backstop, to end a state's successors if they are endless.
    """
    budget, is_users = job.budget, job.procedure.is_users
    parts: dict[str, Function] = {}
    if is_users or not budget.has_backstop:
        for name, function in parts_of(view).items():
            if name in MOVES:
                function = _each_checked(function, budget, list if is_users else iter)
            parts[name] = _checked(function, budget)
    for name in counted_parts(job):
        parts[name] = budget.counting(parts.get(name) or getattr(view, name))
    return with_parts(view, parts)


def _checked(function: Function, budget: Budget) -> Function:
    def call(*arguments: Any) -> Any:
        budget.check()
        try:
            return function(*arguments)
        except LimitReached as limit:  # It is SWI-Prolog's, and must not be caught either.
            budget.stop(limit)

    return call


def _each_checked(moves: Function, budget: Budget, collect: Function) -> Function:
    """A user's search gets a list, which it may reverse, measure or change."""

    def each(given: Iterable[Any]) -> Iterator[Any]:
        for count, move in enumerate(given, 1):
            if not count % 64:
                budget.check()
            yield move

    return lambda state: collect(each(moves(state)))
