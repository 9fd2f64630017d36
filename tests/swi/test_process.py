"""The life of a worker, seen from outside."""

import os
import signal
import subprocess
import sys
import time
from textwrap import dedent

import psutil
import pytest

from pysearch.errors import WorkerDied
from pysearch.swi import Prolog

PID = "current_prolog_flag(pid, P)"


def worker(prolog):
    return psutil.Process(prolog.once(PID)["P"])


def script(body):
    head = f"from pysearch.swi import Prolog\npl = Prolog()\nprint(pl.once({PID!r})['P'])\n"
    return subprocess.Popen(
        [sys.executable, "-u", "-c", head + dedent(body)],
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def ends(pid):
    for _ in range(2000):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.01)
    return False


def test_a_query_left_open_at_exit():
    with script("query = pl.query('repeat'); next(query)") as parent:
        pid = int(parent.stdout.readline())
    assert parent.returncode == 0
    assert ends(pid)


def test_a_busy_worker_does_not_outlive_a_killed_parent():
    with script("pl.once('writeln(busy), repeat, fail')") as parent:
        pid = int(parent.stdout.readline())
        assert parent.stdout.readline() == "busy\n"
        parent.kill()
    assert ends(pid)


@pytest.mark.posix
def test_ctrl_c_stops_the_query_and_spares_every_worker():
    body = """
        idle = Prolog()
        idle.once("assertz(kept)")
        try:
            pl.once("assertz(kept), writeln(busy), repeat, fail")
        except KeyboardInterrupt:
            print(pl.once("kept"), idle.once("kept"))
    """
    with script(body) as parent:
        parent.stdout.readline()
        assert parent.stdout.readline() == "busy\n"
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.stdout.read() == "{} {}\n"


@pytest.mark.posix
def test_a_forked_child_leaves_its_parents_worker_alone():
    body = """
        import os, sys
        if os.fork() == 0:
            sys.exit()
        os.wait()
        print(pl.once("X = 1"))
    """
    with script(body) as parent:
        assert parent.stdout.readlines()[1:] == ["{'X': 1}\n"]


def test_a_crash_is_reported(pl):
    process = worker(pl)
    process.kill()
    assert ends(process.pid)
    with pytest.raises(WorkerDied, match="crashed") as caught:
        pl.once("true")
    assert not pl.alive and not caught.value.halted


def test_garbage_collection_ends_the_worker():
    assert ends(Prolog().once(PID)["P"])


def test_the_worker_ignores_modules_in_the_current_folder(tmp_path, monkeypatch):
    for name in "threading", "ctypes", "inspect":
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ".")
    with Prolog() as pl:
        assert pl.once("true") == {}


def test_memory_stays_flat_over_100_000_queries(pl):
    def work(rounds):
        for n in rounds:
            for _ in range(9):
                pl.once("X = f(A)", A=f"atom {n}")
            next(pl.query("member(X, [A, b])", A=n))
        return [process.memory_info().rss for process in (psutil.Process(), worker(pl))]

    before, after = work(range(2000)), work(range(2000, 12_000))
    assert all(late - early < 10 * 2**20 for early, late in zip(before, after, strict=True))


def test_memory_stays_flat_over_reloads(pl):
    def work(rounds):
        for n in rounds:
            pl.consult_text(f"start({n}). edge({n}, b). edge(b, {n}).", name="problem")
        return worker(pl).memory_info().rss

    before = work(range(1000))
    assert work(range(1000, 5000)) - before < 2 * 2**20


@pytest.mark.posix
def test_200_workers_leave_nothing_behind():
    me = psutil.Process()
    before = me.num_fds(), len(me.children())
    kept = []
    for n in range(200):
        with Prolog() as pl:
            kept.append(pl)
            if n % 20 == 0:
                next(pl.query("repeat"))
    assert me.num_fds() <= before[0]
    assert len(me.children()) <= before[1]
