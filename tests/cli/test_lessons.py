"""`pysearch lessons` and `--version`."""

import tomllib
from pathlib import Path

from pysearch.teach.lessons import translated
from tests.cli.running import pysearch

ROOT = Path(__file__).parents[2]
LESSONS = {file.name: translated(file) for file in ROOT.glob("notebooks/*.ipynb")}


def test_a_second_copy_fills_the_gaps_and_keeps_a_students_work(tmp_path):
    folder = tmp_path / "IA" / "práctica 1"
    assert f"Copied {len(LESSONS)} lessons" in pysearch("lessons", folder).stdout
    solved, lost, *_ = sorted(folder.iterdir())
    solved.write_bytes(b"my work")
    lost.unlink()
    done = pysearch("lessons", folder)
    assert done.returncode == 0 and "Copied 1 lesson to" in done.stdout
    assert done.stdout.count("Kept") == 1 and f"Kept {solved}" in done.stdout
    found = {file.name: file.read_bytes() for file in folder.iterdir()}
    assert found == LESSONS | {solved.name: b"my work"}


def test_another_language_replaces_nothing(tmp_path):
    pysearch("lessons", tmp_path)
    assert pysearch("lessons", tmp_path, "--lang", "es").stdout.count(".ipynb") == len(LESSONS)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == LESSONS


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    done = pysearch("lessons", "notes", cwd=tmp_path)
    assert done.returncode == 2 and "notes: cannot copy the lessons" in done.stderr
    assert (tmp_path / "notes").read_text() == "mine"


def test_the_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert pysearch("--version").stdout == f"pysearch {project['version']}\n"
