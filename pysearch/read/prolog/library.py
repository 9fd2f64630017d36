"""The Prolog procedures that a worker has loaded."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from pysearch.catalog import PROLOG_DIR, Procedure
from pysearch.errors import Error
from pysearch.messages import prolog_files as say
from pysearch.options import Options
from pysearch.read.prolog.conventions import FORMS, candidates
from pysearch.read.prolog.database import Database
from pysearch.spelling import unaccented
from pysearch.terms import Compound, term, writeq

_COURSE_ENDS = [("estado_inicial", 1), ("estado_final", 1), ("inicial", 1), ("meta", 1)]


class Loaded(NamedTuple):
    """The goal that runs a procedure, and the files that make it up, its own first."""

    goal: str
    entry: str | None  # the goal as a user is told of it; None for ours
    files: tuple[Path, ...]


class Library:
    """Loads procedures beside the problem in `database`. Files in `prolog_dir` replace ours."""

    def __init__(self, options: Options) -> None:
        self.database = Database(options)
        self._modules: dict[Path, str] = {}
        self._loaded: dict[Procedure, Loaded] = {}

    def in_place_of(self, file: Path) -> Path:
        """The file from `prolog_dir` that stands in for one of ours, or else the file itself."""
        replacement = self.database.replacements.get(file.stem.lower())
        return replacement if replacement and PROLOG_DIR in file.parents else file

    def load(self, procedure: Procedure) -> Loaded:
        if procedure not in self._loaded:
            assert procedure.prolog_file
            file = self.in_place_of(procedure.prolog_file)
            module = self._module_of(file)
            goal = procedure.prolog_goal or self._entry(procedure, file, module)
            self._loaded[procedure] = Loaded(
                f"{writeq(module)}:({goal})",
                goal if procedure.is_users else None,
                self._with_siblings(file),
            )
        return self._loaded[procedure]

    def _module_of(self, file: Path) -> str:
        if file not in self._modules:
            prolog, module = self.database.prolog, f"procedure_{len(self._modules)}"
            if prolog.once("pysearch_files:taken(F, M)", F=str(file), M=module) is None:
                prolog.consult(file, module=module, timeout=prolog.timeout)
            else:
                prolog.once("pysearch_files:load_copy(F, M)", F=str(file), M=module)
            home = self.database.ask("home(F, Default, M)", F=str(file), Default=module)[0]["M"]
            for loaded in (home, "b_operadores"):
                prolog.once("pysearch_model:adapt_operators(M)", M=loaded)
            self._set_example_aside(home)
            self._modules[file] = home
        return self._modules[file]

    def _entry(self, procedure: Procedure, file: Path, module: str) -> str:
        """The predicate that was named, or that has the course's name, or else the only one."""
        defined, course = self.database.defined(module), procedure.port_of
        if name := procedure.prolog_entry:
            if (name, 1) not in defined:
                raise Error(say.NO_SUCH_ENTRY(name=name), file=str(file))
            return f"{writeq(name)}(Answer)"
        if course and (goal := _entry_like(course, defined)):
            return goal
        example = self._example(module)
        found = [row["N"] for row in self.database.ask("entry(M, N)", M=module)]
        found = [name for name in found if (name, 1) not in example]
        if len(found) == 1:
            return f"{writeq(found[0])}(Answer)"
        choices = ", ".join(f"{file.name}:{name}" for name in sorted(found))
        raise Error(
            say.SEVERAL_ENTRIES(choices=choices) if found else say.NO_ENTRY(), file=str(file)
        )

    def _example(self, module: str) -> list[tuple[str, int]]:
        """The predicates of a problem that the procedure's file holds or loads, if any."""
        defined = self.database.defined(module)
        parts = {part: candidates(part, defined) for part in FORMS}
        if not (parts["goal"] and parts["moves"]):
            return [indicator for indicator in _COURSE_ENDS if indicator in defined]
        parts["start"] = parts["start"][:1]  # Beside estado_inicial/1, start/1 may be the entry.
        operators = [("operador", 1)] if ("aplica", 3) in defined else []
        return [form.indicator for forms in parts.values() for form in forms] + operators

    def _set_example_aside(self, module: str) -> None:
        for name, arity in self._example(module):
            goal = "pysearch_model:redirect(M, Name, Arity, Ours)"
            self.database.prolog.once(goal, M=module, Name=name, Arity=arity, Ours=unaccented(name))

    def _with_siblings(self, main: Path) -> tuple[Path, ...]:
        files = [main]
        for file in files:
            rows = self.database.prolog.all("pysearch_files:loads(F, S)", F=str(file))
            siblings = {Path(row["S"]) for row in rows}
            files += sorted(siblings.difference(files))
        return tuple(files)


def _entry_like(course: Procedure, defined: Collection[tuple[str, int]]) -> str | None:
    """The goal for a file that uses the course's own name for its entry."""
    entry = _last_goal(term(course.prolog_goal or ""))
    as_the_course = course.prolog_goal if (entry.name, len(entry.args)) in defined else None
    # In busca_ni(2, ...) the first argument chooses the search, so busca_ni/1 gives no answer.
    takes_a_choice = isinstance(entry.args[0], int | str) or "bound" in course.options
    if as_the_course and takes_a_choice:
        return as_the_course
    names = [name for name in (entry.name, course.id.partition("/")[2]) if (name, 1) in defined]
    return f"{writeq(names[0])}(Answer)" if names else as_the_course


def _last_goal(goal: Any) -> Compound:
    return _last_goal(goal.args[1]) if goal.name == "," else goal
