"""A worker with one problem in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from pysearch.errors import Error, LimitReached, ProblemError, PrologError
from pysearch.messages import Message, problems
from pysearch.messages import prolog_files as say
from pysearch.options import Options
from pysearch.problem import MISSING, Part, State
from pysearch.read.prolog.adapters import adapters
from pysearch.read.prolog.asking import offering
from pysearch.read.prolog.by_name import Names
from pysearch.read.prolog.folders import our_files, prolog_files_in
from pysearch.read.prolog.parts import Arguments, Parts
from pysearch.swi import Prolog
from pysearch.swi.sources import read_source
from pysearch.terms import Compound, writeq

_MOST_MEMORY = 2**46  # SWI-Prolog needs a number, even for no limit.
_TEXT = "<problem>"
_OUR_MODULES = re.compile(r"\b(problem|procedure_\d+):")


class Database:
    """Loads a problem, finds its parts, and shows them to procedures under the usual names.

    SWI-Prolog starts when it is first needed.
    """

    def __init__(self, options: Options) -> None:
        self.parts = Parts()
        self.missing: dict[Part, Message | str] = {}
        self.file: str | None = None
        self.seed = "random" if options.seed is None else options.seed
        self.replacements = prolog_files_in(options.prolog_dir) if options.prolog_dir else {}
        self.memory = int(min(options.memory, _MOST_MEMORY))
        self._options = options
        self.search: object = None  # the one under way, as a worker counts for one at a time
        self._home = "problem"
        self._text = self._adapters = ""

    @cached_property
    def prolog(self) -> Prolog:
        options = self._options
        prolog = Prolog(memory=self.memory, timeout=options.timeout, input=False)
        for name in ("watch.pl", "model.pl", "inspect.pl", "state.pl", "files.pl"):
            prolog.consult(Path(__file__).with_name(name))
        for table, files in (("replacement", self.replacements), ("ours", our_files())):
            prolog.once(
                f"forall(lists:member([_N, _F], Files), assertz(pysearch_files:{table}(_N, _F)))",
                Files=[(name, prolog.name_of(file)) for name, file in files.items()],
            )
        return prolog

    def close(self) -> None:
        if "prolog" in vars(self):
            self.prolog.close()

    def read_file(self, path: Path, start: State, goal: State) -> None:
        """Load a user's file, and find its parts by evidence.

        `start` and `goal` replace the file's own, unless they are None.
        """
        from pysearch.read.prolog.evidence import load_faults, reader
        from pysearch.read.prolog.evidence.survey import Survey

        with load_faults.noted(self.prolog) as faults:
            self._consult(path)
        with self._in_the_file(), self.explaining(self.file):
            survey = Survey(self.prolog, self._home, read_source(path))
            read = partial(reader.read, survey, self._options, start, goal)
            self._adopt(load_faults.despite(faults, survey, read))
        self.prolog.once("pysearch_state:remember")

    def load_file(self, path: Path, start: State, goal: State) -> None:
        """Load a course's file, once. It was written to the conventions."""
        if self.file is None:
            self._consult(path)
            self._adopt(self._by_name(start, goal))
            self.prolog.once("pysearch_state:remember")

    def restore(self) -> None:
        """Undo what searches have asserted, retracted, recorded and counted."""
        self.prolog.once("pysearch_state:restore")

    def load_text(self, source: str) -> None:
        """Load a problem in place of the last text."""
        if source != self._text:
            if not self._text:
                self.ask("index_large_predicates_only")
            self.ask("forget_asserted(problem)")
            self.prolog.consult_text(source, name=_TEXT, module="problem")
            self._adopt(self._by_name(None, None))
            self._text = source

    def ask(self, goal: str, **values: Any) -> list[dict[str, Any]]:
        """The answers of a goal of inspect.pl."""
        return self.prolog.all(f"pysearch_inspect:{goal}", **values)

    def defined(self, module: str) -> dict[tuple[str, int], int]:
        """Each predicate of a module, and the number of its clauses."""
        rows = self.ask("defined(M, Name, Arity, Clauses)", M=module)
        return {(row["Name"], row["Arity"]): row["Clauses"] for row in rows}

    def drawing(self) -> str | None:
        """The problem whose pictures the file borrows, with a fact `pysearch_draw(hanoi)`."""
        goal = "current_predicate(M:pysearch_draw/1), M:pysearch_draw(Name)"
        row = self.prolog.once(goal, M=self._home)
        return str(row["Name"]) if row else None

    @contextmanager
    def explaining(self, suspect: str | None) -> Iterator[None]:
        """Reword Prolog's errors for the user. One that names no file is blamed on `suspect`."""
        try:
            yield
        except LimitReached as error:
            limits = self._options.limits()
            ours = {"time": limits.too_long, "memory": limits.too_large}.get(error.limit)
            error.message = ours().message if ours else error.message
            raise
        except PrologError as error:
            match error.term:
                case Compound("pysearch_not_ground", (state,)):
                    raise NotGround(state, self.file, self.parts.grounding) from None
                case Compound("pysearch_not_a_number", (value,)):
                    message = say.NOT_A_NUMBER(value=writeq(value))
                    raise ProblemError(message, file=self.file) from None
            error.message = _OUR_MODULES.sub("", error.message)
            error.file = error.file or suspect
            raise

    def _consult(self, path: Path) -> None:
        self.file = str(path)
        self.prolog.once("set_random(seed(Seed))", Seed=self.seed)
        with self.explaining(self.file):
            self.prolog.consult(path, module="problem", timeout=self._options.timeout)
        name = self.prolog.name_of(path)
        self._home = self.ask("home(F, problem, M)", F=name)[0]["M"]
        self.prolog.once(
            "pysearch_inspect:unlink(M), assertz(pysearch_files:problem(F))", M=self._home, F=name
        )

    def _by_name(self, start: State, goal: State) -> Parts:
        with self._in_the_file():
            return Names(self.prolog, self._home, self.defined(self._home)).read(start, goal)

    @contextmanager
    def _in_the_file(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            error.file = error.file or self.file
            raise

    def _adopt(self, parts: Parts) -> None:
        self.parts = parts
        lacking = {part: why for part, why in MISSING.items() if part not in parts.calls}
        self.missing = lacking | parts.missing
        if parts.lists_goals:
            del self.missing["goals"]
        text = adapters(parts, writeq(self._home))
        if text != self._adapters:
            self.prolog.consult_text(text, name="<adapters>", module="pysearch_model")
            self._adapters = text


class NotGround(ProblemError):
    """A start or a successor that holds a variable."""

    def __init__(
        self, state: State, file: str | None = None, remedies: list[Arguments] | None = None
    ) -> None:
        message = problems.NOT_GROUND(state=writeq(state))
        if remedies is not None:
            lines = [
                say.OPEN_STATE(state=writeq(state)),
                *([offering(remedies)] if remedies else []),
            ]
            message, self.suggestions = "\n".join(lines), remedies
        super().__init__(message, file=file)
        self.state = state
