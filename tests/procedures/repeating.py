"""Repeating a run of tests/expected/. It needs no pytest, so that a browser can do it too."""

from pysearch import run
from pysearch.read import read_problem
from pysearch.solution import text

FIELDS = "procedure", "answers", "end", "tests", "tests_to_first", "first_goal_tests"


def expected(rows):
    return [{field: row.get(field) for field in FIELDS} for row in rows]


def repeated(problem, rows, engine):
    with read_problem(problem) as model:
        return [_repeated(model, row, engine) for row in rows]


def _repeated(model, row, engine):
    options = {"max_tests": row["max_tests"], "bound": row.get("bound"), "trace": True}
    result = run(model, row["procedure"], 3, engine, **options)
    return {
        "procedure": row["procedure"],
        "answers": [str(answer) for answer in result.answers],
        "end": result.end,
        "tests": result.tests,
        "tests_to_first": result.to_first_answer().tests if result.answers else None,
        "first_goal_tests": [text(state) for state in result.goal_tests[:60]],
    }
