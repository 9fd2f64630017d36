"""A search under way. Every command runs its searches through this."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from pysearch.errors import Error, LimitReached
from pysearch.limits import Budget
from pysearch.luck import Luck
from pysearch.messages import counts, readings
from pysearch.messages import runs as say
from pysearch.options import Options
from pysearch.progress import Work
from pysearch.read import Model, ProcedureLike, read_procedure
from pysearch.read.prolog.problem import has_effects
from pysearch.read.python.slips import explain_failure
from pysearch.reading import Reading
from pysearch.runs.answers import describe
from pysearch.runs.engine import Engine, Job
from pysearch.runs.events import Answered, Detail, Ended, Event, Listener
from pysearch.runs.mistakes import check_fit, explained
from pysearch.runs.prolog_engine import PrologEngine
from pysearch.runs.python_engine import PythonEngine
from pysearch.runs.record import Run
from pysearch.solution import Solution
from pysearch.terms import identical


class LiveRun:
    """A lazy iterator over solutions: `next` is Prolog's `;`.

    Its events are kept for its `Run`. Given a `listener`, they go to that as they happen, and only
    the answers and the end are kept. A listener may stop the search by raising `LimitReached`.
    Its first `moments` are also traced line by line.
    """

    def __init__(
        self,
        model: Model,
        procedure: ProcedureLike,
        options: Options,
        detail: Detail = "outcome",
        listener: Listener | None = None,
        draws: Sequence[int] = (),
        moments: int = 0,
    ) -> None:
        self.model = model
        procedure = read_procedure(procedure, options)
        self.engine = options.engine or procedure.engine
        self._problem, back = model.problem, None
        self._notes: tuple[str, ...] = ()
        if self.engine == "prolog":
            self._problem, back = model.for_prolog(any_states=procedure.takes_any_state)
            if procedure.is_users and procedure.prolog_file:
                # Only loading it shows what it needs. The library keeps it for the engine.
                loaded = model.library.load(procedure)
                procedure, self._notes = loaded.procedure, loaded.notes
        check_fit(self._problem, procedure, options)
        self.procedure = procedure
        self._events: list[Event] = []
        self._listener = listener
        self._budget = Budget(options.limits(procedure.max_tests))
        self._luck = Luck(options.seed)
        emit = self._tell if listener else self._events.append
        job = Job(procedure, options, self._budget, detail, emit, draws, moments)
        self._engine: Engine
        if self.engine == "prolog":
            self._engine = PrologEngine(model, self._problem, back, job)
        else:
            self._engine = PythonEngine(model.for_python(options.seed), job)
        self.reading = self._reading()
        self._starts = list(self._problem.starts)
        self._over = self._has_answered = False

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Solution:
        solution = None
        try:
            if not self._over:
                with self._work(), self._luck:
                    solution = self._budget.spend(self._advance)
                if solution is None and not self._has_answered:
                    explain_failure(self.model)
        except Exception as error:
            explain_failure(self.model, error)
            if isinstance(error, TypeError) and (mistake := explained(error)):
                raise mistake from error
            raise
        finally:
            if solution is None:
                self.close()
        if solution is None:
            raise StopIteration
        self._has_answered = True
        return solution

    def run(self, n: int = 1) -> Run:
        """Search for up to `n` answers. A limit or an error ends up in the `Run`."""
        if n < 1:
            raise Error(say.TOO_FEW_ANSWERS(number=n))
        ended = Ended("more")
        try:
            with self._work():
                for _ in range(n):
                    self._keep(Answered(next(self), self._budget.tests))
        except StopIteration:
            ended = Ended("exhausted")
        except BrokenPipeError:
            raise  # Nobody is reading the answers.
        except (Exception, SystemExit) as error:
            ended = Ended("limit" if isinstance(error, LimitReached) else "error", error)
        finally:
            self.close()
        self._keep(ended)
        return self._record()

    def close(self) -> None:
        self._over = True
        self._engine.close()
        self._budget.close()

    def _work(self) -> Work:
        """Prolog tells its count only with an answer, so there is none to show meanwhile."""
        title = say.TITLE(procedure=self.procedure.id, problem=self.model.name)
        if self.engine == "prolog":
            return Work(title)
        amount = counts.EXPANSIONS if self.procedure.counts_expansions else counts.GOAL_TESTS
        return Work(title, so_far=lambda: amount(self._budget.tests))

    def _advance(self) -> Solution | None:
        if (found := self._engine.next_answer()) is None:
            return None
        problem, starts, procedure = self._problem, self._starts, self.procedure
        if has_effects(problem):
            problem = problem.as_searched()
            starts = list(problem.starts)
        solution = describe(problem, starts, procedure, *found, trusted=self._engine.is_ours)
        if procedure.gives == "actions" and solution.flaw is None:
            while not identical(starts.pop(0), solution.states[0]):
                pass  # Each start gives at most one plan.
        return (
            replace(solution, reading=self.reading)
            if self.reading or self.reading.notes
            else solution
        )

    def _reading(self) -> Reading:
        reading, entry = self._problem.reading.plus(notes=self._notes), self._engine.entry
        if "cost" in self._problem.missing and (reading or "cost" in self.procedure.weighs):
            reading = reading.plus(notes=[readings.UNIT_COSTS()])
        # Nothing needs saying of a function that was given as such.
        return reading.plus({"entry": entry}) if entry and entry != self.procedure.id else reading

    def _tell(self, event: Event) -> None:
        assert self._listener
        try:
            self._listener(event)
        except LimitReached as limit:
            self._budget.stop(limit)

    def _keep(self, event: Event) -> None:
        self._events.append(event)
        if self._listener:
            self._listener(event)

    def _record(self) -> Run:
        engine, procedure = self._engine, self.procedure
        return Run(
            problem=self.model.name,
            procedure=replace(procedure, function=None) if procedure.function else procedure,
            engine=self.engine,
            events=tuple(self._events),
            tests=self._budget.tests,
            seconds=self._budget.seconds,
            draws=tuple(engine.draws),
            returns_one=engine.returns_one,
            files=engine.files,
            problem_file=self.model.file_for(self.engine),
            reading=self.reading,
            lines=engine.line_trace(),
        )
