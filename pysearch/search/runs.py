"""A search under way, and the record of one that has stopped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from pysearch.catalog import Procedure
from pysearch.errors import Error, LimitReached
from pysearch.problem import State
from pysearch.search.answers import describe
from pysearch.search.engine import Engine, Settings, require
from pysearch.search.limits import Budget
from pysearch.search.mistakes import check_start, explained
from pysearch.search.model import Model
from pysearch.search.prolog_engine import PrologEngine
from pysearch.search.python_engine import PythonEngine
from pysearch.search.resolve import ProcedureLike, resolve_procedure
from pysearch.solution import Solution, text
from pysearch.terms import identical

End = Literal["more", "exhausted", "limit", "error"]


@dataclass(frozen=True)
class Run:
    """What a search did. `end` is "more" if it stopped at the number of answers asked for."""

    problem: str
    procedure: Procedure
    engine: str
    answers: Sequence[Solution]
    tests: int
    tests_at: Sequence[int]  # the goal tests made when each answer came
    goal_tests: Sequence[State]  # empty unless traced
    end: End
    stopped_by: BaseException | None
    seconds: float
    draws: Sequence[int]
    files: tuple[Path, ...]  # the procedure's files that really ran, its own first
    problem_file: Path | None

    def as_json(self, trace: bool = False) -> dict[str, Any]:
        """With terms as `writeq` text."""
        data = {"answers": [*map(str, self.answers)], "tests": self.tests, "end": self.end}
        if trace:
            data["goal_tests"] = [text(state) for state in self.goal_tests]
        if self.stopped_by is not None:
            data["reason"] = str(self.stopped_by)
        files = [self.problem_file, *self.files]
        return data | {
            "costs": [_json_number(answer.cost) for answer in self.answers],
            "files": [str(file) for file in files if file],
        }


class Search:
    """A lazy iterator over solutions: `next` is Prolog's `;`. It takes the fields of `Settings`."""

    def __init__(
        self, model: Model, procedure: ProcedureLike, engine: str = "python", **settings: Any
    ) -> None:
        self.model, self.engine = model, engine
        self.procedure = resolve_procedure(procedure, model.limits)
        settings.setdefault("limits", model.limits)
        self.settings = Settings(**settings)
        self._problem = model.seen_by(engine)
        self._check()
        self._budget = Budget(self.settings.limits)
        self._starts = list(self._problem.starts)
        self._engine: Engine = (
            PrologEngine(model, self.procedure, self.settings)
            if engine == "prolog"
            else PythonEngine(model.problem, self.procedure, self.settings)
        )
        self._over = False

    @property
    def tests(self) -> int:
        return self._engine.tests

    @property
    def goal_tests(self) -> list[State]:
        return self._engine.goal_tests

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Solution:
        if self._over:
            raise StopIteration
        solution = None
        try:
            solution = self._budget.spend(self._advance)
        except TypeError as error:
            if mistake := explained(error):
                raise mistake from error
            raise
        finally:
            self._engine.catch_up()
            if solution is None:
                self.close()
        if solution is None:
            raise StopIteration
        return solution

    def collect(self, n: int = 1, found: Callable[[Solution], object] = id) -> Run:
        """Up to `n` answers, each passed to `found`. A limit or an error ends up in the `Run`."""
        if n < 1:
            raise Error(f"the number of answers must be 1 or more, not {n}")
        answers: list[Solution] = []
        tests_at: list[int] = []
        end: End = "more"
        stopped_by: BaseException | None = None
        try:
            while len(answers) < n:
                answers.append(next(self))
                tests_at.append(self.tests)
                found(answers[-1])
        except StopIteration:
            end = "exhausted"
        except BrokenPipeError:
            raise  # Nobody is reading the answers.
        except (Exception, SystemExit) as error:
            end, stopped_by = "limit" if isinstance(error, LimitReached) else "error", error
        self.close()
        return Run(
            problem=self.model.name,
            procedure=self.procedure,
            engine=self.engine,
            answers=answers,
            tests=self.tests,
            tests_at=tests_at,
            goal_tests=self.goal_tests,
            end=end,
            stopped_by=stopped_by,
            seconds=self._budget.seconds,
            draws=self._engine.draws,
            files=self._engine.files,
            problem_file=self.model.file_for(self.engine),
        )

    def close(self) -> None:
        self._over = True
        self._engine.close()

    def _advance(self) -> Solution | None:
        if (found := self._engine.next_answer()) is None:
            return None
        problem = self.model.untouched(self._problem)
        solution = describe(problem, self._starts, self.procedure, *found)
        if self.procedure.gives == "actions" and solution.cost is not None:
            while not identical(self._starts.pop(0), solution.states[0]):
                pass  # Each start gives at most one plan.
        return solution

    def _check(self) -> None:
        procedure, bound = self.procedure, self.settings.bound
        if self.engine not in ("python", "prolog"):
            raise Error(f"the engine is python or prolog, not {self.engine}")
        if bound is not None and "bound" not in procedure.options:
            raise Error(f"{procedure.id} takes no bound")
        if bound is not None and bound < 0:
            raise Error(f"the bound must be 0 or more, not {bound}")
        require(procedure, self.model.name, self._problem.missing)
        for start in self._problem.starts:
            check_start(start, procedure)


def _json_number(number: Any) -> Any:
    """JSON has neither rationals nor infinity."""
    fits = number is None or (isinstance(number, int | float) and abs(number) < 1e308)
    return number if fits else text(number)
