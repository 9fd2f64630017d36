"""Lazy, nested, abandoned and concurrent queries, and their errors."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pysearch.errors import PrologError
from pysearch.swi import Prolog
from pysearch.terms import Compound

ENGINES = "aggregate_all(count, current_engine(_), N)"


def test_a_query_computes_only_what_is_asked_for(pl):
    query = pl.query("between(1, inf, X), assertz(seen(X))")
    assert [next(query), next(query)] == [{"X": 1}, {"X": 2}]
    assert pl.all("seen(X)") == [{"X": 1}, {"X": 2}]


def test_queries_nest_and_interleave(shared):
    nested = [
        (a["X"], b["Y"])
        for a in shared.query("between(1, 2, X)")
        for b in shared.query("between(X, 2, Y)", X=a["X"])
    ]
    assert nested == [(1, 1), (1, 2), (2, 2)]
    pairs = zip(shared.query("member(X, [a, b])"), shared.query("between(1, 2, X)"), strict=True)
    assert [(a["X"], b["X"]) for a, b in pairs] == [("a", 1), ("b", 2)]


def test_closing_a_query_cuts_it(pl):
    with pl.query("setup_call_cleanup(true, repeat, assertz(cleaned))") as query:
        next(query)
    assert pl.once("cleaned") == {}
    assert list(query) == []


def test_abandoned_queries_are_released(pl):
    for _ in range(50):
        next(pl.query("repeat"))
    assert pl.once(ENGINES) == {"N": 0}


def test_a_query_keeps_its_prolog_alive():
    query = Prolog().query("between(1, 2, X)")
    assert list(query) == [{"X": 1}, {"X": 2}]


def test_a_lazy_query_sees_global_variables(pl):
    pl.consult_text(":- nb_setval(size, 3).")
    assert list(pl.query("nb_getval(size, X)")) == [{"X": 3}]


def test_threads_share_a_prolog_and_a_query(shared):
    query = shared.query("between(1, 200, X)")

    def work(n):
        return shared.once("Y is X * 2", X=n)["Y"], next(query)["X"]

    with ThreadPoolExecutor(4) as pool:
        doubles, taken = zip(*pool.map(work, range(200)), strict=True)
    assert list(doubles) == list(range(0, 400, 2))
    assert sorted(taken) == list(range(1, 201))


def test_two_prologs_have_two_databases(pl, shared):
    pl.once("assertz(mine)")
    assert shared.once("current_predicate(mine/0)") is None


def test_all_keeps_the_answers_before_an_error(shared):
    with pytest.raises(PrologError, match="zero_divisor") as caught:
        shared.all("between(1, 500, X), _ is 1 / (451 - X)")
    assert [row["X"] for row in caught.value.answers] == list(range(1, 451))


def test_a_lazy_query_ends_at_its_error(shared):
    query = shared.query("X = 1 ; throw(oops(2))")
    assert next(query) == {"X": 1}
    with pytest.raises(PrologError, match="oops") as caught:
        next(query)
    assert caught.value.term == Compound("oops", (2,))
    assert list(query) == []


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("a b", "Syntax error"),
        ("", "empty"),
        ("true. fail.", "full stop"),
        ("true. fail", "full stop"),
        ("X", "not sufficiently instantiated"),
        ("1", "callable"),
        ("lenght([], N)", "length/2"),
        ("atom_length(f(x), N)", "Type error"),
        ("X = f(X), throw(X)", "exception"),
        ("throw(error(_, _))", ""),
    ],
)
def test_errors_are_readable(shared, goal, message):
    for ask in shared.once, shared.all, lambda goal: next(shared.query(goal)):
        with pytest.raises(PrologError) as caught:
            ask(goal)
        assert message in str(caught.value)
        assert "pysearch" not in str(caught.value)
    assert shared.once("true. % still here") == {}


def test_a_value_needs_its_variable(shared):
    with pytest.raises(PrologError, match="timout"):
        shared.once("true", timout=1)


def test_printing_reaches_python(shared, capsys):
    shared.once("write(ação), nl, write('no newline'), format(user_error, 'careful', [])")
    next(shared.query("write(' lazy')"))
    assert capsys.readouterr() == ("ação\nno newline lazy", "careful")


def test_the_tracer_does_not_wait_for_a_key(pl):
    pl.consult_text(":- trace.  p(1).")
    assert pl.once("trace, p(X)") == {"X": 1}
    assert list(pl.query("trace, p(X)")) == [{"X": 1}]


def test_printing_survives_a_stray_told(pl, capsys, tmp_path):
    pl.once("write(a), told, write(b)")
    next(pl.query("write(c), told, write(d)"))
    pl.once("close(user_output), tell(F), write(x), told, write(e)", F=str(tmp_path / "f"))
    assert (tmp_path / "f").read_text() == "x"
    assert capsys.readouterr().out == "abcde"


DOUBLING = "repeat, ( X = ready ; engine_fetch(_N), X is 2 * _N )"


@pytest.mark.parametrize("at_once", [False, True])
def test_a_posted_term_reaches_the_goal_whatever_is_asked_meanwhile(at_once):
    with Prolog() as prolog, prolog.query(DOUBLING) as query, prolog.query(DOUBLING) as other:
        assert next(query) == next(other) == {"X": "ready"}
        query.post(4, at_once=at_once)
        other.post(5, at_once=at_once)
        assert prolog.once("X = 1") == {"X": 1}
        assert (next(other), next(query)) == ({"X": 10}, {"X": 8})
        next(query)
        query.post("nothing", at_once=at_once)
        assert prolog.once("X = 2") == {"X": 2}
        with pytest.raises(PrologError, match="nothing"):
            next(query)
