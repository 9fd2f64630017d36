"""One problem, ready for either engine."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pysearch.problem import Part, Problem, State
from pysearch.read.prolog.legible import AsLegibleTerms
from pysearch.read.prolog.library import Library
from pysearch.read.prolog.problem import PrologProblem, has_effects
from pysearch.read.prolog.serving import AsNumbers, AsTerms, serve


class PrologSide(NamedTuple):
    """The problem that Prolog holds. `back` undoes any change made to states on their way there."""

    problem: Problem
    back: Callable[[State], State] | None = None


@dataclass(frozen=True)
class Model:
    """`problem` is what Python procedures search, and `library` is where Prolog ones run.

    Those get the problem from `prolog_file` or `prolog_text` or, with neither, by calling Python.
    """

    problem: Problem
    library: Library
    python_file: Path | None = None
    prolog_file: Path | None = None
    prolog_text: Callable[[], str] | None = None
    is_replaced: bool = False  # `prolog_file` is from `prolog_dir`, so it may be another problem
    start: State = None  # in place of those of `prolog_file`
    goal: State = None
    shows_states: bool = False  # somebody will read Prolog's, so they are not to be mere numbers

    @property
    def name(self) -> str:
        return self.problem.name

    @property
    def may_vary(self) -> bool:
        """Whether two searches might be told different things. Ours and pure Prolog never vary."""
        if isinstance(self.problem, PrologProblem):
            return has_effects(self.problem)
        return self.is_replaced or self.prolog_file is None

    def for_python(self, seed: int | None = None) -> Problem:
        """The problem for one search, as no other has touched it."""
        if not isinstance(self.problem, PrologProblem):
            return self.problem
        self.library.database.restore()
        return self.problem.for_one_search(seed)

    def for_prolog(self, any_states: bool = False) -> PrologSide:
        """Put the problem in the worker. With `any_states`, they need not be terms."""
        database = self.library.database
        database.restore()
        if self.prolog_text is not None:
            database.load_text(self.prolog_text())
            database.prolog.once("pysearch_state:remember")
        elif self.prolog_file is not None:
            database.load_file(self.prolog_file, self.start, self.goal)
        elif any_states and self.shows_states:
            legible = AsLegibleTerms()
            serve(database, self.problem.replace(names_moves=False), legible)
            return PrologSide(self.problem, legible.back)
        else:
            states = AsNumbers() if any_states else AsTerms()
            serve(database, self.problem, states)
            return PrologSide(self.problem, states.back)
        return PrologSide(PrologProblem(database, self.name) if self.is_replaced else self.problem)

    def lopsided(self, parts: Iterable[Part]) -> list[Part]:
        """Those of `parts` that only one language has, as when `prolog_dir` replaces our file."""
        if not self.is_replaced:
            return []
        in_prolog = self.for_prolog().problem.missing
        return [part for part in parts if (part in in_prolog) != (part in self.problem.missing)]

    def file_for(self, engine: str) -> Path | None:
        """The file that an engine takes the problem from: one in its own language, if any."""
        if engine == "prolog":
            return self.prolog_file or self.python_file
        return self.python_file or self.prolog_file
