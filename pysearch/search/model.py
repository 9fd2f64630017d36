"""One problem, ready for either engine."""

import os
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from pysearch.catalog import PROLOG_DIR, Entry, find_problem
from pysearch.errors import Error, ProblemError
from pysearch.problem import Problem, State
from pysearch.search.engine import Engine
from pysearch.search.limits import Limits
from pysearch.search.python_files import defined_in
from pysearch.search.resolve import existing
from pysearch.search.retarget import as_state, check_ends, is_foreign, retarget
from pysearch.solution import text
from pysearch.swi.model.database import Database
from pysearch.swi.model.problem import PrologProblem, Untouched
from pysearch.swi.model.procedures import Library
from pysearch.swi.model.serving import AsNumbers, AsTerms, serve

ProblemLike = str | os.PathLike[str] | Problem


class Model:
    """An id, a `.pl` or `.py` file, or a `Problem`. SWI-Prolog is started only if it is needed.

    The worker is this problem's alone, so nothing of one file survives into the next.
    """

    def __init__(
        self,
        problem: ProblemLike,
        start: State = None,
        goal: State = None,
        prolog_dir: str | os.PathLike[str] | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.limits = limits or Limits()
        self.replacements = _prolog_files_in(prolog_dir) if prolog_dir else {}
        self.file: Path | None = None  # the user's own
        self.python_file: Path | None = None
        self.prolog_file: Path | None = None
        self.searching: Engine | None = None  # A worker counts for one search at a time.
        self._source: str | None = None
        self._loaded = False
        self._ends = start, goal
        try:
            self.problem = self._open(problem)
        except BaseException:
            self.close()
            raise
        self.name = self.problem.name

    @cached_property
    def database(self) -> Database:
        return Database(self.limits.memory)

    @cached_property
    def library(self) -> Library:
        return Library(self.database, self.replacements, _our_files())

    def become(self, problem: Problem, source: str) -> None:
        """Change to a problem given in both languages, keeping the worker. `source` is facts."""
        self.problem, self.name, self._source, self._loaded = problem, problem.name, source, False

    def for_prolog(self, any_states: bool) -> Callable[[State], State] | None:
        """Put the problem in the database. If states change on the way, returns the way back."""
        library = self.library  # It redirects the problem's siblings too.
        if self._source is None and self.prolog_file is None:
            states = AsNumbers() if any_states else AsTerms()
            serve(library.database, self.problem, states)
            return states.back
        if not self._loaded and self._source is not None:
            library.database.load_text(self._source)
        elif not self._loaded and self.prolog_file is not None:
            library.database.load_file(self.prolog_file, *self._ends, self.limits.timeout)
        self._loaded = True
        return None

    def seen_by(self, engine: str) -> Problem:
        """The problem that an engine searches: a file from `prolog_dir` may differ from ours."""
        replaced = self.file is None and self.prolog_file in self.replacements.values()
        if isinstance(self.problem, PrologProblem):
            self.database.restore()
        elif engine == "prolog" and replaced:
            self.for_prolog(any_states=False)
            self.database.restore()
            return PrologProblem(self.database, self.name, self.limits.timeout)
        return self.problem

    def untouched(self, problem: Problem) -> Problem:
        """`problem` without what the search under way has asserted in it."""
        if isinstance(problem, PrologProblem) and self.database.has_changed():
            return Untouched(self.database, self.name, self.limits.timeout)
        return problem

    def file_for(self, engine: str) -> Path | None:
        """The file that an engine takes the problem from: one in its own language, if any."""
        if engine == "prolog":
            return self.prolog_file or self.python_file
        return self.python_file or self.prolog_file

    def in_place_of(self, file: Path) -> Path:
        """The file from `prolog_dir` that stands in for one of ours, or else the file itself."""
        if PROLOG_DIR not in file.parents:
            return file
        return self.replacements.get(file.stem.lower(), file)

    def close(self) -> None:
        if "database" in vars(self):
            self.database.prolog.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _open(self, problem: ProblemLike) -> Problem:
        if isinstance(problem, Problem):
            return self._retarget(problem)
        if not isinstance(problem, str | os.PathLike):
            raise ProblemError(f"a problem is an id, a file or a Problem, not {problem!r}")
        suffix = Path(problem).suffix.lower()
        if not suffix:
            return self._open_ours(find_problem(os.fspath(problem)))
        self.file = existing(problem)
        return self._open_python(self.file) if suffix == ".py" else self._open_prolog(self.file)

    def _retarget(self, problem: Problem) -> Problem:
        start, goal = self._ends
        self._ends = as_state(start, problem.initial), as_state(goal, problem.initial)
        return retarget(problem, *self._ends)

    def _open_ours(self, entry: Entry) -> Problem:
        usual = entry.load()
        self.python_file = entry.python_file
        self.prolog_file = entry.prolog_file and self.in_place_of(entry.prolog_file)
        problem, (start, _) = self._retarget(usual), self._ends
        if start is not None and is_foreign(start, problem, usual.initial):
            like = text(usual.initial)
            raise ProblemError(f"{text(start)} is not a state of {entry.id}, as {like} is")
        return problem

    def _open_python(self, file: Path) -> Problem:
        self.python_file = file
        problem = defined_in(file, "problem", self.limits)
        if not isinstance(problem, Problem):
            raise ProblemError("`problem` must be a pysearch.Problem", file=str(file))
        named = problem.replace(name=file.name) if problem.name == "problem" else problem
        return self._retarget(named)

    def _open_prolog(self, file: Path) -> Problem:
        self.prolog_file = file
        self._ends = as_state(self._ends[0]), as_state(self._ends[1])
        check_ends(*self._ends)
        self.for_prolog(any_states=False)
        return PrologProblem(self.database, file.name, self.limits.timeout)


@cache
def _our_files() -> dict[str, Path]:
    return _prolog_files_in(PROLOG_DIR)


def _prolog_files_in(folder: str | os.PathLike[str]) -> dict[str, Path]:
    """By lower-case stem. Of two with one name, the one nearer the top wins."""
    root = Path(os.path.abspath(os.path.expanduser(folder)))
    if not root.is_dir():
        raise Error("there is no such folder", file=os.fspath(folder))
    files = sorted(root.rglob("*.[pP][lL]"), key=lambda file: (len(file.parts), file), reverse=True)
    return {file.stem.lower(): file for file in files}
