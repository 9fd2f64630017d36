import json
import shlex

import pytest

from pysearch.catalog import PROLOG_DIR
from tests.checks.verify.ports import ANCHURA, ANCHURA_PL, WRONG
from tests.cli.running import pysearch


def verify(folder, name, source, *options, procedure="anchura"):
    (folder / name).write_text(source, encoding="utf-8")
    limits = "--examples", 30, "--timeout", 30
    return pysearch("verify", procedure, "--port", name, *limits, *options, cwd=folder)


def test_everything_at_once():
    done = pysearch("verify", "--examples", 2, "--json", timeout=600)
    summary = json.loads(done.stdout)
    assert (done.returncode, len(summary["procedures"])) == (0, 35)
    assert summary["runs"]["agree"] > summary["runs"]["limit"] > summary["runs"]["differ"] == 0


@pytest.mark.parametrize(("name", "source"), [("mío.py", ANCHURA), ("mío.pl", ANCHURA_PL)])
def test_a_correct_port_in_either_language(tmp_path, name, source):
    done = verify(tmp_path, name, source)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{name} agrees with classic/anchura (level: tests;" in done.stdout
    assert [file.name for file in tmp_path.iterdir()] == [name]


@pytest.mark.parametrize(
    ("procedure", "file"),
    [("general/optimal", "general/b_general.pl"), ("busca_largura", "plans/b_planos.pl")],
)
def test_a_prolog_port_may_have_the_entry_points_of_its_course(tmp_path, procedure, file):
    source = (PROLOG_DIR / file).read_text(encoding="utf-8")
    assert verify(tmp_path, "copy.pl", source, procedure=procedure).returncode == 0


@pytest.mark.parametrize(
    ("name", "procedure", "source"),
    [
        ("port.py", *WRONG["ties by insertion order"]),
        ("port.py", *WRONG["visited too early"]),
        ("port.py", *WRONG["only the new nodes are shuffled"]),
        ("my port.pl", "anchura", ANCHURA_PL.replace("(Rest, New,", "(New, Rest,")),
    ],
    ids=["ties", "plans", "random", "prolog"],
)
def test_the_counterexample_is_a_file_that_shows_the_difference(tmp_path, name, procedure, source):
    done = verify(tmp_path, name, source, procedure=procedure)
    assert done.returncode == 1
    _, *command = shlex.split(done.stdout.partition("To see it again: ")[2])
    again = pysearch(*command, cwd=tmp_path)
    assert (again.returncode, "differ" in again.stdout) == (1, True)
    assert len(list(tmp_path.iterdir())) == 2


def test_json_holds_the_counterexample_and_nothing_that_the_port_printed(tmp_path):
    source = "print('hola')\n" + WRONG["a stack for a queue"][1]
    found = json.loads(verify(tmp_path, "port.py", source, "--json").stdout)["counterexample"]
    assert found["reference"] != found["port"]
    assert "estado_inicial(" in found["source"]


def test_a_port_that_ends_its_process_does_not_pass(tmp_path):
    done = verify(tmp_path, "port.py", "import os\ndef solve(problem): os._exit(0)")
    assert (done.returncode, "exits (status 0)" in done.stdout) == (1, True)


def test_a_syntax_error_is_bad_input(tmp_path):
    done = verify(tmp_path, "port.py", "\ndef solve(problem)\n")
    assert (done.returncode, "line 2 of port.py" in done.stderr) == (2, True)


def test_a_counterexample_replaces_an_older_one_but_no_program(tmp_path):
    wrong = WRONG["a stack for a queue"][1]
    for _ in range(2):
        assert verify(tmp_path, "mine.py", wrong, "--save", "small.pl").returncode == 1
    assert verify(tmp_path, "mine.py", wrong, "--save", "mine.py").returncode == 2
    assert (tmp_path / "mine.py").read_text("utf-8") == wrong


@pytest.mark.parametrize(
    ("result", "hint"), [("[]", "return None"), ("[[problem.initial]]", "yield them one by one")]
)
def test_the_usual_wrong_results_get_a_hint(tmp_path, result, hint):
    assert hint in verify(tmp_path, "mine.py", f"def solve(problem): return {result}").stdout
