"""`read/1` and its kin: from a text, a pipe, a terminal, or nobody."""

import io
import os
import sys
import time

import pytest

import pysearch
from pysearch.errors import PrologError
from pysearch.terms import String


@pytest.mark.parametrize("by_pipe", [False, True])
def test_every_way_of_reading_shares_the_input(pl, monkeypatch, by_pipe):
    text = f"a(1). Cádiz\r\n y es\nac\u0327a\u0303o.\n{'x' * 1023}\n{'x' * 2048}\nlast.\n"
    if by_pipe:
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
    else:
        pl.input = text
    line = "read_line_to_string(user_input, X)"
    expected = [
        ("read(a(X))", 1),
        (line, String(" Cádiz")),
        ("get_single_char(X)", ord("y")),
        ("see(user), read_term(X, []), seen", "ação"),
        ("get_char(X)", "\n"),
        (line, String("x" * 1023)),
        (line, String("x" * 2048)),
        ("read(X)", "last"),
    ]
    assert [(goal, next(pl.query(goal))["X"]) for goal, _ in expected] == expected


def test_a_given_answer_is_shown_after_its_question(pl, capsys):
    pl.input = "yes.\nno."
    pl.once("write('Fur? '), read(_), format('~NWings? '), flush_output, read(_)")
    assert capsys.readouterr().out == "Fur? yes.\nWings? no.\n"


def test_the_end_of_the_input_is_said_and_cannot_be_passed(pl, capsys):
    pl.input = "a."
    assert pl.once("read(X), read(Y)") == {"X": "a", "Y": "end_of_file"}
    assert "The input has ended" in capsys.readouterr().err
    with pytest.raises(PrologError, match="more input than it was given"):
        pl.once("repeat, read(stop)")
    pl.input = "b. c."
    assert pl.once("read(X)") == {"X": "b"}
    pl.input = "d."
    assert pl.once("read(X)") == {"X": "d"}


def test_input_that_is_not_one_text_is_refused(pl):
    with pytest.raises(pysearch.Error, match="one text"):
        pl.input = ["yes.", "no."]


def closed():
    stream = io.StringIO()
    stream.close()
    return stream


@pytest.mark.parametrize("stdin", [None, closed(), io.StringIO()])
def test_where_nobody_can_answer_each_read_is_an_error(pl, monkeypatch, stdin):
    monkeypatch.setattr(sys, "stdin", stdin)
    for goal in "read(_)", "read(_)", "get_char(_)", "catch(read(_), _, true)":
        with pytest.raises(PrologError, match="nobody can answer"):
            pl.all(goal)
    assert pl.once("X = 1") == {"X": 1}


def test_a_pipe_in_another_encoding_is_refused(pl, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"s\xed.\n"), "utf-8"))
    with pytest.raises(PrologError, match="not text in utf-8"):
        pl.once("read(X)")


def test_a_search_asks_nobody_and_says_so_once(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("unread.\n"))
    (tmp_path / "p.pl").write_text("start(0). goal(3). s(A, B) :- read(_), B is A + 1.")
    assert pysearch.solve(tmp_path / "p.pl", "anchura").states == (0, 1, 2, 3)
    assert capsys.readouterr().err.count("nobody can answer here") == 1
    assert sys.stdin.read() == "unread.\n"


def test_waiting_counts_against_no_timeout(pl, monkeypatch):
    class Slow(io.StringIO):
        def readline(self):
            time.sleep(2.2)
            return "a.\n"

    monkeypatch.setattr(sys, "stdin", Slow())
    pl.register("inner", lambda: pl.once("read(X), sleep(0.1)", 2)["X"])
    assert pl.once("inner(X), sleep(0.1)", 2) == {"X": "a"}


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_is_asked_with_the_programs_prompt():
    import pexpect

    goal = "write('Name? '), read(X), nl, read(Y), skip(10), get_single_char(C), read(Z)"
    command = ["-m", "pysearch", "query", goal]
    terminal = pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60)
    for prompt, typed in ("Name? ", "inés"), ("full stop) |: ", "."), ("|: ", "b."), ("|: ", "y"):
        terminal.expect_exact(prompt)
        terminal.sendline(typed)
    terminal.expect_exact("|: ")
    terminal.sendeof()
    terminal.expect_exact("X = inés, Y = b, C = 121, Z = end_of_file")
    terminal.expect(pexpect.EOF)


def test_a_syntax_error_in_an_answer_is_not_blamed_on_the_program(pl):
    pl.input = "Ana María.\n"
    with pytest.raises(PrologError, match="in the answer that the program read"):
        pl.once("read(Name)")
