"""`check`: what it finds in a model, and what it claims."""

import json
import random
from fractions import Fraction
from itertools import count, pairwise

import networkx
import pytest

from pysearch import Error, Problem
from pysearch.catalog import PROBLEMS
from pysearch.checks.model import check
from tests.cli.running import pysearch

LINE = "start(a). goal(c). s(a, b). s(b, c). s(a, c).\n"
COSTS = "coste(a, b, 1). coste(b, c, 1). coste(a, c, 5).\n"


@pytest.fixture
def saved(tmp_path):
    def save(source, name="p.pl"):
        (tmp_path / name).write_text(source, "utf-8")
        return tmp_path / name

    return save


def line(**parts):
    return Problem(0, **{"goals": [3], "successors": lambda n: [n + 1] * (n < 3)} | parts)


@pytest.mark.parametrize("problem", ["viaje", PROBLEMS["classic/viaje"].prolog_file])
def test_viaje_passes_in_spite_of_rounding(problem):
    report = check(problem)
    assert report.ok and report.complete and report.cheapest
    assert (report.states, report.moves, report.cost) == (8, 24, 361.48952882676883)
    assert report.path == ("sevilla", "málaga", "granada", "almería")


def test_the_whole_8_puzzle_passes():
    report = check("8_puzzle", timeout=300)
    assert (report.ok, report.complete, report.states, report.cost) == (True, True, 181_440, 5)


def test_the_heuristic_of_fichas_is_inconsistent():
    problem, [fault] = PROBLEMS["classic/fichas"].load(), check("fichas").faults
    before, after = fault.states
    assert fault.kind == "inconsistent" and after in problem.successors(before)
    assert problem.heuristic(before) > 1 + problem.heuristic(after)


@pytest.mark.parametrize(
    ("source", "kinds", "words"),
    [
        (LINE + COSTS + "h(a, 2). h(b, 1). h(c, 0).", [], "admissible and consistent"),
        (LINE + COSTS + "h(_, -1).", [], "no faults"),
        (LINE + "s(b, f(_)).", ["not ground"], "a successor of b, has a variable"),
        (LINE.replace("start(a)", "start([_])"), ["not ground"], "the start, has a variable"),
        (LINE + COSTS.replace("(b, c", "(c, b"), ["no cost"], "the move b -> c has no cost"),
        (LINE + COSTS.replace("5", "-5"), ["negative cost"], "the move a -> c costs -5"),
        (LINE + COSTS + "h(a, 1). h(c, 0).", ["no estimate"], "has no value at b"),
        (LINE + COSTS + "h(a, 2). h(b, 0). h(c, 0).", ["inconsistent"], "h(a) = 2 and h(b) = 0"),
        (LINE + COSTS + "h(_, 1).", ["overestimate"], "h(c) = 1, but that is a goal"),
        (
            LINE + COSTS + "h(a, 3). h(b, 1). h(c, 0).",
            ["overestimate", "inconsistent"],
            "h(a) = 3, but a -> b -> c reaches a goal for 2",
        ),
    ],
)
def test_each_fault_comes_with_an_example(source, kinds, words, saved):
    report = check(saved(source))
    assert [fault.kind for fault in report.faults] == kinds
    assert words in repr(report) and report.ok == (not kinds)


def test_only_floats_are_allowed_rounding():
    assert check(line(cost=lambda a, b: 0.3, heuristic=lambda n: (3 - n) * (0.1 + 0.2))).ok
    assert not check(line(heuristic=lambda n: (3 - n) * (1 + 1e-6))).ok
    assert not check(line(heuristic=lambda n: (3 - n) * (1 + Fraction(1, 10**30)))).ok


@pytest.mark.parametrize("seed", range(40))
def test_against_networkx(seed):
    draw = random.Random(seed).randint
    graph = networkx.gnp_random_graph(7, 0.3, seed, directed=True)
    costs = {edge: draw(0, 5) for edge in graph.edges}
    networkx.set_edge_attributes(graph, costs, "weight")
    h = [draw(0, 3) for _ in range(6)] + [0]
    parts = {"cost": lambda *edge: costs[edge], "heuristic": h.__getitem__, "goals": [6]}
    report = check(Problem(0, successors=graph.successors, **parts))
    reached = networkx.descendants(graph, 0) | {0}
    left = networkx.shortest_path_length(graph, target=6, weight="weight")
    expected = {
        "overestimate": sum(h[n] > left[n] for n in reached if n in left),
        "inconsistent": sum(h[a] > c + h[b] for (a, b), c in costs.items() if a in reached),
    }
    assert {f.kind: f.count for f in report.faults} == {k: n for k, n in expected.items() if n}
    assert (report.states, report.reachable, report.cost) == (len(reached), 0 in left, left.get(0))
    assert sum(costs[edge] for edge in pairwise(report.path)) == left.get(0, 0)


def test_a_partial_check_claims_only_what_it_proved():
    def cost(a, b):
        return 100 if (a, b) == (0, "z") else 1

    ways = {0: ["z", 1], 9: ["z"], "z": []}
    problem = Problem(
        0, goals=["z"], successors=lambda n: ways[n] if n in ways else [n + 1], cost=cost
    )
    report = check(problem, max_states=5)
    assert (report.complete, report.cost, report.cheapest) == (False, 100, False)
    assert "partial check: stopped at the limit of 5 states" in repr(report)
    assert "max_states (--max-states)" in report.partial
    assert "the cheapest cost found is 100" in repr(report)
    whole = check(problem, max_states=11)
    assert (whole.complete, whole.cost, whole.cheapest) == (True, 10, True)
    unknown = check(line(heuristic=lambda n: 3 - n), max_states=2)
    assert unknown.reachable is None and unknown.ok and "admissible" not in repr(unknown)


def test_negative_costs_leave_the_cheapest_unproved():
    assert not check(line(cost=lambda a, b: -1)).cheapest


def test_endless_successors_end_the_check(saved):
    assert not check(line(successors=count), max_states=100).complete
    report = check(saved("start(a). goal(b). s(a, b) :- repeat."), timeout=1)
    assert report.partial.startswith("stopped at the limit of 1 s")


@pytest.mark.parametrize("id", ["classic/viaje", "classic/bloques", "plans/hanoi", "general/robot"])
def test_our_two_models_of_a_problem_are_the_same(id):
    report = check(PROBLEMS[id].prolog_file, against=id)
    assert report.ok and report.complete and report.states == check(id).states


@pytest.mark.parametrize(
    ("old", "new", "part", "state", "first", "second"),
    [
        ("start(a)", "start(b)", "start", None, ("a",), ("b",)),
        ("goal(c)", "goal(c). goal(b)", "goal test", "b", (), ("true",)),
        ("s(b, c)", "s(b, a)", "successors", "b", ("c",), ("a",)),
        ("start(a)", "s(a, c). start(a)", "successors", "a", ("b", "c"), ("c", "b", "c")),
        ("s(a, b).", "s(a, b) :- fail.", "successors", "a", ("b", "c"), ("c",)),
        (
            "s(a, b). s(b, c). s(a, c)",
            "s(a, c). s(b, c). s(a, b)",
            "order of successors",
            "a",
            ("b", "c"),
            ("c", "b"),
        ),
        ("b, c, 1", "b, c, 2", "cost of the move to c", "b", (1,), (2,)),
        ("goal(c)", "h(_, 0). goal(c)", "heuristic", "a", (), (0,)),
    ],
)
def test_the_first_difference(old, new, part, state, first, second, saved):
    source = LINE + COSTS
    likeness = check(saved(source), saved(source.replace(old, new), "q.pl"))
    found, place = likeness.difference, f" at {state}" if state else ""
    assert f"q.pl differ{place}, in the {part}\n" in repr(likeness)
    assert (found.part, found.state, found.first, found.second) == (part, state, first, second)


def test_a_state_of_1_is_not_one_of_1_point_0_but_a_cost_is(saved):
    file = saved("start(0). goal(3). s(A, B) :- A < 3, B is A + 1. coste(_, _, 1.0).")
    assert check(file, line()).ok
    assert check(file, line(successors=lambda n: [n + 1.0])).difference.state == 0


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["viaje"], 0, "no faults"),
        (["fichas"], 1, "the heuristic is inconsistent"),
        (["jarras", "--goal", "5-_"], 1, "no goal is reachable"),
        (["paseo", "--max-states", "50"], 3, "partial check"),
        (["viaje", "--against", "kanren/viaje"], 1, "differ at sevilla"),
        (["paseo", "--against", "operators/paseo", "--max-states", "9"], 3, "the same so far"),
        (["viage"], 2, "Did you mean"),
    ],
)
def test_the_command(arguments, status, words):
    done = pysearch("check", *arguments)
    assert done.returncode == status and words in done.stdout + done.stderr


def test_json_is_not_mixed_with_what_the_problem_prints(saved):
    file = saved(LINE + "s(c, _) :- write(hola), fail. h(_, 1).")
    data = json.loads(pysearch("check", file, "--json").stdout)
    assert (data["states"], data["path"], data["faults"][0]["states"]) == (3, ["a", "c"], ["c"])
    data = json.loads(pysearch("check", file, "--against", "arbol", "--json").stdout)
    assert data["difference"] == {"part": "heuristic", "path": ["a"], "first": ["1"], "second": []}


@pytest.mark.parametrize(
    ("problem", "options", "words"),
    [
        (line(), {"max_states": 0}, "above 0"),
        (line(), {"bound": 1}, "no option called bound"),
        (line(cost=lambda a, b: "1"), {}, "not a number"),
        (line(heuristic=lambda n: float("nan")), {}, "not a number"),
        (line(successors=lambda n: [[n]]), {}, "hashable"),
    ],
)
def test_bad_input(problem, options, words):
    with pytest.raises(Error, match=words):
        check(problem, **options)
