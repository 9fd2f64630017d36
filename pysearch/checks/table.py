"""The comparison that the courses print: every procedure on one problem."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from math import inf
from typing import Any, Literal

from pysearch.catalog import PROCEDURES, Procedure
from pysearch.catalog.conventions import (
    Choices,
    all_following,
    choices_in,
    following,
    taken_by,
    without_choices,
)
from pysearch.checks.rounding import exceeds
from pysearch.errors import ProblemError
from pysearch.limits import Limits
from pysearch.messages import progress
from pysearch.messages import tables as say
from pysearch.options import Options
from pysearch.problem import Number
from pysearch.progress import Work
from pysearch.read import Model, ProblemLike, ProcedureLike, read_problem, read_procedure
from pysearch.read.python_files import located
from pysearch.reading import Reading
from pysearch.runs import LiveRun, Run
from pysearch.runs.effort import Effort
from pysearch.runs.tree_recorder import shows_nodes
from pysearch.solution import Solution

MAX_TESTS, TIMEOUT = 10_000, 1.0  # for each run; low, as many procedures never end
SLOWER = 5  # times that long for a watched run, and for the search for the cheapest cost

_LIMIT_NOTES = {
    "tests": say.TESTS_LIMIT_NOTE,
    "time": say.TIME_LIMIT_NOTE,
    "memory": say.MEMORY_LIMIT_NOTE,
    "size": say.SIZE_LIMIT_NOTE,
}


@dataclass(frozen=True)
class Row:
    """One procedure's run, up to its first answer. None stands for what was not observed."""

    run: Run
    most_open: int | None = None
    depth: int | None = None
    cheapest: bool | None = None

    @property
    def procedure(self) -> str:
        return self.run.procedure.id

    @property
    def end(self) -> Literal["answer", "exhausted", "limit", "error"]:
        return "answer" if self.run.end == "more" else self.run.end

    @property
    def solution(self) -> Solution | None:
        return next(iter(self.run.answers), None)

    @property
    def analysed(self) -> int:
        return self.run.tests

    @property
    def moves(self) -> int | None:
        return len(self.solution.actions) if self.solution and not self.solution.flaw else None

    @property
    def cost(self) -> Number | None:
        return self.solution.cost if self.solution else None

    @property
    def note(self) -> str:
        if self.run.limit:
            return _LIMIT_NOTES[self.run.limit]()
        if self.run.stopped_by:
            return say.ERROR_NOTE(error=located(self.run.stopped_by))
        if self.solution is None:
            return say.NO_SOLUTION_NOTE()
        if self.solution.flaw:
            return say.NOT_A_PATH_NOTE()
        return say.NOT_CHEAPEST_NOTE() if self.cheapest is False else ""


@dataclass(frozen=True, repr=False)
class Table:
    """`table["anchura"]` is that procedure's row. `cheapest` is the problem's true least cost."""

    problem: str
    rows: list[Row]
    cheapest: Number | None
    limits: Limits
    reading: Reading
    choices: Choices  # of a convention, as they were asked for

    def __getitem__(self, procedure: str) -> Row:
        rows = {row.procedure: row for row in self.rows}
        return rows.get(procedure) or rows[read_procedure(procedure).id]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __repr__(self) -> str:
        from pysearch.show.procedure_table import comparison_grid

        return repr(comparison_grid(self))

    def _repr_html_(self) -> str:
        from pysearch.show.procedure_table import comparison_grid

        return comparison_grid(self)._repr_html_()


def table(
    problem: ProblemLike,
    procedures: ProcedureLike | Sequence[ProcedureLike] | None = None,
    **options: Any,
) -> Table:
    """Run each procedure, by default every one that applies, up to its first answer.

    The options are `solve`'s, with lower limits. `bound`, and each choice of a convention, go to
    the procedures that take them.
    """
    chosen = Options.of(**{"seed": 0, "max_tests": MAX_TESTS, "timeout": TIMEOUT} | options)
    choices, chosen = choices_in(chosen), without_choices(chosen)
    loading = chosen.but(timeout=max(chosen.timeout, Limits.timeout))
    with read_problem(problem, loading) as model:
        suitable = _suitable(model, procedures, choices, chosen, loading)
        for name, value in choices.items():
            all_following(suitable, {name: value})  # A choice that none takes is an error.
        rows = []
        with Work(progress.COMPARING(), len(suitable)) as work:
            for procedure in suitable:
                rows.append(_measured(model, procedure, _options_for(procedure, chosen)))
                work.advance()
        costs = [row.cost for row in rows if row.cost is not None]
        cheapest = _cheapest_cost(model, chosen) if costs else None
    least = min(costs if cheapest is None else [cheapest, *costs], default=0)
    rows = [_marked(row, least, proved=cheapest is not None) for row in rows]
    reading = model.problem.reading.plus(
        notes=[note for row in rows for note in row.run.reading.notes]
    )
    proved = None if cheapest is None else least
    return Table(model.name, rows, proved, chosen.limits(), reading, choices)


def _suitable(
    model: Model, named: Any, choices: Choices, options: Options, loading: Options
) -> list[Procedure]:
    """A procedure that was named must apply; others are left out."""
    if named is not None and not isinstance(named, list | tuple):
        named = [named]
    suitable, refusals = [], []
    for given in named or PROCEDURES.values():
        procedure = read_procedure(given, loading)
        procedure = following(procedure, taken_by(procedure, choices))
        try:
            LiveRun(model, procedure, _options_for(procedure, options)).close()
            suitable.append(procedure)
        except ProblemError as refusal:
            refusals.append(refusal)
    if refusals and (named or not suitable):
        raise refusals[0]
    return suitable


def _options_for(procedure: Procedure, options: Options) -> Options:
    return options if "bound" in procedure.options else options.but(bound=None)


def _measured(model: Model, procedure: Procedure, options: Options) -> Row:
    """A plain run gives the outcome and the time, and a watched one the open list and the depth."""
    run = LiveRun(model, procedure, options).run()
    if not shows_nodes(procedure, run.engine) or (run.stopped_by and run.limit != "tests"):
        return Row(run)
    effort, patient = Effort(procedure), options.but(timeout=options.timeout * SLOWER)
    watched = LiveRun(model, procedure, patient, "nodes", effort).run()
    if (watched.tests, watched.end) != (run.tests, run.end):  # It was too slow to get as far.
        return Row(run)
    return Row(run, effort.most_open or None, effort.depth)


def _marked(row: Row, least: Number, proved: bool) -> Row:
    if row.cost is None:
        return row
    return replace(row, cheapest=False if exceeds(row.cost, least) else proved or None)


def _cheapest_cost(model: Model, options: Options) -> Number | None:
    """By uniform cost from every start, which trusts no heuristic. None if it cannot tell."""
    generous = options.but(engine=None, bound=None, max_tests=inf, timeout=options.timeout * SLOWER)
    try:
        with closing(LiveRun(model, PROCEDURES["modern/uniform_cost"], generous)) as search:
            return min((found.cost for found in search if found.cost is not None), default=None)
    except Exception:  # The problem's own code may fail at a state that no row reached.
        return None
