"""A worker with one problem in it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from pysearch.errors import Error, LimitReached, ProblemError, PrologError
from pysearch.messages import problems
from pysearch.messages import prolog_files as say
from pysearch.options import Options
from pysearch.problem import MISSING, Part, State
from pysearch.read.prolog.adapters import adapters
from pysearch.read.prolog.conventions import CHOICE, FORMS, Form, absent, candidates, choose
from pysearch.read.prolog.folders import our_files, prolog_files_in
from pysearch.swi import Prolog
from pysearch.terms import Compound, writeq

_REQUIRED = ("start", "goal", "moves")
_MOST_MEMORY = 2**46  # SWI-Prolog needs a number, even for no limit.
_TEXT = "<problem>"
_OUR_MODULES = re.compile(r"\b(problem|procedure_\d+):")


class Database:
    """Loads a problem, finds its parts, and shows them to procedures under the usual names.

    SWI-Prolog starts when it is first needed.
    """

    def __init__(self, options: Options) -> None:
        self.parts: dict[str, Form] = {}
        self.missing: dict[Part, str] = {}
        self.file: str | None = None
        self.seed = "random" if options.seed is None else options.seed
        self.replacements = prolog_files_in(options.prolog_dir) if options.prolog_dir else {}
        self._options = options
        self.search: object = None  # the one under way, as a worker counts for one at a time
        self._home = "problem"
        self._text = self._adapters = ""

    @cached_property
    def prolog(self) -> Prolog:
        options = self._options
        prolog = Prolog(memory=int(min(options.memory, _MOST_MEMORY)), timeout=options.timeout)
        for name in ("watch.pl", "model.pl", "inspect.pl", "state.pl", "files.pl"):
            prolog.consult(Path(__file__).with_name(name))
        for table, files in (("replacement", self.replacements), ("ours", our_files())):
            prolog.once(
                f"forall(lists:member([_N, _F], Files), assertz(pysearch_files:{table}(_N, _F)))",
                Files=[(name, str(file)) for name, file in files.items()],
            )
        return prolog

    def close(self) -> None:
        if "prolog" in vars(self):
            self.prolog.close()

    def load_file(self, path: Path, start: State, goal: State) -> None:
        """Load it, once. `start` and `goal` replace the file's own, unless they are None."""
        if self.file is not None:
            return
        self.file = str(path)
        self.prolog.once("set_random(seed(Seed))", Seed=self.seed)
        with self.explaining(self.file):
            self.prolog.consult(path, module="problem", timeout=self._options.timeout)
        self._home = self.ask("home(F, problem, M)", F=self.file)[0]["M"]
        self.prolog.once(
            "pysearch_inspect:unlink(M), assertz(pysearch_files:problem(F))",
            M=self._home,
            F=self.file,
        )
        self._recognise(start, goal)
        self.prolog.once("pysearch_state:remember")

    def restore(self) -> None:
        """Undo what searches have asserted, retracted, recorded and counted."""
        self.prolog.once("pysearch_state:restore")

    def load_text(self, source: str) -> None:
        """Load a problem in place of the last text."""
        if source != self._text:
            self.ask("forget_asserted(problem)")
            self.prolog.consult_text(source, name=_TEXT, module="problem")
            self._recognise(None, None)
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
        """Put what goes wrong in a search's words. An error with no place is put in `suspect`."""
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
                    raise NotGround(state, self.file) from None
                case Compound("pysearch_not_a_number", (value,)):
                    message = say.NOT_A_NUMBER(value=writeq(value))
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
        self.missing = {part: why() for part, why in MISSING.items() if part not in self.parts}
        if goal is not None and "heuristic" in self.parts and not self._heuristic_follows():
            del self.parts["heuristic"]
            self.missing["heuristic"] = say.HEURISTIC_CANNOT_FOLLOW(goal=self.parts["goal"])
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
        super().__init__(problems.NOT_GROUND(state=writeq(state)), file=file)
        self.state = state
