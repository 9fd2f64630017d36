"""A search by a Python procedure."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from pysearch.catalog import Procedure
from pysearch.errors import Error, LimitReached
from pysearch.logic import watching
from pysearch.problem import Problem, State
from pysearch.search.engine import Answer, Settings
from pysearch.search.limits import Limits


class _OutOfTests(BaseException):
    """Passes through a port's `except Exception`."""


class PythonEngine:
    """Counting and tracing wrap the problem, so that the procedure knows nothing of them."""

    def __init__(self, problem: Problem, procedure: Procedure, settings: Settings) -> None:
        function = procedure.load()
        if function is None:
            raise Error(f"{procedure.id} is in Prolog only: use the prolog engine")
        self.goal_tests: list[State] = []
        self.draws: list[int] = []
        self.files: tuple[Path, ...] = (procedure.python_file,) if procedure.python_file else ()
        self._procedure, self._settings = procedure, settings
        self._tally, counted = _counter(
            settings.limits, self.goal_tests if settings.trace else None
        )
        view = _view(problem, procedure, counted)
        view = settings.watcher.wrap(view) if settings.watcher else view
        self._answers: Iterator[Any] = function(view, **_options(procedure, settings))

    @property
    def tests(self) -> int:
        return self._tally()

    def next_answer(self) -> Answer | None:
        watcher = self._settings.watcher
        token = watching.watcher.set(watcher)
        try:
            for answer in self._answers:
                return answer if self._procedure.counts else (answer, None)
            return None
        except _OutOfTests:
            raise self._settings.limits.too_many_tests() from None
        except RecursionError as error:
            raise LimitReached(
                "Python's stack is full: is a recursion endless?", "memory"
            ) from error
        finally:
            watching.watcher.reset(token)

    def catch_up(self) -> None:
        """The counts are always current."""

    def close(self) -> None:
        self._answers = iter(())


Step = Callable[[State], Any]


def _counter(
    limits: Limits, trace: list[State] | None
) -> tuple[Callable[[], int], Callable[[Step], Step]]:
    """A tally, and a decorator whose functions all add to it."""
    tests, most = 0, limits.max_tests

    def counted(step: Step) -> Step:
        if trace is not None:
            step = _traced(step, trace)

        def count(state: State) -> Any:
            nonlocal tests
            if tests >= most:
                raise _OutOfTests
            tests += 1
            return step(state)

        return count

    return lambda: tests, counted


def _traced(step: Step, trace: list[State]) -> Step:
    def note(state: State) -> Any:
        trace.append(state)
        return step(state)

    return note


def _view(problem: Problem, procedure: Procedure, counted: Callable[[Step], Step]) -> Any:
    if procedure.counts_expansions:
        forward, backward = counted(problem.successors), counted(problem.predecessors)
        return problem.replace(successors=forward, predecessors=backward)
    if procedure.plain:
        return problem.replace(is_goal=counted(problem.is_goal))
    relations = problem.relations()
    return relations._replace(estado_final=counted(relations.estado_final))


def _options(procedure: Procedure, settings: Settings) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if settings.bound is not None:
        options["bound"] = settings.bound
    if "random" in procedure.options:
        options["random"] = _drawing(settings.draws or (), settings.seed)
    return options


def _drawing(draws: Iterable[int], seed: int | None) -> Callable[[int], int]:
    from random import Random

    given, own = iter(draws), Random(seed).randrange
    return lambda below: own(below) if (draw := next(given, None)) is None else draw
