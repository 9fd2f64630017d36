"""Ctrl-C, wherever it lands, keeps the database and leaves the conversation in step."""

import ctypes
import signal
import sys
import threading
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import pytest

import pysearch.swi
from pysearch.errors import LimitReached
from pysearch.swi import Prolog

BRIDGE = str(Path(pysearch.swi.__file__).parent)
CYCLE = "s(a, b). s(b, a). s(b, c). r(X, X, [X]). r(X, Y, [X|R]) :- s(X, N), r(N, Y, R)."
WAYS = {
    "once": Prolog.once,
    "all": Prolog.all,
    "query": lambda pl, goal, **values: list(pl.query(goal, **values)),
}


class Stop(BaseException):
    pass


def stop(*_):
    raise Stop


def worker(pl):
    return psutil.Process(pl.once("current_prolog_flag(pid, P)")["P"])


@pytest.mark.parametrize("goal", ["repeat, fail", "repeat, same(1, _), fail"])
def test_an_asynchronous_exception_stops_a_query(pl, goal):
    def interrupt(thread):
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Stop))

    pl.register("same", lambda x: x)
    for attempt in range(20):
        with pytest.raises(Stop):
            threading.Timer(0.005 + attempt / 2000, interrupt, [threading.get_ident()]).start()
            pl.once(goal)
        assert pl.once("same(N, X)", N=attempt) == {"X": attempt}


@contextmanager
def stop_at(step):
    """Raise at the nth place in the bridge where Python looks for signals: around each call."""
    steps, fired = count(), []

    def watch(frame, event, _):
        code = frame.f_code
        ours = code.co_filename.startswith(BRIDGE) and code.co_name not in ("has_news", "__del__")
        if ours and event in ("call", "c_return") and next(steps) == step:
            fired.append(True)
            raise Stop

    sys.setprofile(watch)
    try:
        yield fired
    except Stop:
        pass
    finally:
        sys.setprofile(None)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("goal", ["nested(X), write(X)", "failing(_)"])
def test_an_exception_at_every_step(pl, way, goal):
    """With `failing`, it also lands in the clean-up after another exception."""
    pl.register("same", lambda x: x)
    pl.register("nested", lambda: iter([pl.once("same(1, X)")["X"]]))
    pl.register("broken", lambda: 1 / 0)
    pl.register("failing", lambda: pl.once("broken(_)"))
    for step in count():
        with stop_at(step) as fired, suppress(ZeroDivisionError):
            WAYS[way](pl, goal)
        assert pl.all("same(N, X)", N=step) == [{"X": step}]
        if not fired:
            break
    assert step > 50


@pytest.mark.posix
def test_an_exception_halfway_through_a_large_request(pl):
    process = worker(pl)
    previous = signal.signal(signal.SIGUSR1, stop)
    process.suspend()  # It reads nothing, so the pipe fills.
    threading.Timer(0.3, signal.pthread_kill, [threading.get_ident(), signal.SIGUSR1]).start()
    threading.Timer(0.6, process.resume).start()
    try:
        with pytest.raises(Stop):
            pl.once("atom_length(A, _), repeat, fail", A="a" * 1_000_000)
    finally:
        signal.signal(signal.SIGUSR1, previous)
    assert pl.once("X = 1") == {"X": 1}


@pytest.mark.parametrize("way", WAYS)
def test_a_recursion_that_fills_the_stack_keeps_the_database(way):
    with Prolog(memory=2**28, timeout=120) as pl:
        pl.consult_text(CYCLE)
        for timeout in 0.1, 0.3, 0.5, None:
            with pytest.raises(LimitReached) as caught:
                WAYS[way](pl, "r(a, z, _)", timeout=timeout)
            assert not caught.value.lost
            assert pl.once("s(a, X)") == {"X": "b"}


def test_a_worker_that_is_kept_waiting_for_a_core_is_not_killed(pl):
    process = worker(pl)
    process.suspend()
    threading.Timer(3, process.resume).start()
    with pytest.raises(LimitReached) as caught:
        pl.once("repeat, fail", timeout=0.01)
    assert not caught.value.lost
    assert pl.once("X = 1") == {"X": 1}


def test_stopping_after_a_lazy_query_overwrites_nothing(pl):
    """A lazy query frees the signal stack. The atoms take its place, and must stay as they are."""
    for letter in "abcdefgh":
        list(pl.query("true"))
        texts = [letter * size for size in range(1000, 9000, 250)]
        pl.once("forall(member(_T, Texts), assertz(kept(L, _T)))", Texts=texts, L=letter)
        with pytest.raises(LimitReached):
            pl.once("sleep(100)", timeout=0.01)
        assert pl.all("kept(L, T)", L=letter) == [{"T": text} for text in texts]


def test_a_stop_in_the_midst_of_a_write_keeps_the_database(pl):
    for _ in range(5):
        with pytest.raises(LimitReached):
            pl.once("pysearch_printing:cap_output(1), repeat, nl, fail", timeout=0.05)
    assert pl.once("X = 1") == {"X": 1}
