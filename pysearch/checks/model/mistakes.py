"""The faults that are in how a problem is written, and not in its numbers."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pysearch.checks.model.reports import ModelFault
from pysearch.limits import Limits, within
from pysearch.messages import models as say
from pysearch.read import Model
from pysearch.read.prolog.problem import PrologProblem
from pysearch.read.prolog.snapshot import is_snapshot
from pysearch.read.python.slips import misplaced_pairs, never_equal
from pysearch.swi.sources import read_source
from pysearch.terms import String


def source_of(model: Model) -> Path | None:
    """The Prolog file that was loaded, if it is as its author wrote it."""
    file = model.prolog_file if isinstance(model.problem, PrologProblem) else None
    return None if file is None or is_snapshot(file) else file


def singletons(model: Model) -> Iterator[ModelFault]:
    if (file := source_of(model)) is None:
        return
    prolog = model.library.database.prolog
    prolog.consult(Path(__file__).with_name("singletons.pl"))
    goal = "pysearch_singletons:singleton(File, Text, Line, Name)"
    if rows := prolog.all(goal, File=prolog.name_of(file), Text=String(read_source(file))):
        found = (say.ONLY_ONCE(name=r["Name"], file=file.name, line=r["Line"]) for r in rows)
        yield ModelFault("singleton", len(rows), (), "; ".join(found), str(file), rows[0]["Line"])


def slips(model: Model, limits: Limits) -> Iterator[ModelFault]:
    """Those that only a problem in Python can have."""
    problem = model.problem
    if isinstance(problem, PrologProblem):
        return
    with suppress(Exception):  # The exploration has met the same error, and reports it.
        if slip := within(limits, lambda: never_equal(problem)):
            yield ModelFault("never equal", 1, (problem.initial,), slip)
        if slip := within(limits, lambda: misplaced_pairs(problem)):
            yield ModelFault("not states", 1, (problem.initial,), slip)
