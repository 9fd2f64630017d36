"""The problems on which a procedure is tried, and the bench that runs searches on them."""

from contextlib import ExitStack
from typing import NamedTuple, Self

from pysearch.catalog import PROBLEMS, Entry, Procedure
from pysearch.checks.strategy import watched_run
from pysearch.checks.verify.generate import Recipe
from pysearch.checks.verify.graphs import FactGraph, GraphProblem
from pysearch.options import Options
from pysearch.problem import Part, Problem
from pysearch.read import Model, read_problem
from pysearch.read.prolog.library import Library
from pysearch.runs import LiveRun, Run
from pysearch.terms import writeq

Case = str | FactGraph
"""The id of one of our problems, or a generated one."""

ANSWERS = 4
ROOM = 600
"""Goal tests for a port that goes another way than the reference, and so may need more."""
_COURSE_TESTS, _GENERATED_TESTS = 100, 60
_SMALL = 12  # states
_TANGLED_TESTS = 12
"""Few: with several costs for a move, the `general` searches try exponentially many sums."""


class Trial(NamedTuple):
    """One search to make. `draws` are the random numbers that the reference drew.

    If it is `watched`, the run keeps what the level `strategy` needs.
    """

    case: Case
    answers: int
    max_tests: int
    draws: tuple[int, ...] = ()
    watched: bool = False


def recipe_for(procedure: Procedure, tangled: bool) -> Recipe:
    """A random search with no memory gets no cycles, so that luck never decides whether it ends."""
    used = {*procedure.needs, *procedure.weighs}
    return Recipe(
        procedure.family,
        costs="cost" in used,
        estimates="heuristic" in used,
        reversible="predecessors" in used,
        acyclic="random" in procedure.options and not procedure.closed and not tangled,
        tangled=tangled,
    )


def trial_of(case: Case, procedure: Procedure, tangled: bool) -> Trial:
    if isinstance(case, str):
        return Trial(case, ANSWERS, _COURSE_TESTS)
    if not tangled and len(case.states) > _SMALL:
        return Trial(case, ANSWERS, ROOM)
    multiplies = tangled and procedure.family == "general" and "cost" in procedure.weighs
    return Trial(case, ANSWERS, _TANGLED_TESTS if multiplies else _GENERATED_TESTS)


class Bench:
    """One worker for case after case. Only a problem file from `prolog_dir` gets one of its own."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.library = Library(options)
        self._ours: dict[str, Model] = {}
        self._closing = ExitStack()
        self._closing.callback(self.library.database.close)

    def problems_with(self, parts: set[Part], procedure: Procedure, one_goal: bool) -> list[str]:
        """Our problems that have those parts, and give the procedure the same in both languages."""
        models = (self._model(id) for id, entry in PROBLEMS.items() if entry.prolog_file)
        return [
            model.name
            for model in models
            if parts.isdisjoint(model.problem.missing)
            if len(model.problem.goals) == 1 or not one_goal
            if not model.lopsided(procedure.needs + procedure.weighs)
        ]

    def run(self, trial: Trial, procedure: Procedure, engine: str | None = None) -> Run:
        options = self.options.but(engine=engine, max_tests=trial.max_tests)
        model = self._model(trial.case)
        if trial.watched:
            return watched_run(model, procedure, options, trial.answers, trial.draws)
        return LiveRun(model, procedure, options, "tests", draws=trial.draws).run(trial.answers)

    def problem(self, case: Case) -> Problem:
        return self._model(case).problem

    def close(self) -> None:
        self._closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _model(self, case: Case) -> Model:
        if isinstance(case, FactGraph):
            return Model(GraphProblem(case), self.library, prolog_text=case.source)
        if case not in self._ours:
            self._ours[case] = self._opened(PROBLEMS[case])
        return self._ours[case]

    def _opened(self, entry: Entry) -> Model:
        assert entry.prolog_file
        if self.library.in_place_of(entry.prolog_file) != entry.prolog_file:
            return self._closing.enter_context(read_problem(entry.id, self.options))
        text = f":- include({writeq(str(entry.prolog_file))})."
        return Model(entry.load(), self.library, prolog_text=lambda: text)
