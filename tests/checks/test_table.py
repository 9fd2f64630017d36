import pytest

import pysearch
from pysearch import Problem, ProblemError, table
from pysearch.catalog import PROCEDURES
from tests.runs.test_recording import graph

PATIENT = {"timeout": 60}


@pytest.mark.parametrize(
    ("problem", "breadth", "depth"),
    [
        ("operators/viaje", (8, 4, 3), (5, 4, 3)),
        ("operators/granjero", (10, 2, 7), (8, 3, 7)),
        ("operators/jarras", (13, 3, 6), (8, 3, 6)),
    ],
)
def test_the_figures_are_the_courses(problem, breadth, depth):
    rows = table(problem, ["operators/anchura", "operators/profundidad"], **PATIENT)
    assert [(row.analysed, row.most_open, row.depth) for row in rows] == [breadth, depth]


@pytest.mark.parametrize("problem", ["operators/jarras", "operators/8_puzzle", "granjero"])
def test_bounded_searches_agree_with_their_own_statistics(problem):
    for row in table(problem, ["profundidad_acotada", "profundidad_iterativa"], bound=7, **PATIENT):
        own = row.solution.statistics
        assert (row.analysed, row.most_open, row.depth) == (own.analysed, own.most_open, own.depth)


def test_every_procedure_that_applies_has_a_row():
    assert [row.procedure for row in table("viaje", max_tests=400, **PATIENT)] == list(PROCEDURES)
    jugs = {row.procedure for row in table("jarras", max_tests=50, **PATIENT)}
    assert "classic/anchura" in jugs
    assert "classic/a_estrella" not in jugs


def test_states_that_are_not_terms_leave_the_modern_procedures():
    problem = Problem(frozenset(), lambda s: len(s) == 2, lambda s: [s | {1}, s | {2}])
    assert {row.procedure.split("/")[0] for row in table(problem, **PATIENT)} == {"modern"}


def test_a_named_procedure_must_apply():
    with pytest.raises(ProblemError, match="no heuristic"):
        table("jarras", ["anchura", "a_estrella"])


def test_the_cheapest_cost_is_the_problems_not_the_best_in_the_table():
    result = table("viaje", "anchura", **PATIENT)
    assert result.cheapest == pytest.approx(361.48952882676883)
    assert (result["anchura"].cheapest, result["anchura"].note) == (False, "not cheapest")


@pytest.mark.parametrize(
    ("costs", "cheapest"), [((0.1 + 0.2, 0.15), True), ((2 * 10**12 + 1, 10**12), False)]
)
def test_floats_may_round_and_integers_may_not(costs, cheapest):
    edges = {"a": ["z", "b"], "b": ["z"], "z": []}
    problem = Problem(
        "a", goals=["z"], successors=edges.get, cost=lambda a, b: costs[a + b != "az"]
    )
    assert table(problem, "anchura", **PATIENT)["anchura"].cheapest is cheapest


def test_with_no_true_cheapest_cost_nothing_is_called_cheapest():
    problem = Problem(0, goals=[2], successors=lambda n: [n + 1], cost=lambda a, b: -1)
    result = table(problem, ["anchura", "uniform_cost"], **PATIENT)
    assert (result.cheapest, result["anchura"].cheapest) == (None, None)
    assert "negative cost" in result["uniform_cost"].note
    assert "not known" in str(result)


def test_a_limit_is_told_from_no_solution():
    endless = table("paseo", "profundidad_sin_ciclos", max_tests=30, **PATIENT).rows[0]
    assert (endless.note, endless.analysed, endless.depth) == ("limit: tests", 30, 29)
    assert endless.most_open is None
    assert table("8_puzzle", "escalada", **PATIENT).rows[0].note == "no solution"


def test_a_problem_that_hangs_costs_one_row():
    def successors(state):
        while True:
            pass

    row = table(Problem(0, goals=[1], successors=successors), "anchura", timeout=0.1).rows[0]
    assert (row.end, row.note) == ("limit", "limit: time")


def test_it_displays_with_markup_as_text():
    problem = pysearch.Problem(0, goals=[0], successors=lambda n: [], name="<i>mine</i>")
    html = table(problem, "anchura", **PATIENT)._repr_html_()
    assert "&lt;i&gt;mine" in html
    assert "classic/anchura</td>" in html


def test_an_error_that_only_the_search_for_the_cheapest_cost_meets_loses_no_row():
    edges = {"a": ["z", "b"], "z": []}  # Expanding b raises KeyError.
    problem = Problem(
        "a", goals=["z"], successors=edges.__getitem__, cost=lambda a, b: 5 if b == "z" else 1
    )
    result = table(problem, "anchura", **PATIENT)
    assert (result["anchura"].cost, result.cheapest) == (5, None)


def test_costs_that_differ_are_written_with_enough_digits():
    costs = {"az": 10.004, "ab": 5.0, "bz": 5.001}
    edges = {"a": ["z", "b"], "b": ["z"], "z": []}
    problem = Problem("a", goals=["z"], successors=edges.get, cost=lambda a, b: costs[a + b])
    *_, row, cheapest = str(table(problem, "anchura", **PATIENT)).splitlines()
    assert (row.split()[2], cheapest) == ("10.004", "The cheapest path costs 10.001.")


@pytest.mark.parametrize("test_when", [None, "generated"])
def test_most_open_and_depth_are_those_of_the_explorers_recording(test_when):
    options = {"max_tests": 60, "seed": 1, **PATIENT}
    for problem in "viaje", graph(1), graph(2), graph(3, goals=[9]):
        for row in table(problem, test_when=test_when, **options):
            seen = pysearch.explore(problem, row.run.procedure, 1, **options).recording
            nodes = [s.tested or s.node for s in seen.steps if s.tested or s.expanded]
            assert row.depth == max(node.depth for node in nodes), row.procedure
            sizes = [sum(map(len, lists)) for _, lists in seen.open_lists()]
            before_a_turn = [n for n, s in zip(sizes, seen.steps[1:], strict=False) if s.edits]
            assert (row.most_open or 0) in (max(before_a_turn, default=0), max(sizes)), (
                row.procedure
            )
