"""A search by a Python procedure."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from pysearch.errors import Error
from pysearch.logic.watching import watcher
from pysearch.messages import runs as say
from pysearch.problem import Problem
from pysearch.read.prolog.problem import has_effects
from pysearch.read.searches import UsersSearch
from pysearch.runs.collector import rare_collections
from pysearch.runs.engine import Answer, Job
from pysearch.runs.guards import guarded
from pysearch.runs.tracing.moments import LineTrace


class PythonEngine:
    """The procedure is given a wrapped problem, and so knows nothing of limits or of events."""

    def __init__(self, problem: Problem, job: Job) -> None:
        procedure = job.procedure
        if procedure.python_entry is None:
            raise Error(say.PROLOG_ONLY(procedure=procedure.id))
        self.files: tuple[Path, ...] = (procedure.python_file,) if procedure.python_file else ()
        self.entry = procedure.python_entry if procedure.is_users else None
        if isinstance(procedure.function, UsersSearch):
            self.entry = str(procedure.function)
        self.draws: list[int] = []
        self.returns_one = False
        self.is_ours = not procedure.is_users
        self._problem, self._job, self._function = problem, job, procedure.load()
        self._nodes = None
        if job.detail in ("nodes", "everything") and self.is_ours:
            from pysearch.runs.nodes import NodeWatcher

            self._nodes = NodeWatcher(job.emit, two_way="predecessors" in procedure.needs)
        self._tracer = None
        if job.moments:
            from pysearch.runs.tracing.in_python import PythonTracer

            self._tracer = PythonTracer(procedure.python_file, job.budget, job.moments)
        self._answers = self._search()

    def next_answer(self) -> Answer | None:
        token = watcher.set(self._nodes)
        try:
            with rare_collections(), self._tracer.on() if self._tracer else nullcontext():
                for answer in self._answers:
                    if self._tracer:
                        self._tracer.answered()
                    return answer if self._job.procedure.counts else (answer, None)
            return None
        finally:
            watcher.reset(token)

    def line_trace(self) -> LineTrace | None:
        return self._tracer.trace() if self._tracer else None

    def close(self) -> None:
        self._answers.close()

    def _search(self) -> Generator[Any, None, None]:
        """A user's function may return its one answer."""
        job = self._job
        view: Any = self._problem if job.procedure.plain else self._problem.relations()
        if job.detail != "outcome":
            from pysearch.runs.calls import observed

            view = observed(view, job, self._nodes)
        view, unwatched = guarded(view, job), self._problem
        if self._tracer:
            from pysearch.runs.tracing.questions import questioned, unseen

            view, unwatched = questioned(view, self._tracer), unseen(unwatched, self._tracer)
        arguments = _arguments(job, self._problem)
        if isinstance(self._function, UsersSearch):
            arguments["unwatched"] = unwatched
        result = self._function(view, **arguments)
        self.returns_one = not isinstance(result, Iterator)
        if not self.returns_one:
            yield from result
        elif result is not None:
            yield result


def _arguments(job: Job, problem: Problem) -> dict[str, Any]:
    takes, options = job.procedure.options, job.options
    arguments: dict[str, Any] = {}
    if "bound" in takes and options.bound is not None:
        arguments["bound"] = options.bound
    if "random" in takes:
        arguments["random"] = _drawing(job.draws, options.seed, problem)
    return arguments


def _drawing(draws: Iterable[int], seed: int | None, problem: Problem) -> Callable[[int], int]:
    from random import Random

    given, own = iter(draws), problem.random if has_effects(problem) else Random(seed).randrange
    return lambda below: next(given, own(below))
