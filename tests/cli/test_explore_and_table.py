import pytest

from tests.cli.running import pysearch

PROBLEM = """\
estado_inicial(a). estado_final(z).
sucesor(a, b). sucesor(a, c). sucesor(c, z) :- writeln(noise).
"""
PROCEDURE = """\
:- module(mine, [mine/1]).
mine(Path) :- estado_inicial(S), from(S, Path).
from(S, [S]) :- estado_final(S).
from(S, [S|Path]) :- sucesor(S, Next), from(Next, Path).
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "p.pl").write_text(PROBLEM)
    (tmp_path / "mine.pl").write_text(PROCEDURE)
    return tmp_path


def test_explore_prints_the_trace_of_a_users_prolog(folder):
    done = pysearch("explore", "p.pl", "mine.pl", cwd=folder)
    assert done.returncode == 0, done.stderr
    assert ["4", "z", "answer", "tested"] in [line.split() for line in done.stdout.splitlines()]
    assert "Answer 1: [a,c,z]" in done.stdout
    assert "noise" not in done.stdout


def test_explore_writes_a_page_and_says_when_it_is_cut(tmp_path):
    page = tmp_path / "walk.html"
    done = pysearch("explore", "paseo", "profundidad_sin_ciclos", "--max-steps", 20, "-o", page)
    assert done.returncode == 3
    assert "cut at 20 steps" in done.stdout
    assert page.read_text(encoding="utf-8").startswith("<!doctype html>")


def test_explore_never_writes_over_a_program(folder):
    assert pysearch("explore", "p.pl", "anchura", "-o", "p.pl", cwd=folder).returncode == 2
    assert (folder / "p.pl").read_text() == PROBLEM


def test_table_takes_a_users_files(folder):
    done = pysearch("table", "p.pl", "anchura", "mine.pl", "--timeout", 60, cwd=folder)
    assert done.returncode == 0, done.stderr
    assert [line.split()[:6] for line in done.stdout.splitlines()[3:5]] == [
        ["classic/anchura", "2", "2", "4", "2", "2"],
        ["mine.pl", "2", "2", "4", "-", "-"],
    ]


def test_table_exits_3_when_only_limits_came():
    done = pysearch("table", "paseo", "depth_first", "--max-tests", 9, "--timeout", 60)
    assert done.returncode == 3
    assert "limit: tests" in done.stdout


@pytest.mark.parametrize(
    ("name", "start"), [("t.tex", "\\doc"), ("t.md", "**"), ("t.CSV", "step,")]
)
def test_explore_writes_the_hand_trace_in_the_format_that_the_name_asks_for(tmp_path, name, start):
    assert pysearch("explore", "arbol", "anchura", "-o", tmp_path / name).returncode == 0
    assert (tmp_path / name).read_text(encoding="utf-8-sig").startswith(start)
