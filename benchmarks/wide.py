"""Each feature at its usual size and at ten times that."""

import json
import subprocess
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from zipfile import ZipFile

import pysearch
from benchmarks.measure import Scaling, Work, agree
from benchmarks.startup import PYSEARCH, process
from benchmarks.workloads import line, line_file
from pysearch.catalog import PROCEDURES, PROLOG_DIR

PORT = """\
from collections import deque

def solve(problem):
    paths = deque([(problem.initial,)])
    while paths:
        path = paths.popleft()
        if problem.is_goal(path[-1]):
            yield path
        waiting = [other[-1] for other in paths]
        paths.extend(
            (*path, s) for s in problem.successors(path[-1]) if s not in path and s not in waiting
        )
"""

# On a line of n states, these do work in proportion to n * n, in Prolog too.
QUADRATIC = {
    "operators/profundidad_iterativa": "starts again for each depth",
    "modern/iterative_deepening": "starts again for each depth",
}


def solving(procedure: str, states: int, engine: str = "python", file: bool = False) -> Work:
    problem = line_file(states) if file else line(states)
    bound = states if procedure.endswith("acotada") else None
    solve = partial(pysearch.solve, problem, procedure, engine, bound=bound)
    return lambda: agree(solve().states, tuple(range(states)))


def comparing(states: int) -> Work:
    file = line_file(states)

    def work() -> None:
        comparison = pysearch.compare(file, "modern/astar")
        agree((comparison.complete, comparison.agree), (True, True))
        comparison._repr_html_()

    return work


def solving_by_command(states: int) -> Work:
    command = [PYSEARCH, "solve", line_file(states), "modern/astar", "--engine", "prolog", "--json"]
    return lambda: agree(json.loads(subprocess.check_output(command))["tests"], states)


def checking(states: int) -> Work:
    file = line_file(states)
    return partial(process, PYSEARCH, "check", file)


def tabling(states: int) -> Work:
    linear = [id for id in PROCEDURES if id not in QUADRATIC and not id.endswith("acotada")]
    problem = line(states)
    return lambda: agree({row.moves for row in pysearch.table(problem, linear)}, {states - 1})


def exploring(steps: int) -> Work:
    def work() -> None:
        start = (6, 4, 2, 7, "h", 1, 3, 8, 5)
        exploration = pysearch.explore("8_puzzle", "a_estrella", max_steps=steps, start=start)
        agree(exploration.steps, steps)
        exploration._repr_html_()

    return work


def verifying(examples: int) -> Work:
    Path("port.py").write_text(PORT)
    return lambda: agree(pysearch.verify("anchura", "port.py", examples=examples).agree, True)


def grading(students: int) -> Work:
    """Of every twelve: 5 right and 3 wrong in Python, 2 in Prolog, a notebook and a typing slip."""
    stack = PORT.replace("popleft", "pop")
    prolog = (PROLOG_DIR / "classic/b_anchura.pl").read_text("utf-8")
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": PORT}]})
    right = [("a.py", PORT)] * 5 + [("a.pl", prolog)] * 2 + [("a.ipynb", notebook)]
    wrong = [("a.py", stack), ("a.py", PORT.replace(" and s not in waiting", ""))]
    wrong += [("a.py", PORT.replace("yield path", "yield path[1:]")), ("a.py", "def solve(:")]
    handed_in = list(islice(cycle(right + wrong), students))
    with ZipFile(file := f"class_of_{students}.zip", "w") as archive:
        for id, (name, text) in enumerate(handed_in):
            archive.writestr(f"Student {id:04}_{id}_assignsubmission_file/{name}", text)
    grade = partial(pysearch.grade, "anchura", file, f"{file}.csv")
    return lambda: agree([each.passed for each in grade()], [each in right for each in handed_in])


def loading(facts: int) -> Work:
    Path("roads.pl").write_text(_roads(facts), encoding="utf-8")

    def work() -> None:
        with pysearch.Prolog() as prolog:
            prolog.consult("roads.pl")
            agree(prolog.once("aggregate_all(count, road(_, _), N)"), {"N": facts})

    return work


def running_a_cell(facts: int) -> Work:
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.capture import capture_output

    shell = InteractiveShell.instance()
    shell.extension_manager.load_extension("pysearch")
    cell = f"{_roads(facts)}?- aggregate_all(count, road(_, _), N).\n"

    def work() -> None:
        with capture_output() as printed:
            shell.run_cell_magic("prolog", "--name roads", cell)
        agree(f"N = {facts}" in printed.stdout, True)

    return work


def _roads(facts: int) -> str:
    return "".join(f"road({number}, almería).\n" for number in range(facts))


def _on_a_line(procedure: str) -> Scaling:
    why = QUADRATIC.get(procedure)
    size, note = (100, f"quadratic: {why}") if why else (10_000, "")
    return Scaling(
        f"line/{procedure}", "`solve`", size, "states", partial(solving, procedure), note
    )


_python_on_pl = partial(solving, "classic/a_estrella", file=True)
_prolog_on_python = partial(solving, "modern/astar", engine="prolog")

ROWS = [
    Scaling("wide/python-on-pl", "Python A*, `.pl` problem", 1000, "states", _python_on_pl),
    Scaling("wide/prolog-on-py", "Prolog A*, Python problem", 1000, "states", _prolog_on_python),
    Scaling("wide/solve", "`pysearch solve`, the command", 1000, "states", solving_by_command),
    Scaling("wide/compare", "`compare`, and its notebook view", 1000, "states", comparing),
    Scaling("wide/check", "`pysearch check`, the command", 1000, "states", checking),
    Scaling("wide/table", "`table`, the linear procedures", 100, "states", tabling),
    Scaling("wide/explore", "`explore`, and its notebook view", 500, "steps", exploring),
    Scaling("wide/verify", "`verify`, one port", 300, "problems", verifying),
    Scaling("wide/grade", "`grade`, a mixed class", 12, "submissions", grading),
    Scaling("wide/consult", "`Prolog.consult`", 10_000, "facts", loading),
    Scaling("wide/cell", "a `%%prolog` cell", 1000, "facts", running_a_cell),
    *map(_on_a_line, PROCEDURES),
]
