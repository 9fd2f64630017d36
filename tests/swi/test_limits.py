"""Time, memory and size, interruptions, and the loss of a worker."""

import threading

import pytest

from pysearch.errors import LimitReached, WorkerDied
from pysearch.swi import Prolog

MB = 2**20


def limit_of(ask, *arguments, **options):
    with pytest.raises(LimitReached) as caught:
        ask(*arguments, **options)
    return caught.value


@pytest.mark.parametrize("goal", ["repeat, fail", "sleep(100)", "catch((repeat, fail), _, true)"])
def test_a_timeout_keeps_the_database(pl, goal):
    pl.once("assertz(kept)")
    assert limit_of(pl.once, goal, timeout=0.05).limit == "time"
    assert limit_of(next, pl.query(goal, timeout=0.05)).limit == "time"
    assert pl.once("kept") == {}


def test_a_limit_names_its_option():
    with Prolog(memory=16 * MB, timeout=60) as pl:
        slow = limit_of(pl.once, "repeat, fail", timeout=0.05)
        large = limit_of(pl.once, "length(_, 100000000)")
        assert "timeout=" in str(slow) and "memory=" in str(large)
        assert pl.alive and not slow.lost and not large.lost


def test_a_timeout_keeps_the_answers_so_far(shared):
    error = limit_of(shared.all, "between(1, 3, X) ; repeat, fail", timeout=0.3)
    assert error.answers == [{"X": 1}, {"X": 2}, {"X": 3}]


def test_the_timeout_of_a_query_may_change(shared):
    query = shared.query("true ; repeat, fail")
    next(query)
    query.timeout = 0.05
    assert limit_of(next, query).limit == "time"


def test_a_loop_that_catches_everything_costs_the_worker(pl):
    pl.consult_text(
        "stubborn :- catch(spin, _, stubborn).  spin :- catch((repeat, fail), _, spin)."
    )
    error = limit_of(pl.once, "stubborn", timeout=0.05)
    assert (error.limit, error.lost, pl.alive) == ("time", True, False)
    assert "database is lost" in str(error)
    with pytest.raises(WorkerDied):
        pl.once("true")


def test_a_full_stack_keeps_the_database():
    with Prolog(memory=16 * MB, timeout=60) as pl:
        pl.consult_text("deep :- deep, deep.")
        assert limit_of(pl.once, "deep").limit == "memory"
        assert limit_of(pl.all, "deep").limit == "memory"
        assert limit_of(next, pl.query("deep")).limit == "memory"
        assert limit_of(pl.consult_text, ":- deep.").limit == "memory"
        assert limit_of(pl.once, "findall(X, between(1, inf, X), _)").limit == "memory"
        assert pl.once("clause(deep, _)") == {}


def test_endless_asserting_is_stopped():
    with Prolog(memory=16 * MB, timeout=60) as pl:
        error = limit_of(pl.once, "numlist(1, 100, L), repeat, assertz(junk(L)), fail")
    assert (error.limit, error.lost) == ("memory", True)
    assert "memory=" in str(error) and "database is lost" in str(error)


def test_a_value_too_large_for_the_stack():
    with Prolog(memory=2 * MB, timeout=60) as pl:
        pl.register("big", lambda: tuple(range(300_000)))
        assert limit_of(pl.once, "big(_)").limit == "memory"
        assert limit_of(pl.once, "X = _", X=tuple(range(300_000))).limit == "memory"
        assert pl.once("true") == {}


def test_too_large_an_answer(pl):
    assert limit_of(pl.once, "length(L, 4000000)").limit == "size"
    assert pl.once("true") == {}


def test_a_small_term_with_an_enormous_text(pl):
    pl.consult_text("tree(0, leaf) :- !.  tree(N, fork(T, T)) :- M is N-1, tree(M, T).")
    assert limit_of(pl.once, "tree(40, T)").limit == "size"


def test_too_many_answers(pl):
    error = limit_of(pl.all, "repeat")
    assert error.limit == "size"
    assert len(error.answers) > 1_000_000
    assert pl.once("true") == {}


@pytest.mark.parametrize("how", ["halt", "halt(3)", "abort"])
def test_halting_costs_only_the_worker(pl, how, capsys):
    with pytest.raises(WorkerDied, match=how[:4]) as caught:
        pl.consult_text(f":- write(bye).\n:- {how}.")
    assert capsys.readouterr().out == "bye"
    assert (caught.value.line, caught.value.halted) == (2, how != "abort")
    assert caught.value.lost and not pl.alive
    with pytest.raises(WorkerDied, match="database is lost"):
        pl.once("true")


@pytest.mark.parametrize("how", ["halt", "abort"])
@pytest.mark.parametrize("method", ["once", "all", "query"])
def test_halting_in_a_query(pl, method, how):
    with pytest.raises(WorkerDied, match=how) as caught:
        list(getattr(pl, method)(how))
    assert caught.value.halted == (how == "halt")


def test_closing_from_another_thread_ends_a_query(pl):
    threading.Timer(0.2, pl.close).start()
    with pytest.raises(WorkerDied, match="closed"):
        pl.once("repeat, fail")
