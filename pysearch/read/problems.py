"""From whatever names a problem to a `Model`."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pysearch.catalog import Entry, find_problem
from pysearch.errors import Error, ProblemError
from pysearch.messages import graphs, python_problems
from pysearch.messages import problems as say
from pysearch.options import Options
from pysearch.problem import Problem, State
from pysearch.read.choices import (
    FOR_GRAPHS,
    FOR_PROLOG,
    FOR_PYTHON_FILES,
    Unsettled,
    refuse,
    settled,
)
from pysearch.read.ends import nearest
from pysearch.read.model import Model
from pysearch.read.prolog.library import Library
from pysearch.read.prolog.problem import PrologProblem
from pysearch.read.python_files import existing
from pysearch.read.retarget import as_state, check_ends, ends_for, is_foreign, retarget, some_states
from pysearch.solution import text
from pysearch.swi import Prolog
from pysearch.swi.sources import read_source

# Other libraries' problems and graphs are known by what they have, and not by their class.
ProblemLike = str | os.PathLike[str] | Problem | Model | Prolog | Any

_TABLES = ".csv", ".tsv", ".edges", ".edgelist"
_SPREADSHEETS = ".xlsx", ".xls", ".ods"
_A_CLAUSE = re.compile(r":-|\)\s*\.(\s|$)")


@contextmanager
def read_problem(given: ProblemLike, options: Options | None = None) -> Iterator[Model]:
    """Takes an id, a file, an object that holds a problem, or a `Model` that is open already.

    The problem has a worker to itself, so nothing of one file survives into the next.
    """
    if isinstance(given, Model):
        yield given
        return
    options = options or Options()
    library = Library(options)
    with closing(library.database):
        yield _model(given, options, library)


def _model(given: object, options: Options, library: Library) -> Model:
    """The reader of each form is imported when it is needed, which keeps start-up short."""
    if isinstance(given, Prolog):
        from pysearch.read.prolog.snapshot import snapshot

        _check_for_prolog(options)
        return _in_prolog(snapshot(given, library.database.prolog), options, library)
    if not isinstance(given, str | os.PathLike):
        return _in_object(given, options, library)
    suffix = Path(given).suffix.lower()
    if not suffix:
        return _ours(find_problem(os.fspath(given)), options, library)
    file = existing(given)
    if suffix in _SPREADSHEETS:
        raise ProblemError(graphs.NOT_CSV(), file=str(file))
    if suffix == ".py":
        return _in_python(file, options, library)
    if suffix in _TABLES or (suffix == ".txt" and not _A_CLAUSE.search(read_source(file))):
        return _in_table(file, options, library)
    _check_for_prolog(options)
    return _in_prolog(file, options, library)


def _check_for_prolog(options: Options) -> None:
    refuse(FOR_PYTHON_FILES | FOR_GRAPHS, options)
    if not isinstance(options.heuristic, str | None):
        raise ProblemError(python_problems.HEURISTIC_IS_A_GOAL())


def _read(
    read: Callable[[Options], Problem], options: Options, library: Library, file: Path | None = None
) -> Model:
    """A problem that Prolog procedures reach by calling Python."""
    try:
        problem = settled(read, options)
    except Error as error:
        error.file = error.file or (str(file) if file else None)
        raise
    if file and problem.name == "problem":
        problem = problem.replace(name=file.name)
    goal = problem.goals[0] if options.goal is not None and problem.goals else None
    return Model(problem, library, goal=goal)


def _in_python(file: Path, options: Options, library: Library) -> Model:
    from pysearch.read.python.definitions import Definitions
    from pysearch.read.python.problems import problem_in

    refuse(FOR_PROLOG, options)
    model = _read(partial(problem_in, Definitions(file, options)), options, library, file)
    return replace(model, python_file=file)


def _in_table(file: Path, options: Options, library: Library) -> Model:
    from pysearch.read.graphs.tables import problem_in_table

    refuse(FOR_PROLOG | FOR_PYTHON_FILES, options)
    return _read(partial(problem_in_table, file), options, library, file)


def _in_object(given: object, options: Options, library: Library) -> Model:
    from pysearch.read.python.objects import from_object

    refuse(FOR_PROLOG | FOR_PYTHON_FILES, options)
    return _read(partial(from_object, given), options, library)


def _ours(entry: Entry, options: Options, library: Library) -> Model:
    refuse(FOR_PROLOG | FOR_PYTHON_FILES | FOR_GRAPHS, options)
    usual = entry.load()
    if options.heuristic is not None:  # Its Prolog file has another, so both engines ask Python.
        return _in_object(usual, options, library)
    start, goal = settled(partial(_well_spelt, usual), options)
    model = Model(retarget(usual, start, goal), library, start=start, goal=goal)
    if start is not None and is_foreign(start, model.problem, usual.initial):
        example = text(usual.initial)
        raise ProblemError(say.NOT_A_STATE(start=text(start), problem=entry.id, example=example))
    file = entry.prolog_file and library.in_place_of(entry.prolog_file)
    is_replaced = file != entry.prolog_file
    return replace(model, python_file=entry.python_file, prolog_file=file, is_replaced=is_replaced)


def _well_spelt(problem: Problem, options: Options) -> tuple[State, State]:
    """The start and the goal, unless one is nearly the name of a state."""
    ends = ends_for(problem, options)
    for name, end in zip(("start", "goal"), ends, strict=True):
        if isinstance(end, str) and isinstance(problem.initial, str):
            close = nearest(end, states := some_states(problem, problem.initial))
            if close is not None and end not in states:
                raise Unsettled(
                    python_problems.DID_YOU_MEAN(given=end, state=close), [{name: close}]
                )
    return ends


def _in_prolog(file: Path, options: Options, library: Library) -> Model:
    start, goal = as_state(options.start), as_state(options.goal)
    check_ends(start, goal)
    library.database.read_file(file, start, goal)
    return Model(PrologProblem(library.database, file.name), library, prolog_file=file)
