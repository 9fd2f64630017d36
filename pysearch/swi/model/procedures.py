"""The Prolog procedures that a worker has loaded."""

from pathlib import Path
from typing import NamedTuple

from pysearch.errors import Error
from pysearch.spelling import unaccented
from pysearch.swi.model.conventions import FORMS, candidates
from pysearch.swi.model.database import Database
from pysearch.terms import writeq


class Loaded(NamedTuple):
    """A procedure's module, and the files that make it up, its own first."""

    module: str
    files: tuple[Path, ...]


class Library:
    """Loads each file once. `replacements` and `ours` map lower-case file stems to files."""

    def __init__(
        self, database: Database, replacements: dict[str, Path], ours: dict[str, Path]
    ) -> None:
        self.database = database
        self._loaded: dict[Path, Loaded] = {}
        database.prepare()
        for table, files in (("replacement", replacements), ("ours", ours)):
            database.prolog.once(
                f"forall(lists:member([_N, _F], Files), assertz(pysearch_files:{table}(_N, _F)))",
                Files=[(name, str(file)) for name, file in files.items()],
            )

    def load(self, file: Path, timeout: float) -> Loaded:
        if file not in self._loaded:
            prolog, module = self.database.prolog, f"procedure_{len(self._loaded)}"
            if prolog.once("pysearch_files:taken(F, M)", F=str(file), M=module) is None:
                prolog.consult(file, module=module, timeout=timeout)
            else:
                prolog.once("pysearch_files:load_copy(F, M)", timeout, F=str(file), M=module)
            prolog.once("pysearch_model:adapt_operators")
            home = self.database.ask("home(F, Default, M)", F=str(file), Default=module)[0]["M"]
            self._set_example_aside(home)
            self._loaded[file] = Loaded(home, self._with_siblings(file))
        return self._loaded[file]

    def entry_goal(self, loaded: Loaded, name: str | None) -> str:
        """The goal that runs a user's procedure: `name`, or else its file's only entry point."""
        file = loaded.files[0]
        if name is None:
            found = [row["N"] for row in self.database.ask("entry(M, N)", M=loaded.module)]
            example = self._example(loaded.module)
            found = [entry for entry in found if (entry, 1) not in example]
        else:
            found = [name] if (name, 1) in self.database.defined(loaded.module) else []
        if len(found) == 1:
            return f"{writeq(found[0])}(Answer)"
        if not found:
            wanted = f"{name}/1" if name else "predicate of one argument, the answer, to call"
            raise Error(f"it has no {wanted}", file=str(file))
        choices = " or ".join(f"{file.name}:{entry}" for entry in sorted(found))
        raise Error(f"it has several entry points: say {choices}", file=str(file))

    def _example(self, module: str) -> list[tuple[str, int]]:
        """The predicates of a whole problem that the procedure's file holds or loads, if any."""
        defined = self.database.defined(module)
        parts = {part: candidates(part, defined) for part in FORMS}
        if not (parts["goal"] and parts["moves"]):
            return []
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
