"""The Prolog procedures that a worker has loaded."""

from collections.abc import Iterable
from contextlib import closing, redirect_stderr, redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from pysearch.catalog import PROLOG_DIR, Procedure
from pysearch.errors import Error
from pysearch.messages import prolog_searches as say
from pysearch.options import Options
from pysearch.read.prolog.conversation import need
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.parts import Indicator
from pysearch.read.prolog.searches.entries import choose, stated_goal, variables
from pysearch.read.prolog.searches.examples import course_example
from pysearch.read.prolog.searches.ways import AttemptMark, Tie, WaysToCall, WayToCall
from pysearch.swi.sources import system_path
from pysearch.terms import writeq

_SECONDS_TO_TRY = 20.0  # only a backstop: attempts.pl counts inferences


class Loaded(NamedTuple):
    """The goal that runs a procedure, and the files that make it up, its own first."""

    goal: str
    entry: str | None  # the goal as a user is told of it; None for ours
    files: tuple[Path, ...]
    procedure: Procedure  # with what was learnt of it
    notes: tuple[str, ...] = ()


class Library:
    """Loads procedures beside the problem in `database`. Files in `prolog_dir` replace ours."""

    def __init__(self, options: Options) -> None:
        self.database = Database(options)
        self._options = options
        self._modules: dict[Path, str] = {}
        self._loaded: dict[Procedure, Loaded] = {}

    def in_place_of(self, file: Path) -> Path:
        """The file from `prolog_dir` that stands in for one of ours, or else the file itself."""
        replacement = self.database.replacements.get(file.stem.lower())
        return replacement if replacement and PROLOG_DIR in file.parents else file

    def load(self, procedure: Procedure) -> Loaded:
        """Only the first call loads a procedure. Later ones give what was learnt then."""
        if procedure not in self._loaded:
            assert procedure.prolog_file
            file = self.in_place_of(procedure.prolog_file)
            self.database.restore()
            try:
                loaded = self._load(procedure, file)
            except Error as error:
                error.file = error.file or str(file)
                raise
            self.database.prolog.once("pysearch_state:remember")
            self._loaded[procedure] = self._loaded[loaded.procedure] = loaded
        return self._loaded[procedure]

    def _load(self, procedure: Procedure, file: Path) -> Loaded:
        module = self._module_of(file)
        files = self._with_siblings(file)
        if procedure.prolog_goal:
            if PROLOG_DIR not in file.parents:
                self._tie(module, course_example(self._defined(module)))
            return Loaded(f"{writeq(module)}:({procedure.goal})", None, files, procedure)
        need(self.database, "searches/ties.pl")
        defined = self._defined(module)
        way = self._way(procedure, file, stated_goal(procedure, defined))
        by_name = [] if way.mark == AttemptMark.PATH else course_example(defined)
        ties = {tie.indicator: tie for tie in (*by_name, *way.ties)}
        self._tie(module, ties.values())
        own = ", ".join(f"{writeq(name)}/{n}" for name, n in ties if defined.get((name, n)))
        notes = (say.TIED(procedure=procedure.id, predicates=own),) if own else ()
        return Loaded(_goal(way, module), way.goal, files, _as_seen(procedure, way), notes)

    def _way(self, procedure: Procedure, file: Path, goal: str | None) -> WayToCall:
        """It is tried in another worker, so that the trials leave no trace in this one."""
        other = Library(
            self._options.but(seed=0, timeout=max(self._options.timeout, _SECONDS_TO_TRY))
        )
        with closing(other.database), redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            need(other.database, "searches/harmless.pl")
            other.database.prolog.consult(Path(__file__).parent / "searches/sample.pl")
            ways = WaysToCall(other.database, other._module_of(file))
            return choose(ways, goal, procedure.prolog_entry)

    def _module_of(self, file: Path) -> str:
        if file not in self._modules:
            prolog, module = self.database.prolog, f"procedure_{len(self._modules)}"
            name = prolog.name_of(file)
            if prolog.once("pysearch_files:taken(F, M)", F=name, M=module) is None:
                prolog.consult(file, module=module, timeout=prolog.timeout)
            else:
                prolog.once("pysearch_files:load_copy(F, M)", F=name, M=module)
            home = self.database.ask("home(F, Default, M)", F=name, Default=module)[0]["M"]
            for loaded in (home, "b_operadores"):
                prolog.once("pysearch_model:adapt_operators(M)", M=loaded)
            if PROLOG_DIR not in file.parents:
                need(self.database, "searches/ties.pl")
                prolog.once("pysearch_ties:load_early(M, F)", M=home, F=name)
            self._modules[file] = home
        return self._modules[file]

    def _defined(self, module: str) -> dict[Indicator, bool]:
        """Each predicate of the module's own, and whether it has any clause."""
        goal = "written(M, _P), _P = _:Name/Arity, ( clause_of(_P, _, _) -> N = 1 ; N = 0 )"
        rows = self.database.prolog.all(f"pysearch_reach:({goal})", M=module)
        return {(row["Name"], row["Arity"]): row["N"] == 1 for row in rows}

    def _tie(self, module: str, ties: Iterable[Tie]) -> None:
        rows = [tuple(tie) for tie in ties]
        self.database.prolog.once("pysearch_ties:tie_all(M, Ties)", M=module, Ties=rows)

    def _with_siblings(self, main: Path) -> tuple[Path, ...]:
        prolog, files = self.database.prolog, [main]
        for file in files:
            rows = prolog.all("pysearch_files:loads(F, S)", F=prolog.name_of(file))
            siblings = {Path(system_path(row["S"])) for row in rows}
            files += sorted(siblings.difference(files))
        return tuple(files)


def _goal(way: WayToCall, module: str) -> str:
    """It gives Answer, as a course's goal does already."""
    if "Answer" in variables(way.goal):
        return f"{writeq(module)}:({way.goal})"
    values = f"{writeq(module)}, {writeq(way.goal)}, {writeq(way.shape)}"
    return f"pysearch_ties:enter({values}, Bound, Answer)"


def _as_seen(procedure: Procedure, way: WayToCall) -> Procedure:
    """A search that compares states with the goal by itself makes no goal tests to be seen."""
    names = variables(way.goal)
    if "Bound" in names and procedure.port_of is None:
        procedure = replace(procedure, options=("bound",))
    if "plan" in way.seen:
        procedure = replace(procedure, gives="either", gives_plans=True)
    tests = "goal_test" in way.seen
    fetches = "goal_state" in way.seen and not tests and not procedure.counts_expansions
    if "Goal" in names or fetches:
        unseen = not tests
        return replace(procedure, takes_one_goal=True, counts_expansions=unseen, hides_tests=unseen)
    return procedure
