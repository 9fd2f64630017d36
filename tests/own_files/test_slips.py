"""Starts and goals as people type them, and slips in writing a problem."""

import json

import pytest

from pysearch import LimitReached, Problem, ProblemError, check, solve
from tests.cli.running import pysearch as command
from tests.own_files.samples import save

GRID = "Problem((0, 0), goals=[(1, 1)], successors=lambda s: [(s[0] + 1, s[1]), (s[0], s[1] + 1)])"
TOWNS = "Problem('Arad', goals=['Iasi'], successors=lambda s: ['Lugoj', 'Rimnicu Vilcea', 'Iasi'])"
ROADS = {"a": [("b", 3)], "b": [("c", 1)]}


@pytest.mark.parametrize(
    ("problem", "option", "value", "last"),
    [
        (GRID, "--goal", "(2, 2)", "[2,2]]"),
        (GRID, "--goal", "2,2", "[2,2]]"),
        (GRID, "--goal", "[2,2]", "[2,2]]"),
        (GRID, "--goal", "(_, 2)", "[0,2]]"),
        (TOWNS, "--start", "Lugoj", "['Lugoj','Iasi']"),
        (TOWNS, "--start", "'Lugoj'", "['Lugoj','Iasi']"),
        (TOWNS, "--goal", "Rimnicu Vilcea", "'Rimnicu Vilcea']"),
    ],
)
def test_a_state_on_the_command_line(problem, option, value, last):
    file = save("p.py", f"from pysearch import Problem\nproblem = {problem}")
    done = command("solve", file, "breadth_first", option, value)
    assert done.stdout.partition("\n")[0].endswith(last), done.stderr


def test_a_whole_number_is_a_goal_among_floats(engine):
    halves = Problem(0, goals=[1], successors=lambda x: [x + 0.5] * (x < 3))
    assert solve(halves, "anchura", engine, goal=2).states[-1] == 2.0


@pytest.mark.parametrize(
    ("problem", "goal", "words"),
    [
        ("viaje", "malaga", "Did you mean málaga"),
        ("viaje", "Granda", "Did you mean granada"),
        ("jarras", "(2, 0)", "whose states are like 0-0"),
        (Problem("a", goals=["a"], successors=lambda s: ["León"]), "leon", "Did you mean León"),
    ],
)
def test_a_goal_that_is_no_state(problem, goal, words, engine):
    with pytest.raises(ProblemError, match=words):
        solve(problem, "breadth_first", engine, goal=goal)


@pytest.mark.parametrize(("start", "goals"), [((0, 0), (3, 3)), ((0, 0), [3, 3]), (0, 3)])
def test_one_goal_in_place_of_a_list(start, goals):
    with pytest.raises(ProblemError, match="takes a list of states"):
        Problem(start, goals=goals, successors=list)


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"successors": lambda s: ROADS.get(s, [])}, "costs with cost="),
        ({"successors": ROADS.__getitem__}, "costs with cost="),
        ({"moves": lambda s: ROADS.get(s, [])}, "costs go in cost="),
        ({"successors": lambda s: [("go", b) for b, _ in ROADS.get(s, [])]}, "as moves="),
    ],
)
def test_pairs_in_place_of_states(parts, words, engine):
    problem = Problem("a", goals=["c"], **parts)
    with pytest.raises(ProblemError, match=words):
        solve(problem, "breadth_first", engine)
    assert check(problem).faults[0].kind == "not states"


class Dial:
    def __init__(self, n):
        self.n = n


def test_states_that_never_compare_equal():
    fresh = Problem(Dial(0), lambda d: d.n == 7, lambda d: [Dial((d.n + 1) % 3)])
    with pytest.raises(LimitReached, match="Dial objects compare by identity"):
        solve(fresh, "breadth_first", max_tests=50)
    assert [fault.kind for fault in check(fresh, max_states=50).faults] == ["never equal"]
    dials = [Dial(n) for n in range(3)]
    assert check(Problem(dials[0], lambda d: d.n == 2, lambda d: [dials[(d.n + 1) % 3]])).ok


@pytest.mark.parametrize("problem", ["viaje", {"a": ["b"]}])
@pytest.mark.parametrize("option", ["move", "is_goal"])
def test_prolog_goals_are_for_prolog_problems(problem, option):
    with pytest.raises(ProblemError, match="not in Prolog"):
        solve(problem, "anchura", **{option: "true"})


def test_check_finds_singletons():
    source = ":- op(700, xfx, to).\nstart(a). goal(b).\na to b.\n\ns(A, B) :- A to B.\n"
    assert "checked for: singleton variables" in repr(check(save("p.pl", source + "p(_A, _).")))
    [fault] = check(save("p.pl", source + "p(Next) :-\n  a to Nxet.")).faults
    assert (fault.kind, fault.count, fault.line) == ("singleton", 2, 6)
    assert "Nxet at p.pl:6" in fault.example


def test_check_finds_several_estimates():
    report = check(save("p.pl", "start(a). goal(b). s(a, b). h(a, 1). h(_, 0)."))
    assert [(fault.kind, fault.states) for fault in report.faults] == [
        ("several estimates", ("a",))
    ]


def test_check_places_an_error_and_goes_on():
    file = save("p.pl", "start(red). start(0). goal(2).\ns(N, M) :- N < 2, M is N + 1.")
    data = json.loads(command("check", file, "--json").stdout)
    [fault] = data["faults"]
    assert (fault["kind"], fault["line"], fault["states"]) == ("error", 2, ["red"])
    assert (data["cost"], data["complete"]) == (2, False)
    notes = " ".join(data["reading"]["notes"])
    assert "2 start states" in notes and "no heuristic was checked" in notes


def test_check_places_an_error_in_python():
    source = f"from pysearch import Problem\nproblem = {GRID.replace('s[1] + 1', '1 // s[0]')}"
    [fault] = check(save("p.py", source)).faults
    assert (fault.line, fault.states) == (2, ((0, 0),)) and "ZeroDivisionError" in fault.example
