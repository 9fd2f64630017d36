"""Runs of the courses' own programs, repeated on both engines."""

import json
from pathlib import Path

import pytest

from pysearch import run
from pysearch.read import read_problem
from pysearch.solution import text

EXPECTED = Path(__file__).parents[1] / "expected"


def rows(name):
    return [json.loads(line) for line in (EXPECTED / name).read_text("utf-8").splitlines()]


ANSWERS, CORNERS = rows("answers.jsonl"), rows("corners.jsonl")


def assert_repeats(model, row, engine):
    options = {"max_tests": row["max_tests"], "bound": row.get("bound"), "trace": True}
    result = run(model, row["procedure"], 3, engine, **options)
    assert {
        "procedure": row["procedure"],
        "answers": [str(answer) for answer in result.answers],
        "end": result.end,
        "tests": result.tests,
        "tests_to_first": result.to_first_answer().tests if result.answers else None,
        "first_goal_tests": [text(state) for state in result.goal_tests[:60]],
    } == {
        key: row.get(key)
        for key in ("procedure", "answers", "end", "tests", "tests_to_first", "first_goal_tests")
    }


@pytest.mark.parametrize("problem", sorted({row["problem"] for row in ANSWERS}))
def test_the_courses_problems(problem, engine):
    with read_problem(problem) as model:
        for row in ANSWERS:
            if row["problem"] == problem:
                assert_repeats(model, row, engine)


@pytest.mark.parametrize("corner", CORNERS, ids=lambda corner: corner["name"])
def test_the_corners(corner, engine, tmp_path):
    file = tmp_path / "corner.pl"
    file.write_text(corner["source"], "utf-8")
    with read_problem(file) as model:
        for row in corner["runs"]:
            assert_repeats(model, row, engine)
