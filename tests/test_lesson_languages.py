"""The lessons in each language: the same code, and no English left in them."""

import nbformat
import pytest
from nbclient import NotebookClient

from pysearch.messages import counts
from pysearch.teach.lesson_text import passages, translated_source
from pysearch.teach.lessons import LESSONS_DIR
from tests.cli.running import pysearch
from tests.test_translations import CODES


def lessons_in(folder):
    return [nbformat.read(file, as_version=4) for file in sorted(folder.glob("*.ipynb"))]


def code_of(cell):
    return translated_source(cell, lambda text: "")


@pytest.mark.parametrize(
    ("kind", "source", "texts"),
    [
        ("markdown", "# One\n\nTwo\n\n```prolog\na :- b.\n```\n\nThree", ["# One\n\nTwo", "Three"]),
        ("markdown", "```\na → b\n```", []),
        ("code", "# One\nx = n % d  # Two\n%load_ext pysearch", ["One", "Two"]),
        ("code", "%%prolog\na :- b.  % One", ["One"]),
        ("code", 'def f():\n    """One."""\n    print(f"{n} moves", "id")', ["One.", "{n} moves"]),
        ("code", 'print(f"{name:9} {n}", solve("viaje", "anchura"))', []),
    ],
)
def test_what_is_translated(kind, source, texts):
    assert passages({"cell_type": kind, "source": source}) == texts


def test_english_keeps_its_outputs(tmp_path):
    pysearch("lessons", tmp_path)
    for ours, copy in zip(lessons_in(LESSONS_DIR), lessons_in(tmp_path), strict=True):
        assert [cell for cell in copy.cells if cell.id != "language"] == ours.cells


@pytest.mark.parametrize("code", CODES)
def test_the_lessons_have_the_same_code_and_run_in_their_language(code, tmp_path, monkeypatch):
    pysearch("lessons", tmp_path, "--lang", code)
    copies = lessons_in(tmp_path)
    for ours, copy in zip(lessons_in(LESSONS_DIR), copies, strict=True):
        nbformat.validate(copy)
        cells = [cell for cell in copy.cells if cell.id != "language"]
        assert [*map(code_of, cells)] == [*map(code_of, ours.cells)]
        assert not any(cell.get("outputs") for cell in cells)
        assert cells[0].source != ours.cells[0].source

    together = copies[0]  # One kernel runs them all, to save time. It starts in English.
    together.cells = [cell for copy in copies for cell in copy.cells]
    for number, cell in enumerate(together.cells):
        cell.id = f"cell-{number}"
    NotebookClient(together, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in together.cells for output in cell.get("outputs", ())]
    texts = " ".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
    assert counts.GOAL_TESTS(2)[2:] not in texts
    monkeypatch.setenv("PYSEARCH_LANG", code)
    assert counts.GOAL_TESTS(2)[2:] in texts
