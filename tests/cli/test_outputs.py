"""Output goes where it was asked to, and never over anybody's work."""

import os
import subprocess
import sys

import pytest

from tests.checks.verify.ports import ANCHURA
from tests.cli.running import pysearch

PROBLEM = "start(a). goal(b). move(a, b).\n"


@pytest.mark.parametrize(
    "arguments",
    [
        "explore mine.pro anchura -o mine.pro",
        "explore mine.html anchura -o mine.html",
        pytest.param("explore viaje anchura -o link.html", marks=pytest.mark.posix),
        "explore viaje anchura -o x.pdf",
        "compare mine.pro anchura --html mine.pro",
        "verify anchura --port in/ana/port.py --save mine.pro",
        "grade anchura in --csv g.csv --feedback in",
        "grade anchura in --csv g.csv --feedback in/ana",
        "grade anchura in --csv in/ana/data.csv",
        "grade anchura in --csv in/ana.txt",
        "grade anchura in --csv g.xlsx",
    ],
)
def test_it_is_refused_before_anything_is_written(arguments, tmp_path):
    (tmp_path / "in/ana").mkdir(parents=True)
    for name in ("mine.pro", "mine.html", "in/ana.txt", "in/ana/data.csv"):
        (tmp_path / name).write_text(PROBLEM)
    (tmp_path / "in/ana/port.py").write_text(ANCHURA)
    if "link.html" in arguments:
        (tmp_path / "link.html").symlink_to("mine.pro")

    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    before = files()
    assert pysearch(*arguments.split(), cwd=tmp_path).returncode == 2
    assert files() == before


@pytest.mark.skipif(sys.platform != "linux", reason="it needs links and confinement")
def test_a_link_is_followed_and_the_file_keeps_its_mode(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/ana.py").write_text(ANCHURA)
    (private := tmp_path / "private.csv").touch(0o600)
    (link := tmp_path / "g.csv").symlink_to(private)
    pysearch(
        "grade", "anchura", "in", "--csv", link, "--examples", 1, "--timeout", 30, cwd=tmp_path
    )
    assert link.is_symlink() and "ana.py,pass" in private.read_text("utf-8")
    assert private.stat().st_mode & 0o777 == 0o600


@pytest.mark.posix
def test_with_standard_output_closed_the_work_is_done_quietly(tmp_path):
    command = [sys.executable, "-m", "pysearch", "explore", "viaje", "anchura", "-o", "x.html"]
    done = subprocess.run(
        command, cwd=tmp_path, stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1)
    )
    assert (done.returncode, done.stderr, (tmp_path / "x.html").exists()) == (0, b"", True)


@pytest.mark.parametrize(
    ("search", "words"),
    [
        ("8_reinas depth_first -n 2", "this procedure gives no more answers"),
        ("jarras profundidad_acotada", "this procedure finds no solution, but it has an erratum"),
        ("fichas escalada", "this procedure finds no solution, but it is not complete"),
    ],
)
def test_explore_and_solve_end_in_the_same_words(search, words):
    for name in ("solve", "explore"):
        assert words in pysearch(name, *search.split()).stdout
