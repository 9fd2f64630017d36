"""Each feature at its usual size and at ten times that, through every interface that has it."""

import json
from collections.abc import Callable
from contextlib import chdir
from itertools import cycle, islice
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

import pysearch
from benchmarks.interfaces import INTERFACES, Maker, Use
from benchmarks.measure import Disagreement
from benchmarks.playground import SITE
from benchmarks.workloads import line_file
from pysearch.catalog import PROLOG_DIR

SEARCH = """\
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
_IN_THE_PLAYGROUND = {"solve", "compare", "check", "table", "explore", "step", "verify"}


class Feature(NamedTuple):
    """`prepare(size)` writes the files that the use needs."""

    name: str
    size: int
    unit: str
    prepare: Callable[[int], Use]

    def measure(self) -> list[list[float]]:
        """For each interface, the seconds at both sizes, or none if it lacks the feature."""
        with TemporaryDirectory() as folder, chdir(folder):
            is_in_the_playground = self.prepare(self.size).request is not None and SITE.exists()
        times = []
        for name, interface in INTERFACES.items():
            if name == "playground" and not is_in_the_playground:
                times.append([])
                continue
            with interface() as make:
                times.append([self._best(make, self.size, 2), self._best(make, 10 * self.size, 1)])
        return times

    def _best(self, make: Maker, size: int, rounds: int) -> float:
        best = inf
        for _ in range(rounds):
            with TemporaryDirectory() as folder, chdir(folder):
                seconds, shown = make(use := self.prepare(size))
            if use.shows not in shown:
                raise Disagreement(f"{use.shows!r} is not in {shown:.2000}")
            best = min(best, seconds)
        return best


def _use(command: str, given: dict[str, Any], shows: str, *output: str, **options: Any) -> Use:
    """An option has the same name everywhere. `output` is for the command line alone."""
    arguments = [str(value) for value in given.values()]
    keywords = [f"{name}={value!r}" for name, value in options.items()]
    python = f"pysearch.{command}({', '.join([*map(repr, arguments), *keywords])})"
    flags = [part for name, value in options.items() for part in _flag(name, value)]
    request = {"command": command, "port": options.pop("port", None), "options": options}
    request |= dict(zip(given, arguments, strict=True))
    line = [command, *arguments, *flags, *output]
    return Use(python, line, request if command in _IN_THE_PLAYGROUND else None, shows)


def _flag(name: str, value: object) -> list[object]:
    flag = "-n" if name == "n" else f"--{name.replace('_', '-')}"
    return [flag] if value is True else [flag, value]


def _written(name: str, text: str) -> str:
    Path(name).write_text(text, encoding="utf-8")
    return name


def solving_a_students_model(roads: int) -> Use:
    """Nothing in it has one of our names, so its moves are found from its own search."""
    facts = "".join(f"via(t{n}, t{n + 1}).\n" for n in range(roads))
    search = "ir(X, X, [X]).\nir(X, Y, [X|R]) :- via(X, Z), ir(Z, Y, R).\n"
    given = {"problem": _written("mapa.pl", facts + search), "procedure": "modern/breadth_first"}
    return _use("solve", given, f"t{roads - 1}", start="t0", goal=f"t{roads}")


def solving_a_table(roads: int) -> Use:
    rows = "".join(f"t{n},t{n + 1},{n % 7 + 1}\n" for n in range(roads))
    given = {"problem": _written("mapa.csv", f"from,to,km\n{rows}"), "procedure": "uniform_cost"}
    options = {"start": "t0", "goal": f"t{roads}", "direction": "two-way"}
    return _use("solve", given, f"t{roads - 1}", **options)


def comparing(states: int) -> Use:
    given = {"problem": line_file(states), "procedure": "modern/astar"}
    return _use("compare", given, f"They agree: 1 answer, {states:,} goal tests")


def checking(states: int) -> Use:
    return _use("check", {"problem": line_file(states)}, f"{states:,} states")


def tabling(states: int) -> Use:
    return _use("table", {"problem": line_file(states)}, f"costs {states - 1}")


def exploring(steps: int) -> Use:
    given = {"problem": "8_puzzle", "procedure": "a_estrella"}
    start = (6, 4, 2, 7, "h", 1, 3, 8, 5)
    return _use("explore", given, f"{steps:,} steps", "-o", "a.html", max_steps=steps, start=start)


def stepping(states: int) -> Use:
    given = {"problem": line_file(states), "procedure": "classic/anchura"}
    return _use("step", given, f"{states:,} goal tests", "-o", "a.html")


def drawing_a_tree(depth: int) -> Use:
    file = _written("down.pl", "down(0).\ndown(N) :- N > 0, M is N - 1, down(M).\n")
    goal, steps = f"down({depth})", 4 * depth
    python = f"[pl := pysearch.Prolog(), pl.consult({file!r})][0].tree({goal!r}, steps={steps})"
    request = {"command": "query", "goal": goal, "consult": [file], "tree": True}
    command = ["query", goal, file, "--tree", "a.html", "--steps", steps]
    return Use(python, command, request | {"options": {"steps": steps}}, "1 answer")


def verifying(examples: int) -> Use:
    given, file = {"procedure": "modern/breadth_first"}, _written("mine.py", SEARCH)
    return _use("verify", given, "agrees with", port=file, examples=examples)


def grading(students: int) -> Use:
    """Of every twelve: 5 right and 3 wrong in Python, 2 in Prolog, a notebook and a typing slip."""
    prolog = (PROLOG_DIR / "classic/b_anchura.pl").read_text("utf-8")
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": SEARCH}]})
    right = [("a.py", SEARCH)] * 5 + [("a.pl", prolog)] * 2 + [("a.ipynb", notebook)]
    slips = ("popleft", "pop"), (" and s not in waiting", ""), ("yield path", "yield path[1:]")
    wrong = [("a.py", SEARCH.replace(*slip)) for slip in [*slips, ("solve(", "solve((")]]
    given = {"procedure": "anchura", "submissions": _class_of(students, right + wrong)}
    return _use("grade", given, f"pass: {students * 2 // 3}", csv="grades.csv")


def grading_models(students: int) -> Use:
    """Of every three, two are right."""
    right = line_file(20).read_text()
    work = [("a.pl", text) for text in (right, right, right.replace("N + 1", "N + 2"))]
    given = {"procedure": line_file(20), "submissions": _class_of(students, work)}
    return _use("grade", given, f"pass: {students * 2 // 3}", csv="grades.csv", models=True)


def _class_of(students: int, work: list[tuple[str, str]]) -> str:
    with ZipFile("class.zip", "w") as archive:
        for id, (name, text) in enumerate(islice(cycle(work), students)):
            archive.writestr(f"Student {id:04}_{id}_assignsubmission_file/{name}", text)
    return "class.zip"


def setting_exercises(students: int) -> Use:
    given = {"procedures": "astar"}
    return _use("exercises", given, f"{students} exercises", "-o", "exercises", n=students)


def marking(students: int) -> Use:
    orders = pysearch.exercises("astar", students, folder="sheet").orders
    rows = "".join(f"{file.stem},{' '.join(order['astar'])}\n" for file, order in orders.items())
    given = {"problem": "sheet", "procedure": _written("answers.csv", f"exercise,astar\n{rows}")}
    return _use("mark", given, f"are right: {students} of {students},")


ROWS = [
    Feature("feature/solve-model", 100, "roads", solving_a_students_model),
    Feature("feature/solve-csv", 100, "roads", solving_a_table),
    Feature("feature/compare", 1000, "states", comparing),
    Feature("feature/check", 1000, "states", checking),
    Feature("feature/table", 10, "states", tabling),
    Feature("feature/explore", 500, "steps", exploring),
    Feature("feature/step", 10, "states", stepping),
    Feature("feature/tree", 30, "levels", drawing_a_tree),
    Feature("feature/verify", 60, "problems", verifying),
    Feature("feature/grade", 12, "searches", grading),
    Feature("feature/grade-models", 12, "models", grading_models),
    Feature("feature/exercises", 30, "students", setting_exercises),
    Feature("feature/mark", 30, "students", marking),
]
