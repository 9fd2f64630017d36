"""A model is judged by its graph, whatever its states look like."""

import random

import networkx
import pytest

from pysearch import Problem
from pysearch.limits import Limits
from pysearch.read import read_problem
from pysearch.teach.models.chart import chart_of
from pysearch.teach.models.verdict import judge_model


def judged(reference, student):
    with read_problem(reference) as theirs, read_problem(student) as mine:
        chart = chart_of(theirs.problem, Limits(timeout=300))
        return judge_model(chart, chart_of(mine.problem, Limits(timeout=300), chart.extent))


def river(is_safe):
    """A state is the set of those who have crossed."""
    everyone = frozenset({"farmer", "wolf", "goat", "cabbage"})

    def successors(crossed):
        with_him = crossed if "farmer" in crossed else everyone - crossed
        states = (crossed ^ {"farmer", other} for other in sorted(with_him))
        return [s for s in states if is_safe(everyone - s if "farmer" in s else s)]

    return Problem(frozenset(), goals=[everyone], successors=successors)


def test_another_representation_passes():
    safe = river(lambda alone: not ("goat" in alone and alone & {"wolf", "cabbage"}))
    assert judged("granjero", safe).passed
    assert judged("granjero", "fazendeiro").passed and judged("jarras", "jarros").passed


@pytest.mark.parametrize(
    "is_safe", [lambda alone: True, lambda alone: not {"goat", "wolf"} <= alone]
)
def test_a_river_crossing_without_its_rule_fails_with_a_path(is_safe):
    verdict = judged("granjero", river(is_safe))
    assert not verdict.graph and "1 move: [d,i,d,i]" in verdict.reasons[0]


def test_a_solution_that_is_too_cheap_is_shown():
    verdict = judged("granjero", river(lambda alone: True))
    assert verdict.cost is False and "costs 7, but in your model it costs 5" in verdict.reasons[1]
    assert verdict.reasons[1].count("->") == 5


def on(graph, name=lambda n: n, estimate=None):
    back = {name(n): n for n in graph}
    return Problem(
        name(0),
        goals=[name(7)],
        successors=lambda s: [name(n) for n in sorted(graph[back[s]], key=name)],
        cost=lambda a, b: graph[back[a]][back[b]]["weight"],
        heuristic=estimate,
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_renaming_passes_and_any_change_that_a_search_could_meet_fails(seed):
    draw = random.Random(seed)
    graph = networkx.gnp_random_graph(8, 0.3, seed, directed=True)
    graph.add_edge(0, 1)
    graph.remove_edges_from(list(graph.out_edges(7)))
    networkx.set_edge_attributes(
        graph, {edge: draw.choice([1, 1, 2.5]) for edge in graph.edges}, "weight"
    )
    names = draw.sample("abcdefgh", 8)
    assert judged(on(graph), on(graph, names.__getitem__)).passed
    edge, changed = draw.choice(list(networkx.edge_bfs(graph, 0))), graph.copy()
    if seed % 2:
        changed.remove_edge(*edge)
    else:
        changed.edges[edge]["weight"] += 0.1
    verdict = judged(on(graph), on(changed, names.__getitem__))
    assert not verdict.graph and (
        "other moves" in verdict.reasons[0] or not seed % 2 or "goal" in verdict.reasons[0]
    )


def test_a_heuristic_is_weighed_against_the_students_own_graph():
    line = Problem(0, goals=[5], successors=lambda n: [m for m in (n - 1, n + 1) if abs(m) < 9])

    def guided(heuristic):
        return Problem(0, goals=[5], successors=line.successors, heuristic=heuristic)

    assert judged(line, line).admissible is None
    good = judged(line, guided(lambda n: abs(5 - n)))
    assert (good.passed, good.admissible, good.expansions[1]) == (True, True, 5) and good.saved > 0
    bad = judged(line, guided(lambda n: 2 * abs(5 - n)))
    assert (bad.graph, bad.admissible) == (True, False) and "gives 2 for 4" in bad.reasons[0]


def test_an_endless_space_is_compared_as_deep_as_it_was_charted():
    def grid(step):
        moves = (step, 0), (-step, 0), (0, step), (0, -step)
        return Problem(
            (0, 0),
            goals=[(3 * step, 0)],
            successors=lambda s: [(s[0] + x, s[1] + y) for x, y in moves],
        )

    verdict = judged(grid(1), grid(2))
    assert verdict.passed and verdict.cost and "only as far as 37 moves" in str(verdict)
    assert not judged(grid(1), grid(1).replace(is_goal=lambda s: s == (4, 0))).passed


def test_a_goal_that_is_missed_is_shown_beside_the_state_with_the_same_numbers(tmp_path):
    with read_problem("jarras") as jugs:
        source = jugs.prolog_file.read_text("utf-8")
    source = source.replace("2-_", "j(2-0)").replace("inicial(0-0)", "inicial(j(0-0))")
    source = source.replace("sucesor(", "pour(") + "sucesor(j(A), j(B)) :- pour(A, B).\n"
    (tmp_path / "jugs.pl").write_text(source, "utf-8")
    _, yours, theirs = judged("jarras", tmp_path / "jugs.pl").reasons[0].splitlines()
    assert yours.endswith("j(4-1) -> j(2-3)") and theirs.endswith("4-1 -> 2-3")
