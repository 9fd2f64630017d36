"""Exercises: fair, answerable, drawn clearly, and printed by a real TeX."""

import re
import shlex
import shutil
import subprocess
from itertools import product

import networkx as nx
import pytest

import pysearch
from pysearch.swi import locate
from pysearch.teach.exercises.tasks import tasks_for
from tests.cli.running import pysearch as command
from tests.procedures.conventions import EVERY_CONVENTION

FOUR = ["breadth_first", "depth_first", "uniform_cost", "astar"]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return pysearch.exercises(FOUR, 6, 1, tmp_path_factory.mktemp("set"))


def facts(file):
    source = file.read_text()
    graph = nx.DiGraph()
    for a, b, cost in re.findall(r"arc\((\w), (\w), (\d)\)", source):
        graph.add_edge(a, b, weight=int(cost))
    return graph, {state: int(h) for state, h in re.findall(r"h\((\w), (\d+)\)", source)}


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (FOUR, {}),
        (["greedy"], {}),
        (["depth_first", "greedy", "astar"], {"repeated": "allow", "ties": "lifo", "weight": 1.5}),
        (["breadth_first", "uniform_cost"], {"test_when": "generated", "ties": "fifo"}),
        (["iterative_deepening", "ida_star"], {}),
    ],
)
def test_they_are_equally_hard_and_all_differ(names, options, tmp_path):
    orders = pysearch.exercises(names, 8, 2, tmp_path, **options).orders
    keys = [tuple(map(tuple, each.values())) for each in orders.values()]
    assert len(set(keys)) == 8 and len({tuple(map(len, key)) for key in keys}) == 1
    assert all(len(set(key)) == len(names) for key in keys)
    for file in orders:
        graph, h = facts(file)
        assert (len(nx.descendants(graph, "s")), graph.size(), h["z"]) == (8, 13, 0)
        assert all(h[a] <= cost + h[b] for a, b, cost in graph.edges(data="weight"))
    for name, order in orders[file].items():
        assert pysearch.mark(file, name, order)


def test_the_keys_are_what_networkx_and_the_prolog_give(made):
    for file, orders in made.orders.items():
        deep = list(nx.dfs_preorder_nodes(facts(file)[0], "s", sort_neighbors=sorted))
        assert orders["depth_first"] == deep[: deep.index("z") + 1]
    for name in FOUR[1:]:
        assert pysearch.run(file, name, engine="prolog", trace=True).goal_tests == orders[name]


def test_a_file_loads_in_bare_swipl_and_its_commands_run(made):
    file = made.folder / "01.pl"
    swipl = [locate().path, "-q", "-g", "start(S), arc(S, _, _), h(S, _)", "-t", "halt", file]
    done = subprocess.run(swipl, capture_output=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stderr) == (0, b"")
    last = re.findall(r"%   pysearch (.*)", file.read_text())[-1]
    assert command(*shlex.split(last), cwd=made.folder).returncode == 0


def test_a_statement_tells_every_two_conventions_apart():
    """Only the order of successors can be the same, as the arcs are in alphabetical order."""
    said = {}
    for procedure in EVERY_CONVENTION:
        if not procedure.counts_expansions:
            choices = procedure.convention._asdict()
            if not procedure.adds_estimates:
                del choices["weight"]
            [task] = tasks_for([procedure.id], choices)
            if not procedure.has_priorities and choices["ties"] == "fifo":
                choices["ties"] = "alphabetical"
            meaning = procedure.id, choices
            assert said.setdefault(tuple(task.rules()), meaning) == meaning


def test_no_file_is_ever_changed(tmp_path):
    def contents():
        return {file: file.read_bytes() for file in tmp_path.iterdir()}

    (tmp_path / "keys.tex").write_text("mine")
    with pytest.raises(pysearch.Error, match=r"keys\.tex: this file exists"):
        pysearch.exercises("astar", 2, 0, tmp_path)
    assert contents() == {tmp_path / "keys.tex": b"mine"}
    (tmp_path / "keys.tex").unlink()
    pysearch.exercises("astar", 2, 0, tmp_path)
    before = contents()
    assert command("exercises", "astar", "-n", 2, "-o", tmp_path).returncode == 0
    assert command("exercises", "astar", "-n", 2, "--seed", 9, "-o", tmp_path).returncode == 2
    assert contents() == before


@pytest.mark.parametrize(
    ("names", "options", "words"),
    [
        (["anchura"], {}, "choose among breadth_first"),
        (["greedy"], {"weight": 2}, "none of these procedures takes"),
        (["astar"], {"n": 0}, "from 1 to 500"),
        (["astar", "uniform_cost"], {"weight": 0}, "always give the same order"),
    ],
)
def test_what_cannot_be_set_is_refused(names, options, words, tmp_path):
    with pytest.raises(pysearch.Error, match=words):
        pysearch.exercises(names, folder=tmp_path / "new", **options)
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex, with TikZ")
def test_the_tex_compiles_to_a_page_for_each_student(made, tmp_path):
    weighted = pysearch.exercises(["ida_star", "greedy"], 2, 0, tmp_path / "w", weight=1.5)
    seven = [*FOUR, "greedy", "iterative_deepening", "ida_star"]
    longest = pysearch.exercises(seven, 2, 0, tmp_path / "7", repeated="reopen", weight=1.5)
    for each, name in [*product((made, weighted), ("statements", "keys")), (longest, "statements")]:
        tex = ["pdflatex", "-halt-on-error", "-no-shell-escape", each.folder / f"{name}.tex"]
        log = subprocess.check_output(tex, cwd=tmp_path, stdin=subprocess.DEVNULL, text=True)
        assert f"({len(each.orders)} pages" in log and "Overfull" not in log
