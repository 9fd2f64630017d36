"""Python searches run as they were written, and a wrong interface is never a difference."""

import heapq
import json
import sys
from collections import namedtuple
from dataclasses import dataclass
from pathlib import Path

import pytest

import pysearch
from pysearch import Error, LimitReached, Problem
from pysearch.terms import Compound
from tests.cli.running import pysearch as command
from tests.own_files.searches import ESTIMATES, LISTS, PACMAN, PAIRS, SEARCHES, changed

ROUTE = ("sevilla", "málaga", "granada", "almería")
DFS = changed(LISTS, "bfs", "busca_em_profundidade", "for route in routes:", "while routes:")
DFS = changed(
    DFS, "        if route[-1] ==", "        route = routes.pop()\n        if route[-1] =="
)
OURS = """
def solve(problem):
    paths = [[problem.initial]]
    for path in paths:
        if problem.is_goal(path[-1]):
            return RESULT
        paths += [path + [s] for s in problem.successors(path[-1]) if s not in path]
    return NONE
"""


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(name, source):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source, encoding="utf-8")
    return name


def ours(result="path", none="None"):
    return changed(OURS, "RESULT", result, "NONE", none)


def numbers(goal=10):
    return Problem(1, goals=[goal], successors=lambda n: (n + 1, n * 2))


@pytest.mark.parametrize("style", SEARCHES)
def test_a_correct_search_passes_and_the_report_says_how_it_was_called(style):
    procedure, source, words = SEARCHES[style]
    report = pysearch.verify(procedure, save("s.py", source), level="cost", examples=40)
    assert report.agree, report
    assert words in report.reading["entry"]


@pytest.mark.parametrize(
    ("procedure", "source"),
    [
        ("anchura", DFS),
        ("anchura", changed(LISTS, "return route", "return route[1:]")),
        ("anchura", changed(LISTS, "return route", "return [r[-1] for r in routes]")),
        (
            "anchura",
            changed(LISTS, "return route", "return route[:-1], route") + "    return 1 / 0",
        ),
        ("uniform_cost", changed(PAIRS, "cost + step", "step")),
        ("astar", changed(PACMAN, "return plan", "return plan[:-1]")),
        ("astar", changed(PACMAN, "g + step + ", "")),
    ],
)
def test_a_wrong_search_differs(procedure, source):
    assert not pysearch.verify(procedure, save("s.py", source), level="cost", examples=100).agree


@pytest.mark.parametrize("source", [ESTIMATES, PACMAN])
def test_the_estimates_reach_the_search(source):
    blind = pysearch.run("viaje", save("ucs.py", PAIRS))
    informed = pysearch.run("viaje", save("s.py", source))
    assert informed.answers[0].states == blind.answers[0].states == ROUTE
    assert informed.tests < blind.tests


def test_an_endless_space_is_explored_lazily_and_within_limits():
    file = save("s.py", LISTS)
    assert pysearch.solve(numbers(), file).states == (1, 2, 4, 5, 10)
    run = pysearch.run(numbers(goal=0), file, max_tests=50)
    assert (run.limit, run.effort) == ("tests", "50 expansions")
    with pytest.raises(LimitReached):
        pysearch.solve(
            numbers(), save("all.py", SEARCHES["every state listed first"][1]), max_tests=50
        )


def test_a_value_that_the_search_needs_is_not_taken_for_the_example():
    source = "def gap(start, goal):\n    return goal - start\nSIZE = gap(0, 9)\n"
    assert pysearch.solve(numbers(), save("s.py", source + ours("path[:SIZE]"))).cost == 4


def test_a_search_that_takes_the_goal_needs_exactly_one():
    with pytest.raises(Error, match="--goal"):
        pysearch.solve("jarras", save("s.py", LISTS))


def test_goal_tests_that_cannot_be_seen_are_not_judged():
    file = save("s.py", LISTS)
    comparison = pysearch.compare("viaje", "breadth_first", port=file)
    assert comparison.agree and comparison.difference is None
    assert comparison.verdict == "They agree: 1 answer, goal tests not compared."
    report = pysearch.verify("breadth_first", file, examples=30)
    assert report.agree and report.level == "strategy" and report.levels["tests"] is None
    assert "the goal tests cannot be seen" in str(report)
    with pytest.raises(Error, match="cannot be seen"):
        pysearch.verify("breadth_first", file, level="tests", examples=5)


def test_which_function_runs():
    file = save("s.py", LISTS + DFS + "\nanchura = bfs\ndef show(path):\n    print(path)")
    assert pysearch.compare("viaje", "anchura", port=file).reading["entry"].startswith("bfs(")
    assert "profundidade" in pysearch.compare("viaje", "depth_first", port=file).reading["entry"]
    assert pysearch.solve("viaje", file, entry="bfs") == pysearch.solve("viaje", f"{file}:anchura")
    for arguments in (["solve", "viaje", file], ["verify", "astar", "--port", file]):
        done = command(*arguments, "--json")
        said = json.loads(done.stdout)
        assert done.returncode == 2 and "--entry bfs" in said["error"]
        assert said["suggestions"] == [["--entry", "bfs"], ["--entry", "busca_em_profundidade"]]


def test_a_search_of_another_strategy_does_not_stand_in_for_a_broken_one():
    file = save("s.py", changed(LISTS, "goal):", "goal, limit, seen):") + DFS)
    with pytest.raises(Error, match="what to pass to `bfs"):
        pysearch.compare("viaje", "anchura", port=file)


def test_a_function_with_no_sign_of_being_a_search_is_not_run():
    file = save("s.py", LISTS + "def keep(a, b, c):\n    open('kept', 'w')")
    assert pysearch.solve("viaje", file) and not Path("kept").exists()


@pytest.mark.parametrize(
    "example",
    [
        "print(bfs({'A': ['B']}, 'A', 'C'))",
        "start = input('From? ')\nprint(start.upper())\nexit()",
        "while True:\n    try:\n        n = int(input())\n    except Exception:\n        pass",
        "def main():\n    bfs({}, 1, 2)\nmain()",
    ],
)
def test_the_files_own_example_spoils_nothing(example, capsys):
    assert pysearch.solve("viaje", save("s.py", LISTS + example)).states[-1] == "almería"
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("source", "remedy"),
    [
        (changed(ours(), "problem.successors", "problem.children"), "`problem.children`"),
        (changed(PACMAN, "getSuccessors", "nextStates"), "`problem.nextStates`"),
        (changed(LISTS, "goal):", "goal, limit):"), "default value"),
        (changed(LISTS, "graph[route[-1]]", "graph.roads_from(route[-1])"), "dict of lists"),
        (changed(LISTS, "return route", "return print(route)"), "to print it is not enough"),
        ("class Graph:\n    def bfs(self, start, goal): ...", "outside any class"),
    ],
)
def test_a_wrong_interface_is_no_difference(source, remedy):
    file = save("class/s.py", source)
    done = command("verify", "anchura", "--port", file, "--examples", "10")
    assert done.returncode == 2 and remedy in " ".join(done.stderr.split())
    assert not list(Path().glob("*.pl"))
    with pytest.raises(Error, match=remedy):
        pysearch.compare("viaje", "anchura", port=file)
    assert [row.status for row in pysearch.grade("anchura", "class", examples=10)] == [
        "does not load"
    ]


@pytest.mark.parametrize(
    ("result", "none"),
    [
        ("path, len(path)", "None, None"),
        ("[len(path), path]", "[], float('inf')"),
        ("{'path': path, 'cost': 3}", "False"),
        ("[(s, n) for n, s in enumerate(path)]", "'failure'"),
        (
            "__import__('functools').reduce(lambda up, s: dict(state=s, parent=up), path, None)",
            "-1",
        ),
    ],
)
def test_what_a_search_may_return(result, none):
    file = save("s.py", ours(result, none))
    grid = Problem((0, 0), goals=[(0, 1)], successors=lambda s: [(0, 1)])
    assert pysearch.solve(numbers(), file).states == (1, 2, 4, 5, 10)
    assert pysearch.solve(grid, file).states == ((0, 0), (0, 1))
    assert pysearch.solve(Problem(1, goals=[2], successors=lambda n: []), file) is None


@pytest.mark.parametrize("result", ["[path, path]", "path[:-1], path", "path[-1]", "True"])
def test_an_invalid_answer_stays_invalid(result):
    assert pysearch.solve(numbers(), save("s.py", ours(result))).flaw


@dataclass(frozen=True)
class Cell:
    name: object


Pair = namedtuple("Pair", "left right")


@pytest.mark.parametrize(
    "states",
    [
        [(1, "h"), ("h", 1), (1, 2), ((), 2)],
        [Compound("f", (1,)), "a", Compound("f", ("a",)), Compound("-", (1, 2))],
        [Cell(1), Cell("a"), Cell(2), Cell(None)],
        [Pair(1, None), Pair(1, 2), Pair("a", 2), Pair(1, Cell(1))],
        [0, "a", 1, (1, 2)],
    ],
)
def test_states_can_be_compared_and_are_still_the_states(states):
    def solve(problem):
        heap = [(0, state) for state in problem.successors(problem.initial)]
        for (_, handed), state in zip(heap, states, strict=True):
            assert handed == state and hash(handed) == hash(state) and repr(handed) == repr(state)
            assert isinstance(handed, type(state))
        assert sorted(heap) == sorted(heap, reverse=True)[::-1]
        heapq.heapify(heap)
        return [problem.initial, next(state for _, state in heap if problem.is_goal(state))]

    problem = Problem(states[0], goals=states[-1:], successors=lambda state: states)
    found = pysearch.solve(problem, solve)
    assert found.states == (states[0], states[-1]) and type(found.answer[1]) is type(states[-1])
    assert "__lt__" not in vars(Cell)


@pytest.mark.parametrize("name", ["breadth_first_search", "uniform_cost_search", "astar_search"])
def test_the_real_aima(name):
    aima = pytest.importorskip("aima3.search")
    found = pysearch.solve("viaje", getattr(aima, name))
    assert found.states[-1] == "almería" and not found.flaw
    assert found.reading["entry"] == f"{name}, with the aima-python interface"
    assert pysearch.solve("viaje", f"{aima.__file__}:{name}") == found


def test_the_real_simpleai():
    simpleai = pytest.importorskip("simpleai.search")
    found = pysearch.solve("viaje", simpleai.astar)
    assert found.states == ROUTE and "simpleai" in found.reading["entry"]
    assert (
        pysearch.solve("8_puzzle", simpleai.astar).cost == pysearch.solve("8_puzzle", "astar").cost
    )


@pytest.mark.parametrize("helper", ["util.py", "util/__init__.py"])
def test_each_file_gets_its_own_siblings_and_leaves_no_trace(helper, monkeypatch):
    monkeypatch.setitem(sys.modules, "util", stranger := object())
    source = changed(
        ours("path, util.NAME"), "    paths =", "    import util; print(util.NAME)\n    paths ="
    )
    path = sys.path[:]
    for name in "ab":
        save(f"{name}/{helper}", f"NAME = {name!r}")
        file = save(
            f"{name}/s.py", changed(source, "print(util.NAME)", f"assert util.NAME == {name!r}")
        )
        assert pysearch.solve(numbers(), file).cost == 4
        assert sys.modules["util"] is stranger and sys.path == path


def test_a_folder_with_helper_files_is_one_row():
    save("class/ana/busqueda.py", "import util\n" + PACMAN)
    save("class/ana/util.py", "def distance(start, goal):\n    return 0")
    save("class/ana/dfs.py", DFS)
    grades = pysearch.grade("astar", "class", level="cost", examples=10)
    assert [(row.name, row.status) for row in grades] == [("ana", "pass")]


@pytest.mark.parametrize("keys", ["[goal][town]", "[town][goal]"])
def test_estimates_looked_up_by_two_states(keys):
    source = f"""
def greedy(graph, start, goal, estimates):
    path = [start]
    while path[-1] != goal:
        towns = [town for town in graph[path[-1]] if graph[town] or town == goal]
        path.append(min(towns, key=lambda town: estimates{keys}))
    return path
"""
    found = pysearch.solve("viaje", save("mine.py", source))
    assert found.states == ("sevilla", "málaga", "granada", "almería")
