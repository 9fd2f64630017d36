"""The benchmark's own parts, at sizes that take no time. No speed is tested."""

import pytest

import pysearch
from benchmarks import course, own_files, peers, report, workloads
from benchmarks.measure import Disagreement, Pair, Race, side_by_side
from pysearch.catalog import PROCEDURES


def test_every_course_procedure_has_a_row():
    ids = {f"course/{id}" for id in PROCEDURES if not id.startswith("modern/")}
    assert ids <= {row.name for row in course.ROWS}


@pytest.mark.parametrize("twins", [workloads.queens, workloads.tree])
def test_a_problem_is_the_same_in_both_languages(twins, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ours, theirs = (pysearch.run(each, "classic/a_estrella", 9, trace=True) for each in twins(4))
    assert ours.answers
    assert (ours.answers, ours.goal_tests) == (theirs.answers, theirs.goal_tests)


def test_boards_are_as_far_from_the_goal_as_they_say():
    for problem in peers.puzzles(9, 3):
        assert pysearch.solve(problem, "modern/breadth_first").cost == 9


def test_answers_that_differ_stop_the_run():
    with pytest.raises(Disagreement):
        side_by_side(lambda: 1, lambda: 2)


def test_a_dearer_path_stops_the_run():
    problem = workloads.grid(6)
    paths = (peers.ours(procedure, problem) for procedure in ("uniform_cost", "depth_first"))
    with pytest.raises(Disagreement):
        peers.equally_good("uniform_cost", problem, *paths)


@pytest.mark.parametrize(
    ("target", "cells"),
    [
        ({"at_least": 3}, ("4.0x as fast (2.0 to 8.0)", "3x", "yes")),
        ({"at_least": 5}, ("4.0x as fast (2.0 to 8.0)", "5x", "**no**")),
        ({"at_most": 0.2}, ("0.25x as much (0.12 to 0.50)", "at most 0.2x", "**no**")),
    ],
)
def test_a_row_says_whether_it_reached_its_target(target, cells):
    row = Race("name", "work", "peer", list, **target)
    assert report.race_cells(row, [Pair(1, 2), Pair(1, 8)])[-3:] == cells


def test_the_students_puzzle_is_the_same_in_both_languages():
    twins = own_files.STUDENT_FILE, own_files.student_twin()
    in_prolog, in_python = (own_files.findings(each, max_states=300) for each in twins)
    assert in_prolog == in_python
    in_prolog, in_python = (pysearch.run(each, "modern/astar") for each in twins)
    assert in_prolog.answers[0].actions == in_python.answers[0].actions
    assert in_prolog.tests == in_python.tests
