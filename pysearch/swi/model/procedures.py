"""The Prolog procedures that a worker has loaded."""

from pathlib import Path
from typing import NamedTuple

from pysearch.errors import Error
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
                f"forall(lists:member([_N, _F], Files), assertz(pysearch_model:{table}(_N, _F)))",
                Files=[(name, str(file)) for name, file in files.items()],
            )

    def load(self, file: Path, timeout: float) -> Loaded:
        if file not in self._loaded:
            prolog, module = self.database.prolog, f"procedure_{len(self._loaded)}"
            prolog.consult(file, module=module, timeout=timeout)
            prolog.once("pysearch_model:adapt_operators")
            home = self.database.ask("home(F, Default, M)", F=str(file), Default=module)[0]["M"]
            self._loaded[file] = Loaded(home, self._with_siblings(file))
        return self._loaded[file]

    def entry_goal(self, loaded: Loaded, name: str | None) -> str:
        """The goal that runs a user's procedure: `name`, or else its file's only entry point."""
        file = loaded.files[0]
        if name is None:
            found = [row["N"] for row in self.database.ask("entry(M, N)", M=loaded.module)]
        else:
            found = [
                name for _ in self.database.ask("defined(M, N, 1, _)", M=loaded.module, N=name)
            ]
        if len(found) == 1:
            return f"{writeq(found[0])}(Answer)"
        if not found:
            wanted = f"{name}/1" if name else "predicate of one argument, the answer, to call"
            raise Error(f"it has no {wanted}", file=str(file))
        choices = " or ".join(f"{file.name}:{entry}" for entry in sorted(found))
        raise Error(f"it has several entry points: say {choices}", file=str(file))

    def _with_siblings(self, main: Path) -> tuple[Path, ...]:
        files = [main]
        for file in files:
            siblings = {Path(row["S"]) for row in self.database.ask("loads(F, S)", F=str(file))}
            files += sorted(siblings.difference(files))
        return tuple(files)
