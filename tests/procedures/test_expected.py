"""Runs of the courses' own programs, repeated on both engines."""

import json
from pathlib import Path

import pytest

from tests.procedures.repeating import expected, repeated

EXPECTED = Path(__file__).parents[1] / "expected"


def rows(name):
    return [json.loads(line) for line in (EXPECTED / name).read_text("utf-8").splitlines()]


ANSWERS, CORNERS = rows("answers.jsonl"), rows("corners.jsonl")


@pytest.mark.parametrize("problem", sorted({row["problem"] for row in ANSWERS}))
def test_the_courses_problems(problem, engine):
    runs = [row for row in ANSWERS if row["problem"] == problem]
    assert repeated(problem, runs, engine) == expected(runs)


@pytest.mark.parametrize("corner", CORNERS, ids=lambda corner: corner["name"])
def test_the_corners(corner, engine, tmp_path):
    file = tmp_path / "corner.pl"
    file.write_text(corner["source"], "utf-8")
    assert repeated(file, corner["runs"], engine) == expected(corner["runs"])
