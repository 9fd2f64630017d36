"""Which generated problems a search is tried on."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from pysearch.catalog import Procedure
from pysearch.checks.strategy import Strategy, strategy_followed_by
from pysearch.checks.strategy.rules import ASTAR, UNIFORM_COST
from pysearch.checks.verify.aimed import aimed_graphs
from pysearch.checks.verify.generate import Recipe
from pysearch.checks.verify.graphs import FactGraph
from pysearch.checks.verify.natural import is_fair, oddities, road_map

FOR_A_STRATEGY, FOR_A_TWIN, FOR_OURS = 18, 150, 60
"""The usual numbers of random problems."""

_PATIENCE = 200  # unfair graphs in a row, after which a smaller size is tried
_ODD = 0  # in place of a size: any random graph, and not a road map
_SIZES = 6, 8, _ODD, 10, 7, 40, _ODD, 9, _ODD
_SMALLEST, _LARGEST_IN_ROUNDS = 5, 16


def graphs_for_a_strategy(
    strategy: Strategy, recipe: Recipe, number: int | None, seed: int
) -> list[FactGraph]:
    """The aimed problems, then road maps and a few odd graphs. Any sound search can solve them.

    All have costs and estimates, so that it shows if a search goes by those that it should not.
    """
    random, recipe = Random(seed), replace(recipe, costs=True, estimates=True)
    largest = _LARGEST_IN_ROUNDS if strategy.deepens else max(_SIZES)

    def made(size: int) -> FactGraph:
        if size == _ODD:
            return recipe.graph(random)
        graph = road_map(recipe.family, min(size, largest), random)
        return replace(graph, reversible=recipe.reversible)

    sizes = islice(cycle(_SIZES), number or FOR_A_STRATEGY)
    return [
        *_aimed(strategy, recipe, random),
        *(_first_fair(made, size, strategy) for size in sizes),
    ]


def graphs_for_a_twin(
    reference: Procedure, recipe: Recipe, number: int | None, seed: int
) -> list[FactGraph]:
    """Many small ones that are full of ties, and the aimed ones for a user's port."""
    if recipe.tangled:
        return recipe.graphs(number or FOR_OURS, seed)
    strategy = strategy_followed_by(reference)
    if reference.is_users and recipe.costs:
        strategy = ASTAR if recipe.estimates else UNIFORM_COST
    aimed = _aimed(strategy, recipe, Random(seed)) if strategy else ()
    return [*aimed, *recipe.graphs(number or FOR_A_TWIN, seed)]


def _aimed(strategy: Strategy, recipe: Recipe, random: Random) -> Iterator[FactGraph]:
    for graph in aimed_graphs(strategy, recipe.family, random):
        if len(graph.goals) == 1 or not recipe.one_goal:
            yield replace(graph, reversible=recipe.reversible)


def _first_fair(made: Callable[[int], FactGraph], size: int, strategy: Strategy) -> FactGraph:
    """With a solution, too: a sound search may take very long to find that there is none."""
    failures = 0
    while "unsolvable" in oddities(graph := made(size)) or not is_fair(graph, strategy):
        failures += 1
        if failures % _PATIENCE == 0 and size > _SMALLEST:  # A great weight makes most unfair.
            size -= 1
    return graph
