"""Python functions and generators as predicates."""

import threading
from itertools import count

import pytest

from pysearch.errors import LimitReached, PrologError, TermError
from pysearch.swi.callbacks import Ready


@pytest.mark.parametrize("value", ["almería", 2**40, 0, (), ""])
def test_a_function_gives_its_value(shared, value):
    shared.register("give", lambda: value)
    assert shared.all("give(X)") == list(shared.query("give(X)")) == [{"X": value}]
    assert shared.once("give(other)") is None


def test_modes(pl):
    pl.register("even", lambda n: n % 2 == 0, outputs=0)
    pl.register("split", divmod, outputs=2)
    pl.register("price", {"pan": 2}.get, inputs=1, module="shop")
    assert pl.all("between(1, 4, X), even(X)") == [{"X": 2}, {"X": 4}]
    assert pl.all("split(7, 2, Q, R)") == [{"Q": 3, "R": 1}]
    assert pl.all("member(X, [sal, pan]), shop:price(X, P)") == [{"X": "pan", "P": 2}]


def test_a_generator_is_lazy_and_closed_by_a_cut(pl):
    events = []

    def naturals():
        try:
            for n in count():
                events.append(n)
                yield n
        finally:
            events.append("closed")

    pl.register("natural", naturals)
    assert pl.once("natural(X), X >= 1") == {"X": 1}
    with pl.query("natural(X)") as query:
        next(query)
    assert events == [0, 1, "closed", 0, "closed"]


def test_a_callback_may_query_the_same_prolog(pl):
    pl.register("fact", lambda n: n * pl.once("fact(N, F)", N=n - 1)["F"] if n else 1)
    pl.register("upto", lambda n: (row["X"] for row in pl.query("between(1, N, X)", N=n)))
    assert [row["F"] for row in pl.query("upto(4, N), fact(N, F)")] == [1, 2, 6, 24]
    assert pl.once("upto(4, N)") == {"N": 1}


@pytest.mark.parametrize("error", [ValueError("mine"), KeyboardInterrupt(), LimitReached("x")])
@pytest.mark.parametrize("goal", ["boom(_)", "catch(boom(_), _, true)", "late(_), fail"])
def test_an_exception_reaches_the_caller_itself(shared, error, goal):
    def boom():
        raise error

    def late():
        yield 1
        raise error

    shared.register("boom", boom)
    shared.register("late", late)
    for ask in shared.once, shared.all, lambda goal: next(shared.query(goal)):
        with pytest.raises(type(error)) as caught:
            ask(goal)
        assert caught.value is error
        assert shared.once("X = 1") == {"X": 1}


def test_a_callback_may_catch_the_failure_of_its_own_query(pl):
    def patient():
        try:
            pl.once("repeat, fail", timeout=0.05)
        except LimitReached as error:
            return error.limit

    pl.register("patient", patient)
    assert list(pl.query("patient(X)")) == [{"X": "time"}]


def test_a_loop_of_callbacks_has_a_timeout(pl):
    pl.register("natural", count, inputs=0)
    with pytest.raises(LimitReached):
        pl.once("natural(_), fail", timeout=0.1)
    assert pl.once("natural(X)") == {"X": 0}


def test_callbacks_run_in_the_calling_thread(shared):
    shared.register("me", threading.get_ident, inputs=0)
    assert shared.once("me(X)") == {"X": threading.get_ident()}


def test_registering_replaces(pl):
    pl.consult_text("p(file).")
    pl.register("p", lambda: "first")
    pl.register("p", lambda: "second")
    assert pl.all("p(X)") == [{"X": "second"}]


def test_mistakes_are_named(shared):
    shared.register("odd", lambda: {1})
    with pytest.raises(TermError, match="odd/1"):
        shared.once("odd(_)")
    shared.register("pair", lambda: 1, outputs=2)
    with pytest.raises(TermError, match="must give 2 values"):
        shared.once("pair(_, _)")
    with pytest.raises(PrologError, match="permission"):
        shared.register("atom_length", len)


def test_a_call_to_python_while_loading_keeps_the_place_in_the_file(pl):
    pl.register("double", lambda n: n * 2)
    pl.consult_text("term_expansion(n(X), n(Y)) :- double(X, Y).\nn(1).")
    assert pl.once("n(X)") == {"X": 2}
    with pytest.raises(PrologError, match="rules:2: "):
        pl.consult_text("p.\n:- double(1, 3).", name="rules")


def test_an_iterator_is_forgotten_however_its_call_ends(pl):
    pl.register("few", lambda n: iter(range(n)))
    pl.register("ready", lambda n: Ready(iter(range(n))))
    for name in "few", "ready":
        assert pl.all(f"{name}(150, X)") == [{"X": n} for n in range(150)]
        assert pl.once(f"{name}(150, X), X >= 70") == {"X": 70}
        assert pl.once(f"catch(({name}(150, X), X = 70, throw(up)), up, true)") is not None
    assert not pl._session.callbacks._unfinished


def test_an_iterator_needs_only_a_next_method(pl):
    class Counter:
        __next__ = count().__next__

    pl.register("counted", Counter)
    assert pl.once("counted(X), X >= 2") == {"X": 2}
