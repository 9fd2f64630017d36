"""An option that several commands take does the same in each."""

import pytest

from tests.cli.running import pysearch

HUNGRY = "start(0). goal(1). s(0, 1) :- numlist(1, 1000000, L), sum_list(L, _)."
SEARCHES = [
    "solve p.pl anchura",
    "compare p.pl anchura",
    "explore p.pl anchura",
    "table p.pl anchura",
    "check p.pl",
    "query s(0,_) p.pl",
]


@pytest.mark.parametrize("command", SEARCHES)
@pytest.mark.parametrize(("megabytes", "status"), [(8, 3), (512, 0)])
def test_memory_is_a_limit_in_megabytes(tmp_path, command, megabytes, status):
    (tmp_path / "p.pl").write_text(HUNGRY)
    done = pysearch(*command.split(), "--memory", megabytes, "--timeout", 100, cwd=tmp_path)
    assert done.returncode == status, done.stdout + done.stderr


@pytest.mark.parametrize(
    "command",
    [
        "verify anchura --port mine.py --save",
        "compare arbol anchura --port mine.py --html",
        "explore arbol mine.py -o",
        "grade anchura . --csv",
    ],
)
def test_an_output_that_is_a_program_is_refused_before_the_work(tmp_path, command):
    source = f"open({str(tmp_path / 'ran')!r}, 'w').close()\ndef solve(problem): return None\n"
    (port := tmp_path / "mine.py").write_text(source)
    done = pysearch(*command.split(), "mine.py", cwd=tmp_path)
    assert (done.returncode, "would replace this program" in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == [port]
    assert port.read_text() == source


def test_a_bad_option_is_not_blamed_on_a_line_of_code():
    done = pysearch("solve", "viaje", "astar", "--engine", "c")
    assert done.stderr == "error: the engine is python or prolog, not c\n"
