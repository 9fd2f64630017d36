"""The problems for one procedure, with what its Prolog does on each."""

from pathlib import Path
from threading import Lock

from pysearch.catalog import PROLOG_DIR, Procedure
from pysearch.checks.verify.cases import (
    Bench,
    Case,
    Trial,
    parts_used,
    problems_with,
    recipe_for,
    trial_of,
)
from pysearch.checks.verify.trace import Trace, trace_of
from pysearch.errors import Error


class Suite:
    """Generated problems, the smallest first, then the courses'. Threads may share it.

    A `tangled` suite is for our own Python, which must cope with any relations at all.
    """

    def __init__(
        self, procedure: Procedure, bench: Bench, seed: int, examples: int, tangled: bool = False
    ) -> None:
        if examples < 1:
            raise Error(f"the number of generated problems must be 1 or more, not {examples}")
        self.procedure, self.seed = procedure, seed
        self.recipe = recipe_for(procedure, tangled)
        parts = set(procedure.needs) if tangled else parts_used(procedure)
        self.cases: list[Case] = [*self.recipe.graphs(examples, seed), *problems_with(parts)]
        self.files: dict[Path, None] = {}  # those that ran in place of ours
        self._bench = bench
        self._traces: dict[str, Trace] = {}
        self._lock = Lock()

    def trial(self, case: Case) -> Trial:
        return trial_of(case, self.procedure, self.recipe.tangled, self.seed)

    def reference(self, case: Case) -> Trace:
        key = repr(case)
        with self._lock:
            if key not in self._traces:
                self._traces[key] = self._prolog(case)
            return self._traces[key]

    def ours(self, trial: Trial) -> Trace:
        """What our Python does."""
        run, model = self._bench.run(trial, self.procedure, "python")
        trace = trace_of(run, model.problem, "cost" in parts_used(self.procedure))
        return trace.faulty("error", f"raises {run.stopped_by!r}") if run.end == "error" else trace

    def _prolog(self, case: Case) -> Trace:
        run, model = self._bench.run(self.trial(case), self.procedure, "prolog")
        if run.end == "error" and run.stopped_by:
            raise run.stopped_by
        files = (*run.files, run.problem_file)
        self.files |= {file: None for file in files if file and PROLOG_DIR not in file.parents}
        return trace_of(run, model.problem, "cost" in parts_used(self.procedure))
