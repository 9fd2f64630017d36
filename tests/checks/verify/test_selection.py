"""The problems for the level `strategy` are sound, natural and varied."""

from math import inf
from random import Random

import pytest

from pysearch.checks.strategy import rules
from pysearch.checks.verify.aimed import aimed_graphs
from pysearch.checks.verify.generate import Recipe, distances
from pysearch.checks.verify.natural import oddities, road_map
from pysearch.checks.verify.selection import graphs_for_a_strategy
from pysearch.checks.verify.shrink import shrink


def graphs(seed):
    return graphs_for_a_strategy(rules.ASTAR, Recipe("modern"), None, seed)


@pytest.mark.parametrize("seed", range(3))
def test_no_estimate_overestimates(seed):
    for graph in graphs(seed):
        left = distances(graph.goals, {(a, b): cost for a, b, cost in graph.costs})
        assert all(h <= left.get(state, inf) for state, h in graph.estimates)


def test_only_the_problems_aimed_at_a_closed_set_are_inconsistent():
    aimed = aimed_graphs(rules.ASTAR, "modern", Random(0))
    assert sum("inconsistent" in oddities(graph) for graph in aimed) == 2


def test_road_maps_are_natural():
    random = Random(0)
    assert all(oddities(road_map("modern", 9, random)) <= {"fraction"} for _ in range(50))


def test_the_seed_varies_them_and_some_are_large():
    assert graphs(0) == graphs(0) and len({*graphs(0)} & {*graphs(1)}) == 1
    assert max(len(graph.states) for graph in graphs(0)) == 40


def test_shrinking_keeps_a_problem_natural():
    graph = shrink(road_map("modern", 9, Random(1)), Recipe("modern"), lambda graph: True)
    assert len(graph.moves) == 1 and oddities(graph) == set()
