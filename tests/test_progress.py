"""Long work shows how far it has got, wherever it was started."""

import os
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

import pysearch
from pysearch.progress import shown_on, work

ENDLESS = "estado_inicial(0). estado_final(-1). sucesor(N, M) :- M is N + 1.\n"
ENDLESS_SEARCH = """
import pysearch
endless = pysearch.Problem(0, goals=[-1], successors=lambda n: [n + 1], name="<endless>")
print(pysearch.run(endless, "modern/breadth_first", timeout=2).end)
"""


@pytest.fixture
def shown(monkeypatch):
    """Every status, with no wait before the first or between two."""
    monkeypatch.setattr(work, "QUIET", 0)
    monkeypatch.setattr(work, "_BETWEEN_UPDATES", 0)
    statuses = []
    with shown_on(statuses.append):
        yield statuses


def test_only_the_outermost_work_is_shown_and_then_it_is_taken_away(shown):
    pysearch.table("arbol", ["anchura", "depth_first"], timeout=60)
    parts = shown[: shown.index(None)]
    assert sorted({(status.done, status.total) for status in parts}) == [(0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda folder: pysearch.solve("viaje", "astar"), "modern/astar on classic/viaje: "),
        (lambda folder: pysearch.check("jarras"), " states ("),
        (lambda folder: pysearch.verify("anchura", examples=2), "Verifying: 1 of "),
        (lambda folder: pysearch.exercises("astar", 2, 0, folder), "Making exercises: 2 of 2"),
    ],
)
def test_each_kind_of_work_says_how_far_it_has_got(shown, tmp_path, start, words):
    start(tmp_path / "sheet")
    assert any(words in status.text for status in shown if status)
    assert shown[-1] is None


def test_a_search_in_prolog_is_shown_while_python_waits(shown, tmp_path):
    (file := tmp_path / "endless.pl").write_text(ENDLESS)
    assert pysearch.run(file, "modern/depth_first", engine="prolog", timeout=1.5).end == "limit"
    assert len(shown) > 2


def test_quick_work_shows_nothing(shown, monkeypatch):
    monkeypatch.setattr(work, "QUIET", 600)
    pysearch.solve("viaje", "astar")
    assert shown == []


def test_nothing_is_written_to_a_pipe():
    ran = subprocess.run([sys.executable, "-c", ENDLESS_SEARCH], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("limit\n", "")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pty")
@pytest.mark.parametrize("command", ["python", "pysearch"])
def test_a_terminal_shows_it(command, tmp_path):
    (file := tmp_path / "endless.pl").write_text(ENDLESS)
    solving = ["-m", "pysearch", "solve", file, "modern/breadth_first", "--timeout", "2"]
    arguments = ["-c", ENDLESS_SEARCH] if command == "python" else solving
    screen, terminal = os.openpty()
    wide = os.environ | {"COLUMNS": "300", "TERM": "xterm"}
    with subprocess.Popen([sys.executable, *arguments], stderr=terminal, env=wide) as process:
        os.close(terminal)
        drawn = b""
        with open(screen, "rb", buffering=0) as lines:
            while b" goal tests (" not in drawn:
                drawn += lines.read(4096)  # It raises if the process ends first.
            process.kill()
    assert b"modern/breadth_first on " in drawn


def test_a_notebook_shows_it_and_keeps_none_of_it():
    drawn = []

    class Watching(NotebookClient):
        def process_message(self, message, *place):
            drawn.append(message["content"].get("data", {}).get("text/html", ""))
            return super().process_message(message, *place)

    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ENDLESS_SEARCH)])
    Watching(notebook).execute()
    assert any("<progress></progress> modern/breadth_first on &lt;endless" in t for t in drawn)
    assert [each.get("data", each.get("text")) for each in notebook.cells[0].outputs] == [
        {},
        "limit\n",
    ]
