"""The two things that a class may be set: a search, or a model of a problem."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from pysearch.catalog import PROLOG_DIR
from pysearch.catalog.entries import PACKAGE_DIR
from pysearch.checks.judge import Level, fair_levels
from pysearch.checks.verify.api import TIMEOUT
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.confinement import Confinement
from pysearch.checks.verify.reference import reference_named
from pysearch.checks.verify.suite import Suite
from pysearch.options import Options
from pysearch.read import read_problem
from pysearch.teach.grade import models, searches
from pysearch.teach.grade.grader import Files, Grader
from pysearch.teach.grade.lending import lends_the_loop, lent_files, prepare, prepare_for_models
from pysearch.teach.grade.rubric import Marks, Rubric
from pysearch.teach.models.chart import chart_of


class SetSearch:
    """`private` are the files that a submission must not read."""

    columns = searches.COLUMNS
    timeout = TIMEOUT

    def __init__(
        self,
        reference: Any,
        options: Options,
        level: Level | None,
        marks: Marks | None,
        examples: int | None,
        convention: dict[str, Any],
    ) -> None:
        self._rubric = Rubric(marks, level)
        self._reference = reference_named(reference, **convention)
        self._options, self._examples = options, examples
        # This raises if the level is one that no submission could reach.
        fair_levels(self._reference, self._reference, self._rubric.level)
        self.private = [self._reference.python_file, self._reference.prolog_file]
        self.prepare = partial(prepare, lends_the_loop(self._reference))

    def grader(
        self, options: Options, provided: Files, confinement: Confinement | None, closing: ExitStack
    ) -> Grader:
        suite = Suite(self._reference, closing.enter_context(Bench(self._options)), self._examples)
        suite.reference(suite.cases[0])  # Without a reference, fail before anything is written.
        provided = {**lent_files(self._reference), **provided} if confinement else provided
        return searches.SearchGrader(options, provided, confinement, suite, self._rubric)


class SetModel:
    """Our own problems are private too, as one of them may be the answer."""

    columns = models.COLUMNS
    timeout = 20.0

    def __init__(self, reference: Any, options: Options) -> None:
        with read_problem(reference, options) as model:
            self._chart = chart_of(model.for_python(), options.limits())
        ours: list[Path | None] = [PACKAGE_DIR / "problems", *PROLOG_DIR.rglob("p_*.pl")]
        self.private = [model.python_file, model.prolog_file, *ours]
        self.prepare = prepare_for_models

    def grader(
        self, options: Options, provided: Files, confinement: Confinement | None, closing: ExitStack
    ) -> Grader:
        return models.ModelGrader(options, provided, confinement, self._chart)
