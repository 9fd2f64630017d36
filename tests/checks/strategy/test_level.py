"""The level `strategy` beside the other levels, in `verify` and `compare`, and what it says."""

import json
import shlex
from typing import get_args

import pytest

import pysearch
from pysearch.catalog import PROCEDURES, PROLOG_DIR
from pysearch.catalog.conventions import following, taken_by
from pysearch.checks.strategy import Ruling, strategy_followed_by
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.suite import Suite
from pysearch.options import Options
from pysearch.procedures.modern.convention import Repeated, TestWhen, Ties
from tests.checks.strategy import in_prolog
from tests.checks.strategy.in_python import (
    CLOSED,
    DIJKSTRA,
    GREEDY,
    GREEDY_HEAP,
    HEAP,
    QUEUE,
    RECURSIVE,
    STACK,
    TREE,
    UNIFORM,
    edit,
)
from tests.checks.verify.ports import function
from tests.cli.running import pysearch as command

FOLLOWERS = [procedure for procedure in PROCEDURES.values() if strategy_followed_by(procedure)]


def under_other_conventions():
    choices = {"ties": get_args(Ties), "repeated": get_args(Repeated), "weight": (0.5, 3)}
    for procedure in FOLLOWERS:
        for name, values in (choices | {"test_when": get_args(TestWhen)}).items():
            for value in values:
                other = following(procedure, taken_by(procedure, {name: value}))
                # With a closed set, a deepening search skips states that are within its bound.
                if other != procedure and not (other.deepens and value == "closed"):
                    yield pytest.param(other, id=f"{other.id} {name}={value}")


@pytest.mark.parametrize(
    "procedure", [*(pytest.param(p, id=p.id) for p in FOLLOWERS), *under_other_conventions()]
)
def test_each_of_our_procedures_keeps_to_its_strategy(procedure):
    with Bench(Options(seed=0)) as bench:
        suite = Suite(procedure, bench, 9).suited_to(procedure, "strategy")
        for case in suite.cases:
            run = bench.run(suite.trial(case)._replace(answers=1, watched=True), procedure)
            assert Ruling(suite.strategy, bench.problem(case), run, run, False).misstep is None


@pytest.mark.parametrize("procedure", ["modern/astar", "a_estrella"])
def test_a_closed_set_is_told_when_it_would_fail_and_fails_cost(procedure):
    passes = pysearch.verify(procedure, function(CLOSED), "strategy")
    assert passes.agree and "sound if the heuristic is consistent" in str(passes)
    found = pysearch.verify(procedure, function(CLOSED), "cost", examples=1).counterexample
    assert (found.level, "never expands a state twice" in found.reason) == ("cost", True)


@pytest.mark.parametrize(("procedure", "source"), [("depth_first", STACK), ("greedy", GREEDY)])
def test_a_sound_search_may_have_a_dearer_answer(procedure, source):
    report = pysearch.verify(f"modern/{procedure}", function(source))
    assert (report.agree, report.caveat) == (True, None)
    assert procedure == "greedy" or report.levels["cost"] is False


def test_the_references_weight_changes_f():
    weighted = function(edit(HEAP, "h(state)", "2 * h(state)"))
    assert pysearch.verify("modern/astar", weighted, weight=2).agree
    assert not pysearch.verify("modern/astar", function(HEAP), weight=2).agree


def test_cost_demands_the_strategy():
    report = pysearch.verify("a_estrella", function(UNIFORM), "cost")
    assert (report.levels["cost"], report.counterexample.level) == (True, "strategy")


def test_a_course_procedure_is_still_held_to_its_goal_tests():
    assert not pysearch.verify("anchura", function(QUEUE), examples=20).agree
    assert pysearch.verify("anchura", function(QUEUE), "strategy").agree


def test_not_every_procedure_has_a_strategy():
    with pytest.raises(pysearch.Error, match="no level strategy"):
        pysearch.verify("escalada", function(GREEDY), "strategy")


def test_a_search_that_first_lists_the_graph_is_told_of_its_own_misstep():
    namespace = {}
    exec(edit(DIJKSTRA, "heapq.heappop(heap)", "heap.pop()"), namespace)
    found = pysearch.verify("uniform_cost", namespace["dijkstra"]).counterexample
    assert found.finding.expanded.count("s") == 1
    assert "t" not in found.finding.expanded


def test_to_list_the_graph_is_no_misstep_where_the_start_is_the_goal():
    namespace = {}
    exec(DIJKSTRA, namespace)
    star = pysearch.Problem(0, successors=lambda n: () if n else (2, 1), goals=[0], cost=max)
    assert pysearch.compare(star, "uniform_cost", port=namespace["dijkstra"]).agree


def test_compare_has_the_same_default_and_the_same_judge():
    sound = pysearch.compare("viaje", "breadth_first", port=function(QUEUE))
    assert (sound.level, sound.agree, sound.difference is None) == ("strategy", True, False)
    assert pysearch.compare("viaje", "breadth_first").level == "tests"
    wrong = pysearch.compare("viaje", "modern/astar", port=function(GREEDY_HEAP))
    assert not wrong.agree
    assert "you expanded granada (f = 361.49) while córdoba (f = 361.015)" in wrong.verdict


def test_one_run_does_not_prove_a_mistake():
    verdict = pysearch.compare("paseo", "depth_first", port=function(QUEUE)).verdict
    assert "One run cannot prove why" in verdict and "as from a queue" in verdict


def test_a_tree_search_need_not_end_where_there_is_no_solution():
    ring = pysearch.Problem(0, lambda n: n == 9, lambda n: [(n + 1) % 3])
    report = pysearch.compare(ring, "breadth_first", port=function(TREE))
    assert (report.agree, report.complete) == (True, False)


def test_a_search_that_never_ends_does_not_pass_where_there_is_no_cycle():
    source = RECURSIVE.replace("return visit(", "while not (path := visit(") + "\n"
    source = edit(source, "initial])\n", "initial])): visited.clear()\n    return path\n")
    assert not pysearch.verify("depth_first", function(source)).agree


def test_the_feedback_draws_the_graph_and_the_command_shows_it_again(tmp_path):
    (tmp_path / "mine.py").write_text(UNIFORM, encoding="utf-8")
    done = command("verify", "astar", "--port", "mine.py", "--timeout", 30, cwd=tmp_path)
    again = command(*shlex.split(done.stdout.partition("again: pysearch")[2]), cwd=tmp_path)
    for result in (done, again):
        assert result.returncode == 1
        assert "was waiting. Your search never asks for the heuristic." in result.stdout
        assert (
            "<== you took this" in result.stdout
            and "<== you should have taken this" in result.stdout
        )


def test_the_page_has_the_picture_and_keeps_text_as_text():
    port = function(UNIFORM)
    port.__name__ = "<b>mine"
    html = pysearch.verify("modern/astar", port)._repr_html_()
    assert "<svg" in html and "you should have taken this" in html and "f = " in html
    assert "&lt;b&gt;mine" in html and "<b>mine" not in html


@pytest.mark.parametrize(
    ("name", "source", "other"),
    [
        ("teacher.py", HEAP, edit(HEAP, "count()", "count(0, -1)")),
        ("teacher.pl", in_prolog.SORTING, edit(in_prolog.SORTING, "New, Rest,", "Rest, New,")),
    ],
    ids=["python", "prolog"],
)
def test_a_teachers_file_is_the_reference(tmp_path, name, source, other):
    suffix = name[-3:]
    for file, text in (name, source), (f"same{suffix}", source), (f"other{suffix}", other):
        (tmp_path / file).write_text(text, encoding="utf-8")
    options = "--examples", 40, "--timeout", 30
    same = command("verify", name, "--port", f"same{suffix}", "--json", *options, cwd=tmp_path)
    assert (same.returncode, json.loads(same.stdout)["level"]) == (0, "tests")
    done = command("verify", name, "--port", f"other{suffix}", *options, cwd=tmp_path)
    again = command(*shlex.split(done.stdout.partition("again: pysearch")[2]), cwd=tmp_path)
    assert (done.returncode, again.returncode, "heuristica(" in done.stdout) == (1, 1, True)


def test_a_teachers_problems_have_only_the_parts_that_it_asks_for(tmp_path):
    teacher = PROLOG_DIR / "classic/b_anchura.pl"
    found = pysearch.verify(teacher, function(STACK), examples=20).counterexample
    assert "coste" not in found.source and "heuristica" not in found.source
