"""Shrink a problem on which a port fails, one small change at a time."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pysearch.checks.verify.generate import Recipe
from pysearch.checks.verify.graphs import FactGraph, Move
from pysearch.checks.verify.natural import oddities
from pysearch.problem import State

MAX_TRIALS = 600
_READABLE = 8
"""With more moves than this, a smaller problem is worth having even if it is odder."""


class Enough(Exception):
    """Ends the shrinking with the best problem so far."""


def shrink(graph: FactGraph, recipe: Recipe, fails: Callable[[FactGraph], bool]) -> FactGraph:
    """A simplest variation of `graph` that still `fails`, and is no odder if that can be helped."""
    tried = {repr(graph)}

    def first_failure(allowed: set[str] | None) -> FactGraph | None:
        for candidate in map(recipe.fit, _simpler(graph)):
            if repr(candidate) in tried or _weight(candidate) >= _weight(graph):
                continue
            if allowed is None or oddities(candidate) <= allowed:
                tried.add(repr(candidate))
                if len(tried) > MAX_TRIALS:
                    raise Enough
                if fails(candidate):
                    return candidate
        return None

    with suppress(Enough):
        while simpler := first_failure(oddities(graph)) or (
            len(graph.moves) > _READABLE and first_failure(None)
        ):
            graph = simpler
    return graph


def _weight(graph: FactGraph) -> tuple[Any, ...]:
    values = [fact[-1] for fact in (*graph.costs, *graph.estimates)]
    return graph.size, len(values), sum(values)


def _simpler(graph: FactGraph) -> Iterator[FactGraph]:
    """The graph with a fact left out, a move contracted or values lowered. The boldest first."""
    for index in range(len(graph.moves)):
        yield _within_reach(replace(graph, moves=_without(graph.moves, index)))
    for index, move in enumerate(graph.moves):
        yield _merged(replace(graph, moves=_without(graph.moves, index)), move.target, move.source)
    for index in range(len(graph.goals) if len(graph.goals) > 1 else 0):
        yield replace(graph, goals=_without(graph.goals, index))
    for index in range(len(graph.starts) if len(graph.starts) > 1 else 0):
        yield _within_reach(replace(graph, starts=_without(graph.starts, index)))
    yield replace(graph, estimates=tuple((state, 0) for state, _ in graph.estimates))
    yield replace(graph, costs=tuple((a, b, min(cost, 1)) for a, b, cost in graph.costs))


def _without(facts: tuple[Any, ...], index: int) -> tuple[Any, ...]:
    return facts[:index] + facts[index + 1 :]


def _within_reach(graph: FactGraph) -> FactGraph:
    reached = graph.reached
    return replace(graph, moves=tuple(m for m in graph.moves if repr(m.source) in reached))


def _merged(graph: FactGraph, old: State, new: State) -> FactGraph:
    def renamed(state: State) -> State:
        return new if repr(state) == repr(old) else state

    return replace(
        graph,
        starts=tuple(map(renamed, graph.starts)),
        goals=tuple(map(renamed, graph.goals)),
        moves=tuple(Move(action, renamed(a), renamed(b)) for action, a, b in graph.moves),
        costs=tuple((renamed(a), renamed(b), cost) for a, b, cost in graph.costs),
    )
