"""The lessons run in a real kernel, and each exercise fails until it is solved."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

ROOT = Path(__file__).parent.parent
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
MAX_BYTES = 150_000

# For each lesson, the edits that solve its exercise: what stands there, and what should.
SOLUTIONS = {
    "1_calling_prolog": {
        "yield from []": "yield from problem.successors(state)",
        "answer = pl.once(": "answers = pl.query(",
        "if answer is not None:": "for answer in answers:",
    },
    "2_backtracking": {
        "pop()": "popleft()",
        "extend(new)": "extend([p for p in new if all(p[-1] != old[-1] for old in open_paths)])",
    },
    "3_costs_and_heuristics": {"(new_g, new_g,": "(new_g + problem.heuristic(state), new_g,"},
    "4_one_procedure": {
        "open_paths + new": "new + open_paths",
        "not in closed": "not in closed | {old[-1] for old in open_paths}",
    },
    "5_plans": {"[action]))": "[*plan, action]))\n        visited.add(state)"},
    "6_both_directions": {
        "behind, problem.successors": "behind, problem.predecessors",
        "+ behind[meeting]": "+ behind[meeting][-2::-1]",
    },
    "7_port_it_yourself": {
        "yield from []": (
            "h, siblings = problem.heuristic, list(problem.successors(state))\n"
            "    yield from (s for s in siblings if h(state) > h(s) == min(map(h, siblings)))"
        ),
        "# Your turn: the second clause.": (
            "for state in mejor_sucesor(problem, path[-1]):\n"
            "        yield from escalada(problem, [*path, state])"
        ),
    },
    "8_resolution_and_cut": {"Next), !,": "Next),", "is_goal(State), !,": "is_goal(State),"},
}

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def tagged(notebook, tag):
    (cell,) = (cell for cell in notebook.cells if tag in cell.metadata.get("tags", ()))
    return cell


def printed(cell):
    return "".join(output.get("text", "") for output in cell.get("outputs", ()))


def edited(source, edits):
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def test_there_is_a_solution_for_each_lesson():
    assert [path.stem for path in LESSONS] == list(SOLUTIONS)


@each_lesson
def test_a_lesson_prints_what_is_saved_and_its_exercise_checks_itself(path, tmp_path):
    saved, notebook = (nbformat.read(path, as_version=4) for _ in range(2))
    exercise, check = (tagged(notebook, tag).source for tag in ("exercise", "check"))
    edits = list(SOLUTIONS[path.stem].items())
    for done in range(len(edits) + 1):
        verdict = f"report = {check}\nassert report.agree is {done == len(edits)}, report"
        notebook.cells += map(new_code_cell, (edited(exercise, edits[:done]), verdict))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()

    now = {cell.id: printed(cell) for cell in notebook.cells}
    assert [now[cell.id] for cell in saved.cells] == [printed(cell) for cell in saved.cells]


@each_lesson
def test_a_lesson_is_saved_small_clean_and_with_its_outputs(path):
    notebook = nbformat.read(path, as_version=4)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert tagged(notebook, "check").outputs
    assert any("**Predict.**" in cell.source for cell in notebook.cells)
    assert all(set(cell.metadata) <= {"tags"} for cell in notebook.cells)
    assert not [
        output for cell in code for output in cell.outputs if output.get("name") == "stderr"
    ]
    assert f"{ROOT}/" not in path.read_text(encoding="utf-8")
    assert path.stat().st_size < MAX_BYTES
