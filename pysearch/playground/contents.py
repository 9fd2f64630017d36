"""What the page needs before the runtimes have loaded. The build saves it as `catalog.json`."""

from pathlib import Path
from typing import Any, get_args

from pysearch.catalog import PROBLEMS, PROCEDURES, Entry, Procedure
from pysearch.catalog.conventions import refusal
from pysearch.checks.compare import compare
from pysearch.errors import ProblemError
from pysearch.messages import Message, Plural, playground
from pysearch.messages.language import LANGUAGES, language
from pysearch.options import Options
from pysearch.playground.languages import in_each_language
from pysearch.problem import Problem
from pysearch.procedures.modern.convention import Repeated, TestWhen, Ties
from pysearch.read import read_problem
from pysearch.runs import LiveRun
from pysearch.show.pictures import drawing_of
from pysearch.show.side_by_side import comparison_page

FIRST_REQUEST = {
    "command": "compare",
    "problem": "classic/viaje",
    "procedure": "classic/a_estrella",
}


def contents() -> dict[str, Any]:
    return {
        "problems": [_problem(entry) for entry in PROBLEMS.values()],
        "procedures": [_procedure(procedure) for procedure in PROCEDURES.values()],
        "first": FIRST_REQUEST,
        "languages": in_each_language(_worded),
    }


def _worded() -> dict[str, Any]:
    first = compare(FIRST_REQUEST["problem"], FIRST_REQUEST["procedure"])
    return {
        "name": LANGUAGES[language()],
        "words": _words(),
        "titles": {entry.id: entry.about() for entry in PROBLEMS.values()},
        "firstView": comparison_page(first),
    }


def _problem(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.id,
        "prolog": _source(entry.prolog_file),
        "python": _source(entry.python_file),
        "procedures": _procedures_for(entry),
        "drawing": drawing_of(Problem(0, goals=[0], successors=list, name=entry.id)) is not None,
    }


def _procedure(procedure: Procedure) -> dict[str, Any]:
    return {
        "id": procedure.id,
        "prolog": procedure.prolog_file is not None,
        "options": _options(procedure),
    }


def _options(procedure: Procedure) -> dict[str, list[str] | bool]:
    """The options that it takes, each with its values, or with True for a number."""
    values = {"ties": Ties, "repeated": Repeated, "test_when": TestWhen}
    options: dict[str, list[str] | bool] = {
        name: [value for value in get_args(kind) if not refusal(procedure, name, value)]
        for name, kind in values.items()
    }
    options |= {
        "weight": not refusal(procedure, "weight", 1),
        "bound": "bound" in procedure.options,
    }
    return {name: taken for name, taken in options.items() if taken}


def _source(file: Path | None) -> dict[str, str] | None:
    return {"name": file.name, "text": file.read_text(encoding="utf-8")} if file else None


def _procedures_for(entry: Entry) -> list[str]:
    """The ids of those that accept the problem."""
    accepting = []
    with read_problem(entry.id, Options()) as model:
        for procedure in PROCEDURES.values():
            try:
                LiveRun(model, procedure, Options()).close()
            except ProblemError:
                continue
            accepting.append(procedure.id)
    return accepting


def _words() -> dict[str, str | dict[str, str]]:
    return {
        name: entry.text if isinstance(entry, Message) else _forms(entry)
        for name, entry in vars(playground).items()
        if isinstance(entry, Message | Plural)
    }


def _forms(entry: Plural) -> dict[str, str]:
    return {"one": entry.text(1), "other": entry.text(2)}
