"""`trace/0` prints the ports that swipl prints."""

import re
import subprocess

import pytest

from pysearch.errors import PrologError
from pysearch.swi import locate

PROGRAM = """
p(1). p(2).
q(X) :- p(X), X > 1.
r(L) :- findall(X, q(X), L), \\+ p(3), ( p(Y) -> member(Y, L) ; true ).
r(caught) :- catch(throw(ball), ball, true).
loop(N) :- M is N + 1, ( M < 5000 -> loop(M) ; true ).
"""


def ports(text):
    """Each port, with its depth below the first."""
    found = re.findall(r"^(.)  (\w+): \((\d+)\) (.*)$", re.sub(r"_G?\d+", "_", text), re.MULTILINE)
    return [(mark, port, int(depth) - int(found[0][2]), goal) for mark, port, depth, goal in found]


@pytest.mark.parametrize("method", ["once", "all", "query"])
def test_the_ports_are_those_of_swipl(pl, capsys, tmp_path, method):
    (tmp_path / "p.pl").write_text(PROGRAM)
    pl.consult(tmp_path / "p.pl")
    goal = "trace, r(L), notrace"
    command = [locate().path, "-g", f"leash(-all), {goal}", "-t", "halt", tmp_path / "p.pl"]
    theirs = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    list(getattr(pl, method)(goal))
    ours = capsys.readouterr().out
    assert (
        ours.startswith("   Call: (1) r(_1)\n") and len(ports(ours)) == len(ours.splitlines()) > 20
    )
    assert ports(ours) == ports(theirs.stderr)


def test_a_trace_ends_with_its_query_and_shows_nothing_of_the_bridge(pl, capsys):
    pl.consult_text(PROGRAM)
    pl.register("double", lambda n: 2 * n)
    with pytest.raises(PrologError):
        pl.once("trace, double(1, X), write(X), atom_length(_, _)")
    assert "pysearch" not in (traced := capsys.readouterr().out)
    assert "\n2\n   Exit: (1) write(2)\n" in traced
    assert pl.once("q(X)") == {"X": 2} and capsys.readouterr().out == ""


def test_trace_alone_lasts_until_notrace(pl, capsys):
    pl.consult_text(PROGRAM)
    for goal in "trace", "p(1)", "p(3)", "notrace", "p(2)":
        pl.once(goal)
    assert [(port, goal) for _, port, _, goal in ports(capsys.readouterr().out)] == [
        ("Call", "p(1)"),
        ("Exit", "p(1)"),
        ("Call", "p(3)"),
        ("Fail", "p(3)"),
    ]


def test_a_long_trace_is_capped_and_its_query_goes_on(pl, capsys):
    pl.consult_text(PROGRAM)
    assert pl.once("trace, loop(0), q(X)") == {"X": 2}
    *traced, note = capsys.readouterr().out.splitlines()
    assert len(traced) == 1000 and note.startswith("% The trace stops here")
