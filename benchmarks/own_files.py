"""A problem in one language and a procedure in the other, against the same work in one language."""

from collections.abc import Iterator
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

import pysearch
from benchmarks.measure import Pair, Race, agree, side_by_side
from benchmarks.workloads import boards, puzzle
from pysearch import Problem
from pysearch.catalog import PROLOG_DIR
from pysearch.problem import State
from pysearch.problems.classic import puzzle_8
from pysearch.terms import Compound

COURSE_FILE = PROLOG_DIR / "classic" / "p_8_puzzle.pl"
STUDENT_FILE = Path(__file__).with_name("eight_puzzle.pl")
MOVES = 20, 24
PATIENCE = 120  # Seconds. The default would stop `check` on a slow machine.


def student_twin() -> Problem:
    """eight_puzzle.pl in Python."""
    places = {tile: divmod(cell, 3) for cell, tile in enumerate(puzzle_8.GOAL)}

    def moves(board: State) -> list[tuple[str, State]]:
        return [(name, move(board)) for name, move in puzzle_8.TRANSFORMA[board.index("h")].items()]

    def manhattan(board: State) -> int:
        return sum(
            abs(cell // 3 - places[tile][0]) + abs(cell % 3 - places[tile][1])
            for cell, tile in enumerate(board)
            if tile != "h"
        )

    start = puzzle_8.problem.initial
    return Problem(start, moves=moves, goals=[puzzle_8.GOAL], heuristic=manhattan)


def against_prolog(problem: Any, engine: str, file: Path, start: State) -> Pair:
    """Each search is timed once SWI-Prolog has started and read the problem. The best of three."""
    best = Pair(inf, inf)
    for _ in range(3):
        ours = pysearch.run(problem, "modern/astar", engine=engine, start=start)
        theirs = pysearch.run(file, "modern/astar", engine="prolog", start=start)
        agree((ours.answers[0].answer, ours.tests), (theirs.answers[0].answer, theirs.tests))
        best = Pair(min(best.ours, ours.seconds), min(best.theirs, theirs.seconds))
    return best


def _boards() -> Iterator[State]:
    return (board for moves in MOVES for board in boards(moves, 3))


def python_on_course_file() -> Iterator[Pair]:
    for board in _boards():
        yield against_prolog(COURSE_FILE, "python", COURSE_FILE, board)


def python_on_student_file() -> Iterator[Pair]:
    for board in _boards():
        yield against_prolog(STUDENT_FILE, "python", STUDENT_FILE, Compound("t", board))


def prolog_on_python() -> Iterator[Pair]:
    for board in _boards():
        yield against_prolog(puzzle(board), "prolog", COURSE_FILE, board)


def findings(problem: Any, **options: Any) -> tuple[Any, ...]:
    report = pysearch.check(problem, timeout=PATIENCE, **options)
    faults = [(fault.kind, fault.count) for fault in report.faults]
    return report.states, report.moves, report.goals, report.cost, report.complete, faults


def checks() -> Iterator[Pair]:
    """Whole calls, which start SWI-Prolog and read the file."""
    for file, twin in (COURSE_FILE, puzzle_8.problem), (STUDENT_FILE, student_twin()):
        yield side_by_side(partial(findings, file), partial(findings, twin), rounds=2)


_ALL_PROLOG = "the all-Prolog run"
ROWS = [
    Race(
        "own/python-on-pl",
        "Python `astar`, the course's `.pl` 8-puzzle, 20 and 24 moves",
        _ALL_PROLOG,
        python_on_course_file,
        0.75,
    ),
    Race(
        "own/python-on-compounds",
        "the same, with compound states, named moves and Manhattan distance",
        _ALL_PROLOG,
        python_on_student_file,
        0.75,
    ),
    Race("own/check", "`check`, those two `.pl` files", "their Python twins", checks, 0.5),
    Race(
        "own/prolog-on-py",
        "Prolog `astar`, a Python 8-puzzle, 20 and 24 moves",
        _ALL_PROLOG,
        prolog_on_python,
        0.5,
    ),
]
