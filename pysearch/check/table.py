"""The comparison that the courses print: every procedure on one problem."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from math import isclose
from time import perf_counter
from typing import Any, Literal

from pysearch.catalog import PROCEDURES, Procedure
from pysearch.errors import Error, LimitReached
from pysearch.problem import Number
from pysearch.search import Limits, Model, Search, opened, resolve_procedure
from pysearch.search.model import ProblemLike
from pysearch.search.resolve import ProcedureLike
from pysearch.search.watch import Recording, engine_for, record
from pysearch.solution import Solution

MAX_TESTS, TIMEOUT = 10_000, 1.0  # for each run; low, as many procedures never end
PROOF_FACTOR = 50, 5  # how many times those the search for the cheapest cost may take

End = Literal["answer", "exhausted", "limit", "error"]


@dataclass
class Row:
    """One procedure, up to its first answer. `most_open` is None where there is no open list."""

    procedure: str
    end: End
    solution: Solution | None
    analysed: int
    most_open: int | None
    depth: int
    seconds: float
    stopped_by: Exception | None = None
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
            return f"error: {self.stopped_by}"
        if self.solution is None:
            return "no solution"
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
        from pysearch.show.tables import comparison_grid

        return repr(comparison_grid(self))

    def _repr_html_(self) -> str:
        from pysearch.show.tables import comparison_grid

        return comparison_grid(self)._repr_html_()


def table(
    problem: ProblemLike | Model,
    procedures: ProcedureLike | Sequence[ProcedureLike] | None = None,
    *,
    bound: int | None = None,
    seed: int = 0,
    max_tests: int = MAX_TESTS,
    timeout: float = TIMEOUT,
    progress: Callable[[list[Procedure]], Iterable[Procedure]] = iter,
    **options: Any,
) -> Table:
    """Run each procedure, by default every one that applies, up to its first answer.

    `bound` and `seed` go to the procedures that take them. `progress` wraps the list of procedures,
    as `rich.progress.track` does. The other options are `start`, `goal` and `memory`.
    """
    with opened(problem, options) as (model, settings):
        limits = replace(settings["limits"], max_tests=max_tests, timeout=timeout)
        chosen = _chosen(model, procedures)
        rows = [_measure(model, each, limits, bound, seed) for each in progress(chosen)]
        costs = [row.cost for row in rows if row.cost is not None]
        cheapest = _cheapest_cost(model, limits) if costs else None
    least = min(costs if cheapest is None else [cheapest, *costs], default=0)
    for row in rows:
        if row.cost is not None and not isclose(row.cost, least):
            row.cheapest = False
        elif row.cost is not None and cheapest is not None:
            row.cheapest = True
    return Table(model.name, rows, None if cheapest is None else least, limits)


def _chosen(model: Model, procedures: Any) -> list[Procedure]:
    if procedures is not None and not isinstance(procedures, list | tuple):
        procedures = [procedures]
    if procedures:
        return list(map(resolve_procedure, procedures))
    missing = model.problem.missing
    return [each for each in PROCEDURES.values() if not missing.keys() & set(each.needs)]


def _measure(
    model: Model, procedure: Procedure, limits: Limits, bound: int | None, seed: int
) -> Row:
    """A watched run gives the counts. If it ends, a second run, unwatched, gives the time."""
    engine = engine_for(procedure)
    options: dict[str, Any] = {
        "limits": limits,
        "bound": bound if "bound" in procedure.options else None,
        "seed": seed if "random" in procedure.options else None,
    }
    seen = Recording(max_steps=100 * limits.max_tests)
    solution, stopped_by, began = None, None, perf_counter()
    try:
        with closing(record(model, procedure, seen, engine, **options)) as answers:
            solution = next(answers, None)
    except Error as error:
        stopped_by = error
    seconds = perf_counter() - began
    end: End
    if stopped_by:
        end = "limit" if isinstance(stopped_by, LimitReached) else "error"
    else:
        end = "answer" if solution else "exhausted"
        with closing(Search(model, procedure, engine, **options)) as search:
            seconds = search.collect(1).seconds
    most_open = seen.most_open if seen.lists else None
    return Row(
        procedure.id, end, solution, seen.analysed, most_open, seen.depth, seconds, stopped_by
    )


def _cheapest_cost(model: Model, limits: Limits) -> Number | None:
    """By uniform cost from every start, which trusts no heuristic. None if it cannot tell."""
    tests, time = PROOF_FACTOR
    generous = replace(limits, max_tests=limits.max_tests * tests, timeout=limits.timeout * time)
    try:
        with closing(Search(model, PROCEDURES["modern/uniform_cost"], limits=generous)) as search:
            return min((found.cost for found in search if found.cost is not None), default=None)
    except Error:
        return None
