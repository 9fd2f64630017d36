"""The problems on which a procedure is tried, and the bench that runs searches on them."""

import os
from dataclasses import replace
from typing import NamedTuple, Self

from pysearch.catalog import PROBLEMS, Procedure
from pysearch.checks.verify.generate import Recipe
from pysearch.checks.verify.graphs import Graph, GraphProblem
from pysearch.problem import Part
from pysearch.search import Limits, Model, Run, Search
from pysearch.terms import writeq

Case = str | Graph
"""The id of one of our problems, or a generated one."""

Folder = str | os.PathLike[str] | None

ANSWERS = 4
_COURSE_TESTS, _GENERATED_TESTS = 100, 60
_TANGLED_TESTS = 12
"""With several costs for a move, a path has exponentially many, and these try them all."""

_WEIGH_COSTS_IF_GIVEN = ("modern/uniform_cost", "modern/astar", "modern/ida_star")


class Trial(NamedTuple):
    """One search to make. `draws` are the random numbers that the reference drew."""

    case: Case
    answers: int
    max_tests: int
    seed: int
    draws: tuple[int, ...] = ()


def parts_used(procedure: Procedure) -> set[Part]:
    return (
        {*procedure.needs, "cost"} if procedure.id in _WEIGH_COSTS_IF_GIVEN else {*procedure.needs}
    )


def recipe_for(procedure: Procedure, tangled: bool) -> Recipe:
    """A random search with no memory gets no cycles, so that luck never decides whether it ends."""
    used = parts_used(procedure)
    return Recipe(
        procedure.family,
        costs="cost" in used,
        estimates="heuristic" in used,
        reversible="predecessors" in used,
        acyclic="random" in procedure.options and not procedure.closed and not tangled,
        tangled=tangled,
    )


def problems_with(parts: set[Part]) -> list[str]:
    """Our problems that exist in both languages and have those parts."""
    twins = (entry for entry in PROBLEMS.values() if entry.prolog_file)
    return [entry.id for entry in twins if parts.isdisjoint(entry.load().missing)]


def trial_of(case: Case, procedure: Procedure, tangled: bool, seed: int) -> Trial:
    if isinstance(case, str):
        return Trial(case, ANSWERS, _COURSE_TESTS, seed)
    multiplies = tangled and procedure.family == "general" and "cost" in procedure.needs
    return Trial(case, ANSWERS, _TANGLED_TESTS if multiplies else _GENERATED_TESTS, seed)


class Bench:
    """One worker for case after case. Only a problem file from `prolog_dir` gets one of its own."""

    def __init__(self, prolog_dir: Folder = None, limits: Limits | None = None) -> None:
        self._prolog_dir = prolog_dir
        self.model = Model("classic/arbol", prolog_dir=prolog_dir, limits=limits)
        self._theirs: dict[str, Model] = {}

    def run(self, trial: Trial, procedure: Procedure, engine: str) -> tuple[Run, Model]:
        model = self._model_of(trial.case)
        limits = replace(model.limits, max_tests=trial.max_tests)
        search = Search(
            model, procedure, engine, limits=limits, seed=trial.seed, trace=True, draws=trial.draws
        )
        return search.collect(trial.answers), model

    def close(self) -> None:
        for model in (self.model, *self._theirs.values()):
            model.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _model_of(self, case: Case) -> Model:
        if isinstance(case, Graph):
            self.model.become(GraphProblem(case), case.source())
            return self.model
        entry = PROBLEMS[case]
        assert entry.prolog_file
        if self.model.in_place_of(entry.prolog_file) == entry.prolog_file:
            self.model.become(entry.load(), f":- include({writeq(str(entry.prolog_file))}).")
            return self.model
        if case not in self._theirs:
            self._theirs[case] = Model(case, prolog_dir=self._prolog_dir)
        return self._theirs[case]
