"""Problems that were written for other libraries, scripts that hold one, and Prolog databases."""

import pytest
from aima3 import search as aima
from simpleai import search as simpleai

import pysearch
from pysearch import ProblemError, PrologError, solve
from tests.own_files.samples import save


class Stairs(simpleai.SearchProblem):
    def actions(self, n):
        return ["crawl", "step", "jump"] if n < 5 else []

    def result(self, n, action):
        return n + (2 if action == "jump" else 1)

    def is_goal(self, n):
        return n == 5

    def cost(self, n, action, after):
        return {"crawl": 9, "step": 2, "jump": 3}[action]

    def heuristic(self, n):
        return max(5 - n, 0)


class Problem:
    """The base class of the fourth edition, which is in a notebook and in no package."""

    def __init__(self, initial, goal):
        self.initial, self.goal = initial, goal

    def is_goal(self, state):
        return state == self.goal

    def h(self, node):
        return 0


class Counters(Problem):
    def actions(self, state):
        return [place for place, count in enumerate(state) if count < 3]

    def result(self, state, place):
        state[place] += 1
        return state

    def action_cost(self, state, place, after):
        return place + 1


def test_simpleai(engine):
    found = solve(Stairs(0), "astar", engine)
    assert found.cost == simpleai.astar(Stairs(0)).cost == 8
    assert sorted(found.actions) == ["jump", "jump", "step"]
    with pytest.raises(ProblemError, match="for the problem's own goal"):
        solve(Stairs(0), "astar", engine, goal=3)


@pytest.mark.parametrize("goal", ["Bucharest", "Craiova", "Neamt"])
def test_aima_follows_a_new_goal(goal, engine):
    right = aima.astar_search(aima.GraphProblem("Lugoj", goal, aima.romania_map))
    given = aima.GraphProblem("Arad", "Bucharest", aima.romania_map)
    found = solve(given, "astar", engine, start="Lugoj", goal=goal)
    assert found.states == tuple(node.state for node in right.path())
    assert (found.cost, given.goal) == (right.path_cost, "Bucharest")


def test_an_infinite_estimate_is_no_heuristic():
    given = aima.GraphProblem("a", "b", aima.UndirectedGraph({"a": {"b": 2}}))
    with pytest.raises(ProblemError, match="gives inf at the start"):
        solve(given, "astar")


def test_the_fourth_edition_with_states_that_are_lists(engine):
    found = solve(Counters([0, 0], [1, 2]), "optima", engine)
    assert (found.states[-1], found.cost, "heuristic" in found.reading) == ((1, 2), 5, False)
    given = Counters([0, 0], [1, 2])
    assert solve(given, "astar", heuristic=lambda node: abs(2 - node.state[1])).cost == 5


CLASS = """\
from simpleai.search import SearchProblem, astar
INITIAL = 1
class Triple(SearchProblem):
    def actions(self, n): return ["triple"] * (n < 9)
    def result(self, n, action): return n * 3
    def is_goal(self, n): return n == 9
"""
MAIN = "if __name__ == '__main__':\n"
GRAPH = "{1: {3: 1, 9: 5}, 3: {9: 1}}"


@pytest.mark.parametrize(
    "source",
    [
        CLASS + "mine = Triple(1)",
        CLASS + "print(astar(Triple(INITIAL), viewer=1 / 0))",
        CLASS + "def main():\n    first = 1\n    astar(Triple(first))",
        CLASS + "import no_such_plots\np = Triple(1)\nno_such_plots.show(input())",
        f"roads = {GRAPH}\nplaces = {{1: (0.5, 0), 3: (2, 2.5)}}",
        f"def main():\n    roads = {GRAPH}",
        f"import networkx\n{MAIN}    g = networkx.Graph()\n    g.add_edges_from([(1, 3), (3, 9)])",
    ],
)
def test_the_only_problem_in_a_file(source):
    assert solve(save("p.py", source), "uniform_cost", start=1, goal=9).states == (1, 3, 9)


@pytest.mark.parametrize(
    ("source", "first"),
    [(CLASS, "Triple(INITIAL)"), (CLASS + "one = Triple(1)\nother = Triple(3)", "one")],
)
def test_a_file_that_does_not_say_which(source, first):
    with pytest.raises(ProblemError) as caught:
        solve(save("p.py", source), "anchura")
    assert caught.value.suggestions[0] == ["--use", first]
    assert solve("p.py", "anchura", use=first).states == (1, 3, 9)


def test_a_script_runs_without_its_own_search_and_says_what_else_was_left(capsys):
    example = "found = astar(mine)\nprint(found.path())\nprint('hola')\nagain = input()"
    reading = solve(save("p.py", CLASS + "mine = Triple(1)\n" + example), "anchura").reading
    assert "line 11 could not run" in str(reading) and capsys.readouterr().out == ""


def test_a_missing_library_is_the_error():
    with pytest.raises(pysearch.Error, match=r"p\.py:1: ModuleNotFoundError"):
        solve(save("p.py", CLASS.replace("simpleai", "simplerai")), "anchura")


def test_the_estimates_in_a_file_are_used_or_named():
    ends, table = {"start": 1, "goal": 9}, "{1: 2, 3: 1, 9: 0}"
    file = save("p.py", f"roads = {GRAPH}\nheuristica = {table}")
    assert solve(file, "astar", **ends).reading["heuristic"] == "heuristica"
    file = save("p.py", f"roads = {GRAPH}\nleft = {table}")
    assert "--heuristic left" in str(solve(file, "uniform_cost", **ends).reading)
    assert solve(file, "astar", heuristic="left", **ends).cost == 2


def test_a_prolog_database_is_searched_and_left_alone(engine):
    with pysearch.Prolog() as prolog:
        prolog.register("double", lambda n: n * 2)
        prolog.consult_text(
            ":- use_module(library(clpfd)). :- dynamic seen/1. start(1). goal(6).\n"
            "s(A, B) :- assertz(seen(A)), ( B #= A + 1 ; double(A, B) )."
        )
        assert solve(prolog, "breadth_first", engine).states == (1, 2, 3, 6)
        assert solve(prolog, "anchura", engine, goal=4).states == (1, 2, 4)
        assert (prolog.all("seen(X)"), prolog.all("goal(X)")) == ([], [{"X": 6}])


def test_one_of_our_problems_in_a_database():
    with pysearch.Prolog() as prolog:
        prolog.consult("viaje")
        prolog.consult("anchura")
        assert pysearch.check(prolog, against="viaje").ok


def test_an_error_names_the_source_of_its_clause():
    with pysearch.Prolog() as prolog:
        prolog.consult_text("start(a). goal(b).", name="In[1]")
        prolog.consult_text("\n\ns(A, B) :- B is A + 1.", name="In[2]")
        with pytest.raises(PrologError) as caught:
            solve(prolog, "anchura")
    assert (caught.value.file, caught.value.line) == ("In[2]", 3)
