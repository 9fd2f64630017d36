"""The problems for one procedure, with what its reference does on each."""

from copy import copy
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Self

from pysearch.catalog import PROLOG_DIR, Procedure
from pysearch.checks.judge import LEVELS, Level, allows_any_ties, default_level
from pysearch.checks.strategy import strategy_followed_by
from pysearch.checks.verify.cases import Bench, Case, Trial, recipe_for, trial_of
from pysearch.checks.verify.selection import graphs_for_a_strategy, graphs_for_a_twin
from pysearch.errors import Error
from pysearch.messages import verdicts as say
from pysearch.problem import Problem
from pysearch.runs import Run


class Suite:
    """The problems for a usual port, at its default level. Threads may share it.

    `examples` is the number of random problems, if not the usual one. A `tangled` suite is for our
    own Python, which must cope with any relations at all.
    """

    def __init__(
        self, procedure: Procedure, bench: Bench, examples: int | None, tangled: bool = False
    ) -> None:
        if examples is not None and examples < 1:
            raise Error(say.TOO_FEW_EXAMPLES(number=examples))
        self.procedure = replace(procedure, function=None)  # It is sent to the ports' processes.
        self._reference, self.options = procedure, bench.options
        self.strategy = strategy_followed_by(procedure)
        self.recipe = recipe_for(procedure, tangled)
        self.files: dict[Path, None] = {}  # those that ran in place of ours
        self._bench, self._examples = bench, examples
        self._runs: dict[str, tuple[Run, Problem]] = {}
        self._chosen: dict[tuple[bool, bool], list[Case]] = {}
        self._lock = Lock()
        self._choose(procedure, None)

    def suited_to(self, port: Procedure, level: Level | None) -> Self:
        """The problems for that port at that level. The two suites share the reference's runs."""
        suite = copy(self)
        with self._lock:
            suite._choose(port, level)
        return suite

    def trial(self, case: Case) -> Trial:
        return trial_of(case, self.procedure, self.recipe.tangled)

    def reference(self, case: Case) -> Run:
        return self.solved(case)[0]

    def solved(self, case: Case) -> tuple[Run, Problem]:
        """The reference's run, and the problem as Python has it."""
        key = repr(case)
        with self._lock:
            if key not in self._runs:
                self._runs[key] = self._run_reference(case), self._bench.problem(case)
            return self._runs[key]

    def ours(self, trial: Trial) -> Run:
        """What our Python does."""
        return self._bench.run(trial, self.procedure)

    def _choose(self, port: Procedure, level: Level | None) -> None:
        level = level or default_level(self.procedure, LEVELS)
        self.any_ties = allows_any_ties(self.procedure, level) and not self.recipe.tangled
        one_goal = port.takes_one_goal or self.procedure.takes_one_goal
        one_goal |= bool(self.any_ties and self.strategy and self.strategy.two_way)
        self.recipe = replace(self.recipe, one_goal=one_goal)
        if (self.any_ties, one_goal) not in self._chosen:
            self._chosen[self.any_ties, one_goal] = self._cases()
        self.cases = self._chosen[self.any_ties, one_goal]

    def _cases(self) -> list[Case]:
        """The courses' problems suit only a port that orders their states as its reference does."""
        procedure, seed = self.procedure, self.options.seed or 0
        if self.strategy and self.any_ties:
            return [*graphs_for_a_strategy(self.strategy, self.recipe, self._examples, seed)]
        cases: list[Case] = [*graphs_for_a_twin(procedure, self.recipe, self._examples, seed)]
        if not procedure.is_users:
            parts = {*procedure.needs, *procedure.weighs}
            cases += self._bench.problems_with(parts, procedure, self.recipe.one_goal)
        return cases

    def _run_reference(self, case: Case) -> Run:
        engine = "prolog" if self.procedure.prolog_file else "python"
        run = self._bench.run(self.trial(case), self._reference, engine)
        if run.end == "error" and run.stopped_by:
            raise run.stopped_by
        files = (*run.files, run.problem_file)
        self.files |= {file: None for file in files if file and PROLOG_DIR not in file.parents}
        return run
