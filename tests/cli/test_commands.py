"""list, setup, solve, compare and query, as a user runs them."""

import json
import os
import signal
import subprocess
import sys

import pytest

from pysearch.catalog import PROBLEMS, PROCEDURES
from tests.cli.running import pysearch

CHATTY = """
estado_inicial(a).
estado_final(z).
sucesor(X, Y) :- member(X-Y, [a-b, a-'[red]c', b-z, '[red]c'-z]), writeln(trying(Y)).
"""


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("compare viaje a_estrella", 0, "They agree: 1 answer, 5 goal tests."),
        ("compare paseo profundidad_sin_ciclos --max-tests 99", 3, "They agree so far"),
        ("compare arbol anchura --port profundidad_con_ciclos", 1, "They differ at goal test 3"),
        ("solve viaje optima --goal jaén --trace", 0, "test 1: sevilla"),
        ("solve paseo anchura --start -1 --goal -2", 0, "[-1,-2]"),
        ("solve operators/viaje operators/anchura", 0, "8 analysed, 4 open at most, depth 3"),
        ("solve fichas escalada", 1, "no solution"),
        ("solve paseo depth_first --max-tests 9", 3, "limit of 9 goal tests"),
        ("solve viaje ancura", 2, "Did you mean classic/anchura"),
        ("solve viaje anchura --goal Cádiz", 2, "Did you mean cádiz?"),
        ("solve viaje anchura --start [1,", 2, "not a state"),
        ("query sucesor(0-0,E) jarras", 0, "E = 4-0\nE = 0-3\n"),
        ("query fail", 1, "false"),
        ("query repeat,fail --timeout 0.2", 3, "0.2 s"),
        ("query halt", 2, "halt"),
        ("setup", 0, "X = 42"),
    ],
)
def test_status_and_words(command, status, words):
    done = pysearch(*command.split(), LC_ALL="C")
    assert done.returncode == status, done.stderr
    assert words in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_list_shows_everything():
    words = pysearch("list").stdout.split()
    assert set(words) >= {*PROCEDURES, *PROBLEMS}


@pytest.mark.parametrize("engine", ["python", "prolog"])
def test_json_is_not_corrupted_by_printing(engine, tmp_path):
    (file := tmp_path / "chatty.pl").write_text(CHATTY)
    done = pysearch("solve", file, "anchura", "--engine", engine, "-n", 5, "--json", "--trace")
    result = json.loads(done.stdout)
    assert (result["answers"], result["tests"], result["end"]) == (["[a,b,z]"], 4, "exhausted")
    assert result["goal_tests"] == ["a", "b", "'[red]c'", "z"]
    assert done.stderr.count("trying(b)") == 1


def test_a_state_is_never_markup(tmp_path):
    (file := tmp_path / "chatty.pl").write_text(CHATTY)
    assert "[a,'[red]c',z]" in pysearch("compare", file, "profundidad_sin_ciclos", "-n", 5).stdout


def test_an_error_keeps_the_answers_so_far_and_names_its_line(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "import pysearch\n"
        "problem = pysearch.Problem(2, lambda n: True, lambda n: [n - 1 + 0 // (n - 1)])\n"
    )
    done = pysearch("solve", file, "anchura", "-n", 5)
    assert (done.returncode, "[2,1]" in done.stdout) == (2, True)
    assert "mine.py:2: ZeroDivisionError" in done.stderr


@pytest.mark.posix
def test_ctrl_c_keeps_the_answers_so_far():
    command = [sys.executable, "-m", "pysearch", "solve", "paseo", "anchura", "-n", "2"]
    command += ["--engine", "prolog"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        assert run.stdout.readline() == "[0,-1,-2,-3]\n"
        run.send_signal(signal.SIGINT)
        assert "Traceback" not in run.communicate(timeout=20)[1]
    assert run.returncode == 130


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it is found with no PATH")
def test_without_swi_prolog_python_works_and_the_rest_says_how_to_get_it(tmp_path):
    bare = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "PYSEARCH_SWIPL": ""}
    assert pysearch("solve", "viaje", "a_estrella", **bare).returncode == 0
    done = pysearch("compare", "viaje", "a_estrella", **bare)
    assert (done.returncode, "SWI-Prolog was not found.\nTo " in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["list", "solve jarras anchura", "compare jarras anchura"])
def test_a_closed_pipe_is_no_verdict(command):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "pysearch", *command.split()]
    done = subprocess.run(arguments, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_page_never_replaces_the_problem(tmp_path):
    (file := tmp_path / "chatty.pl").write_text(CHATTY)
    assert pysearch("compare", file, "anchura", "--html", file).returncode == 2
    assert file.read_text() == CHATTY


def test_a_limit_while_loading_is_a_limit(tmp_path):
    (file := tmp_path / "loops.pl").write_text(":- assertz(k), repeat, fail.")
    assert pysearch("solve", file, "anchura", "--timeout", 0.3).returncode == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_in_another_encoding_is_explained(tmp_path):
    (file := tmp_path / os.fsdecode(b"a\xf1o.pl")).write_text(CHATTY)
    assert "rename it" in pysearch("solve", file, "anchura").stderr


def test_the_help_explains_the_arguments():
    """An old Typer drops these words when it meets a new Click."""
    assert "made if need be" in pysearch("lessons", "--help").stdout
