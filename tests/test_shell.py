"""A command that is printed for pasting gives this system's shell the words that were meant."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from pysearch import shell
from pysearch.shell import command_line

USUAL = ["--move", r"link(From, To), \+ wet(To)", "[1,2]", "'San José'", "a&b|c>d", "2-_", "*", ""]
AWKWARD = ['say("hi")', "ends\\", "two\\\\", "a, !", "50%", "~", "-1.5"]
RUN_BY_SH = ["$(exit)", "`exit`", "$HOME", "a\\\nb"]


def test_the_shell_gives_back_the_words():
    words = USUAL + AWKWARD + (RUN_BY_SH if sys.platform != "win32" else [])
    echo = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]
    line = command_line(echo + words)
    command = f'cmd /c "{line}"' if sys.platform == "win32" else ["sh", "-c", line]
    assert json.loads(subprocess.check_output(command)) == words


@pytest.mark.parametrize("word", USUAL)
def test_usual_words_are_quoted_in_the_way_that_every_shell_takes(word):
    assert command_line([word]) in (word, f'"{word}"')


def test_powershell_is_given_nothing_to_run():
    assert shell._for_windows('$(a)`b"c”') == '"`$(a)``b""c`”"'


@pytest.mark.parametrize("is_activated", [True, False])
def test_advice_names_the_python_that_is_running(is_activated, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent if is_activated else tmp_path))
    monkeypatch.chdir(sys.prefix)
    line = f'{shell.this_python()} -c "import sys; print(sys.prefix)"'
    assert subprocess.check_output(line, shell=True, text=True).strip() == sys.prefix
