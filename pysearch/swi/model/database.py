"""A worker with one problem in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pysearch.errors import Error, ProblemError, PrologError
from pysearch.problem import MISSING, Part, State
from pysearch.swi import Prolog
from pysearch.swi.model.adapters import adapters
from pysearch.swi.model.conventions import CHOICE, FORMS, Form, absent, candidates, choose
from pysearch.terms import Compound, writeq

_REQUIRED = ("start", "goal", "moves")
_TEXT = "<problem>"
_OUR_MODULES = re.compile(r"\b(problem|procedure_\d+):")


class Database:
    """Loads a problem, finds its parts, and shows them to procedures under the usual names."""

    def __init__(self, memory: int) -> None:
        self.prolog = Prolog(memory=memory)
        self.parts: dict[str, Form] = {}
        self.missing: dict[Part, str] = {}
        self.file: str | None = None
        self._home = "problem"
        self._adapters = ""
        self._ready = False

    def prepare(self) -> None:
        """Wait for the worker, which has been starting since this object was made."""
        if not self._ready:
            for name in ("model.pl", "inspect.pl", "state.pl", "files.pl"):
                self.prolog.consult(Path(__file__).with_name(name))
            self._ready = True

    def load_file(self, path: Path, start: State, goal: State, timeout: float) -> None:
        """`start` and `goal` replace the file's own, unless they are None."""
        self.prepare()
        self.file = str(path)
        with self.explaining(self.file):
            self.prolog.consult(path, module="problem", timeout=timeout)
        self._home = self.ask("home(F, problem, M)", F=self.file)[0]["M"]
        self.prolog.once(
            "pysearch_inspect:unlink(M), assertz(pysearch_files:problem(F))",
            M=self._home,
            F=self.file,
        )
        self._recognise(start, goal)
        self.prolog.once("pysearch_state:remember(M)", M=self._home)

    def restore(self) -> None:
        """Undo what searches have asserted and retracted in the file's predicates."""
        self.prolog.once("pysearch_state:restore")

    def has_changed(self) -> bool:
        return self.prolog.once("pysearch_state:changed(_)") is not None

    def load_text(self, source: str) -> None:
        """Load a problem in place of the last text."""
        self.prepare()
        self.ask("forget_asserted(problem)")
        self.prolog.consult_text(source, name=_TEXT, module="problem")
        self._recognise(None, None)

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
        """Name the faults that the adapters throw. An error with no place is put in `suspect`."""
        try:
            yield
        except PrologError as error:
            match error.term:
                case Compound("pysearch_not_ground", (state,)):
                    raise NotGround(state, self.file) from None
                case Compound("pysearch_not_a_number", (value,)):
                    message = f"a cost or a heuristic value is not a number: {writeq(value)}"
                    raise ProblemError(message, file=self.file) from None
            error.message = _OUR_MODULES.sub("", error.message)
            error.file = error.file or suspect
            raise

    def _recognise(self, start: State, goal: State) -> None:
        try:
            self.parts = self._find_parts({"start": start, "goal": goal})
        except Error as error:
            error.file = error.file or self.file
            raise
        self.missing = {part: why for part, why in MISSING.items() if part not in self.parts}
        if goal is not None and "heuristic" in self.parts and not self._heuristic_follows():
            del self.parts["heuristic"]
            self.missing["heuristic"] = (
                f"its heuristic cannot follow a new goal: it never asks {self.parts['goal']} for it"
            )
        if self._is_facts(self.parts["goal"]):
            del self.missing["goals"]
        text = adapters(self.parts, writeq(self._home))
        if text != self._adapters:
            self.prolog.consult_text(text, name="<adapters>", module="pysearch_model")
            self._adapters = text

    def _find_parts(self, given: dict[str, State]) -> dict[str, Form]:
        clauses = self.defined(self._home)
        chosen = self._chosen() if (CHOICE, 1) in clauses else []
        parts: dict[str, Form] = {}
        for part in FORMS:
            rivals = candidates(part, clauses)
            rivals = [form for form in rivals if clauses[form.indicator]] or rivals[:1]
            if given.get(part) is not None:
                for form in rivals or FORMS[part][:1]:
                    self._redefine(form, given[part])
                    parts.setdefault(part, form)
            elif rivals:
                parts[part] = choose(part, rivals, chosen, self._calls)
            elif part in _REQUIRED:
                raise absent(part, clauses)
        return self._implied_by(parts["moves"], candidates("moves", clauses)) | parts

    def _implied_by(self, moves: Form, others: list[Form]) -> dict[str, Form]:
        """Moves may carry their cost, and moves that are plain facts can be asked backwards."""
        parts = {}
        for form in others:
            if "C" in form.arguments and (form == moves or self._calls(moves, form)):
                parts["cost"] = form
        if moves.name != "aplica" and self._is_facts(moves):
            parts["predecessors"] = moves
        return parts

    def _chosen(self) -> list[tuple[str, int]]:
        rows = self.prolog.all(f"M:{CHOICE}(Name/Arity)", M=self._home)
        return [(row["Name"], row["Arity"]) for row in rows]

    def _calls(self, caller: Form, callee: Form, how: str = "any") -> bool:
        values = {"M": self._home, "A": caller.indicator, "B": callee.indicator, "How": how}
        return bool(self.ask("calls(M, A, B, How)", **values))

    def _heuristic_follows(self) -> bool:
        goals = candidates("goal", self.defined(self._home))
        return any(self._calls(self.parts["heuristic"], goal, "asks") for goal in goals)

    def _is_facts(self, form: Form) -> bool:
        return bool(self.ask("ground_facts(M, P)", M=self._home, P=form.indicator))

    def _redefine(self, form: Form, state: State) -> None:
        self.prolog.once(
            "functor(_Head, Name, 1), dynamic(M:Name/1), retractall(M:_Head), assertz(M:Fact)",
            M=self._home,
            Name=form.name,
            Fact=Compound(form.name, (state,)),
        )


class NotGround(ProblemError):
    """A start or a successor that holds a variable."""

    def __init__(self, state: State, file: str | None = None) -> None:
        super().__init__(f"the state {writeq(state)} is not ground: it has a variable", file=file)
        self.state = state
