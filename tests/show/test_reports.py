"""What `run`, `verify`, `check` and `grade` return, as a notebook shows it."""

import json
import pickle
import re

import pysearch
from pysearch import Problem
from pysearch.checks.verify import Summary
from tests.teach.grade.classes import STACK, write

MARKUP = "<img src=x onerror=boom()>"


def shown(page, result):
    page.set_content(result._repr_html_())
    return page.locator(".ps-report").inner_text()


def test_a_run_shows_its_answers_its_trace_and_its_end(page):
    words = shown(page, pysearch.run("jarras", "anchura", n=2, trace=True))
    assert "✓ classic/anchura on classic/jarras: 2 answers" in words
    assert "Answer 2: 6 moves, cost 6" in words and "there may be more answers" in words
    assert page.locator(".ps-strip svg").count() == 14
    assert page.locator("details .ps-term").first.inner_text() == "0-0"


def test_a_run_that_a_limit_or_an_error_stopped_has_no_tick(page):
    assert shown(page, pysearch.run("paseo", "depth_first", max_tests=5)).startswith("…")
    broken = Problem(MARKUP, goals=[0], successors=lambda state: [1 / 0])
    words = shown(page, pysearch.run(broken, "anchura", trace=True))
    assert words.startswith("✗") and "ZeroDivisionError" in words and MARKUP in words


def test_check_draws_the_states_that_show_a_fault(page):
    roads, h = {"s": ["a"], "a": ["z"], "z": []}, {"s": 0, "a": 7, "z": 0}
    report = pysearch.check(
        Problem("s", goals=["z"], successors=roads.get, cost=lambda a, b: 2, heuristic=h.get)
    )
    assert shown(page, report).startswith("✗")
    over, inconsistent = page.locator(".ps-fault .ps-strip").all_inner_texts()
    assert "h = 7; cost to a goal: 2" in over and "cost 2" in inconsistent
    assert page.locator(".ps-culprit .ps-term").all_inner_texts() == ["a", "a"]
    assert pickle.loads(pickle.dumps(report)) == report and json.dumps(report.as_json())


def test_check_against_draws_the_way_to_the_difference(page):
    def line(end):
        return Problem(0, goals=[9], successors=lambda n: [n + 1] * (n < end))

    likeness = pysearch.check(line(2), line(3))
    assert "differ at 2, in the successors" in shown(page, likeness)
    assert page.locator(".ps-culprit").inner_text() == "2"
    assert pickle.loads(pickle.dumps(likeness)) == likeness


def test_grade_gives_each_students_reason_with_its_picture(page, tmp_path):
    write(tmp_path / "class", {"ana.py": STACK, "<b>bo.py": "def solve(problem:"})
    grades = pysearch.grade("anchura", tmp_path / "class", examples=8, timeout=60)
    assert "Submissions that pass: 0 of 2." in shown(page, grades)
    assert page.locator(".ps-table td:first-child").all_inner_texts() == ["<b>bo.py", "ana.py"]
    page.locator("summary", has_text="ana.py: differs").click()
    assert page.locator("details svg").is_visible()
    assert "ana.py: differs" in shown(page, grades.grades[1])


def test_every_counterexample_is_drawn_even_in_an_untrusted_notebook(page):
    def only_the_start(problem):
        return [problem.initial]

    report = pysearch.verify("anchura", only_the_start, examples=8)
    assert report.counterexample.finding is None
    page.set_content(re.sub(r"</?(svg|desc)\b[^>]*>", "", report._repr_html_()))
    assert page.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")


def test_a_summary_has_a_line_for_each_procedure(page):
    good = pysearch.verify("escalada", examples=2)
    bad = pysearch.verify("escalada", lambda problem: [problem.initial], examples=2)
    assert "✗ 1 procedure of 2 differs" in shown(page, Summary((good, bad), 0))
    assert page.locator(".ps-table tbody tr").count() == 2
