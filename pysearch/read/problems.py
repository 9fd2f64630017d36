"""From whatever names a problem to a `Model`."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from pysearch.catalog import Entry, find_problem
from pysearch.errors import ProblemError
from pysearch.messages import problems as say
from pysearch.options import Options
from pysearch.problem import Problem
from pysearch.read.model import Model
from pysearch.read.prolog.library import Library
from pysearch.read.prolog.problem import PrologProblem
from pysearch.read.python_files import defined_in, existing
from pysearch.read.retarget import as_state, check_ends, is_foreign, retarget
from pysearch.solution import text

ProblemLike = str | os.PathLike[str] | Problem | Model


@contextmanager
def read_problem(given: ProblemLike, options: Options | None = None) -> Iterator[Model]:
    """Takes an id, a `.pl` or `.py` file, a `Problem`, or a `Model` that is open already.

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
    if isinstance(given, Problem):
        return _retargeted(given, options, library)
    if not isinstance(given, str | os.PathLike):
        raise ProblemError(say.NOT_A_PROBLEM(given=given))
    suffix = Path(given).suffix.lower()
    if not suffix:
        return _ours(find_problem(os.fspath(given)), options, library)
    return (_in_python if suffix == ".py" else _in_prolog)(existing(given), options, library)


def _retargeted(problem: Problem, options: Options, library: Library) -> Model:
    start, goal = (as_state(end, problem.initial) for end in (options.start, options.goal))
    return Model(retarget(problem, start, goal), library, start=start, goal=goal)


def _ours(entry: Entry, options: Options, library: Library) -> Model:
    usual = entry.load()
    model = _retargeted(usual, options, library)
    if model.start is not None and is_foreign(model.start, model.problem, usual.initial):
        start, example = text(model.start), text(usual.initial)
        raise ProblemError(say.NOT_A_STATE(start=start, problem=entry.id, example=example))
    file = entry.prolog_file and library.in_place_of(entry.prolog_file)
    is_replaced = file != entry.prolog_file
    return replace(model, python_file=entry.python_file, prolog_file=file, is_replaced=is_replaced)


def _in_python(file: Path, options: Options, library: Library) -> Model:
    problem = defined_in(file, "problem", options)
    if not isinstance(problem, Problem):
        raise ProblemError(say.WRONG_PROBLEM(), file=str(file))
    named = problem.replace(name=file.name) if problem.name == "problem" else problem
    return replace(_retargeted(named, options, library), python_file=file)


def _in_prolog(file: Path, options: Options, library: Library) -> Model:
    start, goal = as_state(options.start), as_state(options.goal)
    check_ends(start, goal)
    library.database.load_file(file, start, goal)
    return Model(PrologProblem(library.database, file.name), library, prolog_file=file)
