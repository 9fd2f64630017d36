"""Prolog procedures on a problem that is written in Python."""

from dataclasses import dataclass
from itertools import count

import pytest

import pysearch
from pysearch import Problem
from pysearch.catalog import PROCEDURES
from pysearch.read import read_problem
from tests.cli.running import pysearch as command
from tests.own_files.samples import save

SOURCE = """\
from pysearch import Problem

def successors(n):
    return [n + 1, n * 2]

problem = Problem(initial=1, goals=[6], successors=successors)  # año
"""


def doubling(**parts):
    given = {
        "goals": [6],
        "successors": lambda n: [m for m in (n + 1, n * 2) if n < m < 9],
        "predecessors": lambda n: [m for m in range(1, n) if n in (m + 1, m * 2)],
        "cost": lambda a, b: abs(b - a) ** 2,
        "heuristic": lambda n: abs(6 - n),
    }
    return Problem(1, **given | parts)


@pytest.mark.parametrize("named", [False, True])
def test_every_procedure_agrees(named):
    steps = {"más": lambda n: n + 1, "doble": lambda n: n * 2 + 1}

    def moves(n):
        return [(name, step(n)) for name, step in steps.items() if step(n) < 9]

    with read_problem(doubling(successors=None, moves=moves) if named else doubling()) as model:
        for procedure in PROCEDURES:
            report = pysearch.compare(model, procedure, n=2, max_tests=300, seed=1)
            assert report.agree and report.reference.tests > 0, procedure
            assert report.reference.answers == report.port.answers, procedure


class Mistake(Exception):
    pass


@pytest.mark.parametrize("part", ["successors", "is_goal", "cost", "heuristic"])
def test_an_exception_reaches_the_caller_as_itself(part, engine):
    mistake = Mistake("mine")

    def fail(*states):
        raise mistake

    with pytest.raises(Mistake) as caught:
        pysearch.solve(doubling(**{part: fail}), "a_estrella", engine)
    assert caught.value is mistake


def test_successors_are_asked_for_one_at_a_time(engine):
    problem = Problem(0, goals=[1], successors=lambda n: count(n + 1))
    assert pysearch.solve(problem, "profundidad_sin_ciclos", engine).states == (0, 1)


@dataclass(frozen=True)
class Cell:
    x: int


def test_states_that_are_not_terms(engine):
    problem = Problem(Cell(0), goals=[Cell(2)], successors=lambda cell: [Cell(cell.x + 1)])
    assert pysearch.solve(problem, "breadth_first", engine).states == (Cell(0), Cell(1), Cell(2))
    with pytest.raises(pysearch.ProblemError, match="needs states that are terms"):
        pysearch.solve(problem, "anchura", engine)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_a_python_file(encoding):
    file = save("año 1/D'Ávila.PY", SOURCE.replace("\n", "\r\n").encode(encoding))
    report = pysearch.compare(file, "anchura")
    assert report.agree and report.reference.answers[0].states == (1, 2, 3, 6)


def test_each_python_file_gets_its_own_siblings():
    for goal in (3, 4):
        save(f"{goal}/rules.py", f"GOAL = {goal}")
        file = save(f"{goal}/p.py", "from rules import GOAL\n" + SOURCE.replace("[6]", "[GOAL]"))
        assert pysearch.solve(file, "anchura").states == (1, 2, goal)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("n * 2", "n / 0", "p.py:4: ZeroDivisionError"),
        ("n * 2]", "n * 2", "p.py:4: SyntaxError"),
        ("año", "\0", "p.py"),
        ("problem = ", "# ", "p.py: this file must define `problem`"),
        ("return [", "[", "successors"),
    ],
)
def test_a_mistake_in_a_python_file(old, new, words, engine):
    done = command("solve", save("p.py", SOURCE.replace(old, new)), "anchura", "--engine", engine)
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr
