"""Shrink a problem on which a port fails, with Hypothesis."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random
from threading import Lock
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, configuration, find, settings
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample
from platformdirs import user_cache_path

from pysearch.checks.verify.generate import Recipe
from pysearch.checks.verify.graphs import Graph, Move
from pysearch.problem import State

MAX_TRIALS = 600
_SETTINGS = settings(
    database=None,
    deadline=None,
    max_examples=100,
    phases=[Phase.generate, Phase.shrink],
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)
_one_at_a_time = Lock()


class Enough(BaseException):
    """Ends the shrinking with the best problem so far. Hypothesis lets it through."""


def shrink(graph: Graph, recipe: Recipe, fails: Callable[[Graph], bool]) -> Graph:
    """A simplest variation of `graph` that still `fails`."""
    verdicts = {repr(graph): True}
    best = graph

    def still_fails(candidate: Graph) -> bool:
        nonlocal best
        key = repr(candidate)
        if key not in verdicts:
            if len(verdicts) > MAX_TRIALS:
                raise Enough
            verdicts[key] = fails(candidate)
        if verdicts[key] and _weight(candidate) < _weight(best):
            best = candidate
        return verdicts[key]

    with _hypothesis(), suppress(Enough, NoSuchExample):
        before = None
        while before is None or best.size < before:
            before = best.size
            find(_simpler(best).map(recipe.fit), still_fails, settings=_SETTINGS, random=Random(0))
    return best


def _weight(graph: Graph) -> tuple[Any, ...]:
    values = [fact[-1] for fact in (*graph.costs, *graph.estimates)]
    return graph.size, len(values), sum(values)


def _simpler(graph: Graph) -> st.SearchStrategy[Graph]:
    """The graph with some facts left out, some values lowered and some moves contracted."""

    def build(goals: Any, starts: Any, fates: Any, costs: Any, estimates: Any) -> Graph:
        fated = list(zip(graph.moves, fates, strict=True))
        simpler = replace(
            graph,
            starts=_kept(starts) or graph.starts[:1],
            goals=_kept(goals) or ("z",),
            moves=tuple(move for move, fate in fated if fate == "keep"),
            costs=costs,
            estimates=estimates,
        )
        for move, fate in fated:
            if fate == "contract":
                simpler = _merged(simpler, move.target, move.source)
        return simpler

    return st.builds(
        build,
        st.tuples(*(_mostly(goal, None) for goal in graph.goals)),
        st.tuples(*(_mostly(start, None) for start in graph.starts)),
        st.tuples(*(_mostly("keep", "drop", "contract") for _ in graph.moves)),
        st.tuples(*(_mostly(fact, (*fact[:2], min(fact[2], 1))) for fact in graph.costs)),
        st.tuples(*(_mostly(fact, (fact[0], 0)) for fact in graph.estimates)),
    )


def _mostly(usual: Any, *simpler: Any) -> st.SearchStrategy[Any]:
    """Nearly always `usual`, so that the failure is found again. It shrinks to the others."""
    if simpler == (usual,):
        return st.just(usual)
    return st.integers(0, 63).map(lambda n: simpler[n] if n < len(simpler) else usual)


def _kept(states: tuple[State | None, ...]) -> tuple[State, ...]:
    return tuple(state for state in states if state is not None)


def _merged(graph: Graph, old: State, new: State) -> Graph:
    def renamed(state: State) -> State:
        return new if repr(state) == repr(old) else state

    return replace(
        graph,
        starts=tuple(map(renamed, graph.starts)),
        goals=tuple(map(renamed, graph.goals)),
        moves=tuple(Move(action, renamed(a), renamed(b)) for action, a, b in graph.moves),
        costs=tuple((renamed(a), renamed(b), cost) for a, b, cost in graph.costs),
    )


@contextmanager
def _hypothesis() -> Iterator[None]:
    """Keep its caches out of the user's working folder."""
    with _one_at_a_time:
        configuration.set_hypothesis_home_dir(user_cache_path("pysearch") / "hypothesis")
        try:
            yield
        finally:
            configuration.set_hypothesis_home_dir(None)
