"""miniKanren is an extra. Only relations need it, and they say how to get it."""

import subprocess
import sys

import pytest

HIDE = "import sys; sys.modules.update(kanren=None, cons=None, unification=None)\n"
COMMAND = "from pysearch.cli import main; main()"
ADVICE = "-m pip install miniKanren"


def python(script, *arguments):
    command = [sys.executable, "-c", HIDE + script, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


@pytest.mark.parametrize("command", ["list", "solve viaje a_estrella"])
def test_other_commands_work(command):
    done = python(COMMAND, *command.split())
    assert (done.returncode, done.stderr) == (0, "")


def test_a_kanren_problem_says_how_to_get_it():
    done = python(COMMAND, "solve", "kanren/viaje", "anchura")
    assert done.returncode == 2 and ADVICE in done.stderr


def test_from_relation_can_be_imported_and_says_how_to_get_it():
    done = python("from pysearch import *; print('imported'); from_relation(max, 1, goals=[2])")
    assert done.stdout == "imported\n" and ADVICE in done.stderr


def test_the_lessons_say_how_to_get_it(tmp_path):
    done = python(COMMAND, "lessons", tmp_path)
    assert done.returncode == 0 and ADVICE in done.stdout
