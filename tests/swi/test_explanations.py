"""A beginner's mistake gets SWI-Prolog's own words, and then the sentence that fits it."""

import pytest

from pysearch import PrologError
from pysearch.catalog import PROLOG_DIR
from pysearch.messages import prolog_errors as say
from pysearch.options import Options
from pysearch.read.problems import read_problem
from pysearch.swi import Prolog

SYNTAX = "Syntax error"


@pytest.mark.parametrize(
    ("source", "prologs_words", "explanation"),
    [
        ("p(a b).", SYNTAX, say.NO_OPERATOR),
        ("p (a).", SYNTAX, say.NO_OPERATOR),
        ("p(X) :- X <= 3.", SYNTAX, say.NO_OPERATOR),
        ("p :- q, .", SYNTAX, say.NO_OPERAND),
        ("p(X) :- 1 < X < 3.", SYNTAX, say.OPERATOR_CLASH),
        ("p([a, b).", SYNTAX, say.NO_TERM),
        ("p(a,, b).", SYNTAX, say.NO_TERM),
        ("p(a, .", SYNTAX, say.EARLY_END),
        ("p(a, ", SYNTAX, say.NO_END),
        ("p([a | b, c]).", SYNTAX, say.LIST_TAIL),
        ("p('a).", SYNTAX, say.OPEN_QUOTE),
        ("/* p.", SYNTAX, say.OPEN_COMMENT),
        ("p('C:\\q').", SYNTAX, say.BACKSLASH),
        ("p :- q.\n  r, s.", "Full stop in clause-body?", say.COMMA_AS_HEAD),
        (":- nowhere(1).", "Unknown procedure", say.UNKNOWN_PROCEDURE),
        (":- _ is _ + 1.", "not sufficiently instantiated", say.NO_VALUE),
        (":- _ is x + 1.", "x/0", say.NOT_ARITHMETIC),
        (":- length(a, _).", "Type error", say.WRONG_TYPE),
        (":- _ is 1 / 0.", "zero_divisor", say.ZERO_DIVISOR),
        ("length(a, b).", "No permission", say.BUILT_IN),
        ("seen(a).\n:- assertz(seen(b)).", "No permission", say.STATIC),
    ],
)
def test_an_error_is_explained(pl, source, prologs_words, explanation):
    with pytest.raises(PrologError) as caught:
        pl.consult_text(source)
    theirs, _, ours = caught.value.message.rpartition("\n")
    assert prologs_words in theirs and ours == f"({explanation()})"


def test_the_term_chooses_the_sentence_and_not_its_text(pl):
    with pytest.raises(PrologError) as caught:
        pl.once("domain_error(word, 'Arguments are not sufficiently instantiated')")
    assert "instantiated" in caught.value.message and "\n" not in caught.value.message


def test_a_syntax_error_in_a_problems_file_is_explained(tmp_path):
    file = tmp_path / "p.pl"
    file.write_text("start(a).\ngoal(b).\nmove(a b).\n")
    with pytest.raises(PrologError) as caught, read_problem(file, Options()):
        pass
    assert caught.value.line == 3 and say.NO_OPERATOR() in caught.value.message


def test_warnings_are_shown_once_they_are_asked_for(capsys):
    source = "p(Alone).\nq(1).\np(2)."
    with Prolog() as pl:
        pl.consult_text(source, name="quiet", module="quiet")
        assert capsys.readouterr().err == ""
        pl.show_warnings()
        pl.consult_text(source, name="mine")
        assert len(pl.all("p(X)")) == 2
    shown = capsys.readouterr().err
    assert f"mine:1: warning: Singleton variables: [Alone]\n({say.SINGLETON()})\n" in shown
    assert "mine:3: warning: Clauses of p/1" in shown and say.DISCONTIGUOUS() in shown


def test_our_own_files_give_no_warnings(capsys):
    with Prolog() as pl:
        pl.show_warnings()
        for number, file in enumerate(sorted(PROLOG_DIR.glob("*/*.pl"))):
            pl.consult(file, module=f"m{number}")
    assert capsys.readouterr().err == ""
