"""The comparison that the courses print: every procedure on one problem."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from math import isclose
from typing import Any, Literal

from pysearch.catalog import PROCEDURES, Procedure
from pysearch.checks.counting import Progress, ticker
from pysearch.errors import LimitReached, ProblemError
from pysearch.problem import Number
from pysearch.search import Limits, Model, Search, opened, resolve_procedure
from pysearch.search.model import ProblemLike
from pysearch.search.python_files import located
from pysearch.search.resolve import ProcedureLike
from pysearch.search.watch import Recording, record
from pysearch.solution import Solution

MAX_TESTS, TIMEOUT = 10_000, 1.0  # for each run; low, as many procedures never end
SLOWER = 5  # times that long for a watched run, and for the search for the cheapest cost

End = Literal["answer", "exhausted", "limit", "error"]


@dataclass
class Row:
    """One procedure, up to its first answer."""

    procedure: str
    end: End
    solution: Solution | None
    analysed: int
    seconds: float
    stopped_by: BaseException | None = None
    most_open: int | None = None  # None with no open list, or if it was not watched to its end
    depth: int | None = None
    cheapest: bool | None = None  # None if that is not known

    @property
    def moves(self) -> int | None:
        return len(self.solution.actions) if self.solution else None

    @property
    def cost(self) -> Number | None:
        return self.solution.cost if self.solution else None

    @property
    def note(self) -> str:
        if isinstance(self.stopped_by, LimitReached):
            return f"limit: {self.stopped_by.limit}"
        if self.stopped_by:
            return f"error: {located(self.stopped_by)}"
        if self.solution is None:
            return "no solution"
        if self.cost is None:
            return "not a path"
        return "not cheapest" if self.cheapest is False else ""


@dataclass(repr=False)
class Table:
    """`table["anchura"]` is that procedure's row. `cheapest` is the problem's true least cost."""

    problem: str
    rows: list[Row]
    cheapest: Number | None
    limits: Limits

    def __getitem__(self, procedure: str) -> Row:
        wanted = resolve_procedure(procedure).id
        return {row.procedure: row for row in self.rows}[wanted]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __repr__(self) -> str:
        from pysearch.show.procedure_table import comparison_grid

        return repr(comparison_grid(self))

    def _repr_html_(self) -> str:
        from pysearch.show.procedure_table import comparison_grid

        return comparison_grid(self)._repr_html_()


def table(
    problem: ProblemLike | Model,
    procedures: ProcedureLike | Sequence[ProcedureLike] | None = None,
    *,
    bound: int | None = None,
    seed: int = 0,
    max_tests: int = MAX_TESTS,
    timeout: float = TIMEOUT,
    progress: Progress | None = None,
    **options: Any,
) -> Table:
    """Run each procedure, by default every one that applies, up to its first answer.

    `bound` and `seed` go to the procedures that take them. The other options are `start`, `goal`
    and `memory`.
    """
    with opened(problem, options) as (model, settings):
        limits = replace(settings["limits"], max_tests=max_tests, timeout=timeout)
        searches = _searches(model, procedures, limits, bound, seed)
        rows, tick = [], ticker(progress, len(searches))
        for start_search in searches:
            rows.append(_measure(start_search()))
            tick()
        costs = [row.cost for row in rows if row.cost is not None]
        cheapest = _cheapest_cost(model, limits) if costs else None
    least = min(costs if cheapest is None else [cheapest, *costs], default=0)
    for row in rows:
        if row.cost is not None and _dearer(row.cost, least):
            row.cheapest = False
        elif row.cost is not None and cheapest is not None:
            row.cheapest = True
    return Table(model.name, rows, None if cheapest is None else least, limits)


def _dearer(cost: Number, least: Number) -> bool:
    """Floats added in another order may differ in their last digits."""
    rounded = isinstance(cost, float) or isinstance(least, float)
    return bool(cost > least) and not (rounded and isclose(cost, least))


def _searches(
    model: Model, procedures: Any, limits: Limits, bound: int | None, seed: int
) -> list[Callable[[], Search]]:
    """Each search, ready to start. A procedure that was named must apply; others are left out."""

    def search(procedure: Procedure) -> Search:
        its_bound = bound if "bound" in procedure.options else None
        engine = procedure.engine
        return Search(model, procedure, engine, limits=limits, bound=its_bound, seed=seed)

    if procedures is not None and not isinstance(procedures, list | tuple):
        procedures = [procedures]
    chosen: list[Callable[[], Search]] = []
    refusals = []
    for procedure in map(resolve_procedure, procedures or PROCEDURES.values()):
        try:
            search(procedure).close()
            chosen.append(partial(search, procedure))
        except ProblemError as refusal:
            refusals.append(refusal)
    if refusals and (procedures or not chosen):
        raise refusals[0]
    return chosen


def _measure(search: Search) -> Row:
    """A plain run gives the outcome and the time, and a watched one the open list and the depth."""
    run = search.collect(1)
    end: End = "answer" if run.end == "more" else run.end
    solution = run.answers[0] if run.answers else None
    row = Row(search.procedure.id, end, solution, run.tests, run.seconds, run.stopped_by)
    if run.stopped_by is None or getattr(run.stopped_by, "limit", None) == "tests":
        seen = _watched(search)
        if seen.analysed == run.tests:  # Otherwise it was too slow to get as far.
            row.most_open, row.depth = seen.most_open if seen.lists else None, seen.depth
    return row


def _watched(search: Search) -> Recording:
    limits, seen = search.settings.limits, Recording(max_steps=sys.maxsize)
    settings = vars(search.settings) | {"limits": replace(limits, timeout=limits.timeout * SLOWER)}
    answers = record(search.model, search.procedure, seen, search.engine, **settings)
    with closing(answers), suppress(LimitReached):
        next(answers, None)
    return seen


def _cheapest_cost(model: Model, limits: Limits) -> Number | None:
    """By uniform cost from every start, which trusts no heuristic. None if it cannot tell."""
    generous = replace(limits, max_tests=sys.maxsize, timeout=limits.timeout * SLOWER)
    try:
        with closing(Search(model, PROCEDURES["modern/uniform_cost"], limits=generous)) as search:
            return min((found.cost for found in search if found.cost is not None), default=None)
    except Exception:  # The problem's own code may fail at a state that no row reached.
        return None
