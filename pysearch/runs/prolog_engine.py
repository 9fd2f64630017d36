"""A search by a Prolog procedure."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pysearch.catalog import PROLOG_DIR
from pysearch.errors import Error, LimitReached, PrologError, WorkerDied
from pysearch.messages import runs as say
from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import refusal
from pysearch.read import Model
from pysearch.read.prolog.problem import has_effects
from pysearch.runs import events
from pysearch.runs.engine import Answer, Job
from pysearch.runs.tracing.moments import LineTrace
from pysearch.solution import Statistics
from pysearch.terms import Compound, Var

DEFAULT_BOUND = 5

# For each note of watch.pl: its event, and how many of its arguments are states.
_EVENTS: dict[str, tuple[Callable[..., events.Event], int]] = {
    "tested": (events.Tested, 1),
    "reached": (events.Reached, 1),
    "expanded": (events.Expanded, 1),
    "expanded_backwards": (lambda state: events.Expanded(state, backwards=True), 1),
    "generated": (events.Generated, 2),
    "exhausted": (events.Exhausted, 1),
    "priced": (events.Priced, 2),
    "estimated": (events.Estimated, 1),
    "broke": (events.Broke, 1),
}


class PrologEngine:
    """The procedure's goal as a lazy query. `back` turns its states into the problem's own."""

    returns_one = False

    def __init__(
        self, model: Model, problem: Problem, back: Callable[[State], State] | None, job: Job
    ) -> None:
        procedure, options = job.procedure, job.options
        if procedure.prolog_file is None:
            raise Error(say.PYTHON_ONLY(procedure=procedure.id))
        self._database, self._job, self._back = model.library.database, job, back
        self.draws: list[int] = []
        loaded = model.library.load(procedure)
        goal, self.entry, self.files = loaded.goal, loaded.entry, loaded.files
        self.is_ours = all(PROLOG_DIR in file.parents for file in self.files)
        self._suspect = self._database.file
        if not self.is_ours:
            self._suspect = None if _is_users(model) else str(self.files[0])
        if job.detail != "outcome":
            self._database.prolog.register("hear", self._hear, outputs=0, module="python")
        self._tracer = None
        if job.moments:
            from pysearch.runs.tracing.in_prolog import PrologTracer

            self._tracer = PrologTracer(self._database, self.files, job.moments)
            goal = PrologTracer.QUERY.format(goal=goal)
        if has_effects(problem):
            goal = f"pysearch_live:begin(Seed), {goal}"
        self._query = self._database.prolog.query(
            f"pysearch_watch:begin(Counted, Most, Detail, Seed), ground(Bound), {goal}",
            Counted="expansions" if procedure.counts_expansions else "tests",
            Most=job.budget.limits.max_tests,
            Detail=job.detail,
            Seed="random" if options.seed is None else options.seed,
            Bound=DEFAULT_BOUND if options.bound is None else options.bound,
            **(self._tracer.values if self._tracer else {}),
        )
        self._database.search = self._query

    def next_answer(self) -> Answer | None:
        if self._database.search is not self._query:
            raise Error(say.ENDED_BY_ANOTHER())
        budget = self._job.budget
        self._query.timeout = budget.limits.timeout - budget.seconds
        try:
            with self._database.explaining(self._suspect):
                row = next(self._query, None)
        except PrologError as error:
            # A modern procedure's refusal of a move gets the same words as in Python.
            match error.term:
                case Compound(
                    "error",
                    (Compound(_, ("cost" | "non_negative_cost", Compound("coste", move))), _),
                ):
                    *ends, cost = move
                    raise refusal(
                        None if type(cost) is Var else cost, *self._states(tuple(ends))
                    ) from None
            raise
        finally:
            self._catch_up()
        if row is None:
            return None
        if self._tracer:
            self._tracer.answered(budget.tests)
        counts = Statistics(*row["Counts"].args) if "Counts" in row else None
        return self._answer(row["Answer"]), counts

    def line_trace(self) -> LineTrace | None:
        return self._tracer.trace() if self._tracer else None

    def close(self) -> None:
        self._query.close()

    def _catch_up(self) -> None:
        """Fetch the last notes. Those of a worker that has died are lost."""
        if self._tracer:
            with suppress(WorkerDied, LimitReached):
                self._tracer.catch_up()
        with suppress(WorkerDied, LimitReached):
            [news] = self._database.prolog.all("pysearch_watch:news(Steps, Stopped, Notes)", 30)
            self._hear(news["Steps"], news["Notes"])
            if news["Stopped"] == "true":
                self._job.budget.stop(self._job.budget.limits.too_many_tests())

    def _hear(self, steps: int, notes: tuple[Any, ...]) -> bool:
        self._job.budget.tests = steps
        for note in notes:
            if type(note) is int:
                self.draws.append(note)
            else:
                event, states = _EVENTS[note.name]
                self._job.emit(event(*self._states(note.args[:states]), *note.args[states:]))
        return True

    def _answer(self, answer: Any) -> Any:
        lists_states = self._job.procedure.gives != "actions" and isinstance(answer, tuple)
        return self._states(answer) if lists_states else answer

    def _states(self, terms: tuple[Any, ...]) -> tuple[State, ...]:
        return tuple(map(self._back, terms)) if self._back else terms


def _is_users(model: Model) -> bool:
    """Then an error with no place could be in either file."""
    file = model.prolog_file
    return file is not None and PROLOG_DIR not in file.parents
