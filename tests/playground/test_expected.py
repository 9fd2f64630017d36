"""Runs of the courses' own programs, repeated on Pyodide and on swipl-wasm."""

import json
from pathlib import Path

import pytest

from tests.procedures import repeating
from tests.procedures.test_expected import ANSWERS, CORNERS

REPEAT = """
import json, repeating
for problem, runs in json.load(open("runs.json")).items():
    print(json.dumps(repeating.repeated(problem, runs, {engine!r})))
"""


@pytest.mark.parametrize("engine", ["python", "prolog"])
def test_every_run(runtime, engine):
    files = {f"corner_{index}.pl": corner["source"] for index, corner in enumerate(CORNERS)}
    runs = {name: corner["runs"] for name, corner in zip(files, CORNERS, strict=True)}
    for row in ANSWERS:
        runs.setdefault(row["problem"], []).append(row)
    files["runs.json"] = json.dumps(runs)
    files["repeating.py"] = Path(repeating.__file__).read_text("utf-8")
    script = REPEAT.format(engine=engine)
    outcome = runtime.script(script, files, options={"timeout": 600, "memory": 2000})
    assert outcome.problems == []
    for line, expected in zip(outcome.output.splitlines(), runs.values(), strict=True):
        assert json.loads(line) == repeating.expected(expected)
