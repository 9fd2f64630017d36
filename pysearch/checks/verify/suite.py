"""The problems for one procedure, with what its Prolog does on each."""

from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Self

from pysearch.catalog import PROLOG_DIR, Procedure
from pysearch.checks.verify.cases import Bench, Case, Trial, recipe_for, trial_of
from pysearch.errors import Error
from pysearch.messages import verdicts as say
from pysearch.runs import Run


class Suite:
    """Generated problems, the smallest first, then the courses'. Threads may share it.

    A `tangled` suite is for our own Python, which must cope with any relations at all.
    """

    def __init__(
        self, procedure: Procedure, bench: Bench, examples: int, tangled: bool = False
    ) -> None:
        if examples < 1:
            raise Error(say.TOO_FEW_EXAMPLES(number=examples))
        self.procedure, self.options = procedure, bench.options
        self.recipe = recipe_for(procedure, tangled)
        self.files: dict[Path, None] = {}  # those that ran in place of ours
        self._bench = bench
        self._runs: dict[str, Run] = {}
        self._lock = Lock()
        self._examples = examples
        self.cases = self._cases()

    def suited_to(self, port: Procedure) -> Self:
        """For a port that is given its goal, a suite whose problems have exactly one."""
        if not port.takes_one_goal:
            return self
        suite = copy(self)  # It shares the reference's runs.
        suite.recipe = replace(self.recipe, one_goal=True)
        with self._lock:
            suite.cases = suite._cases()
        return suite

    def trial(self, case: Case) -> Trial:
        return trial_of(case, self.procedure, self.recipe.tangled)

    def reference(self, case: Case) -> Run:
        key = repr(case)
        with self._lock:
            if key not in self._runs:
                self._runs[key] = self._in_prolog(case)
            return self._runs[key]

    def ours(self, trial: Trial) -> Run:
        """What our Python does."""
        return self._bench.run(trial, self.procedure)

    def _cases(self) -> list[Case]:
        parts = {*self.procedure.needs, *self.procedure.weighs}
        courses = self._bench.problems_with(parts, self.procedure, self.recipe.one_goal)
        return [*self.recipe.graphs(self._examples, self.options.seed or 0), *courses]

    def _in_prolog(self, case: Case) -> Run:
        run = self._bench.run(self.trial(case), self.procedure, "prolog")
        if run.end == "error" and run.stopped_by:
            raise run.stopped_by
        files = (*run.files, run.problem_file)
        self.files |= {file: None for file in files if file and PROLOG_DIR not in file.parents}
        return run
