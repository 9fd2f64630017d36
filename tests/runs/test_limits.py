"""A limit always ends in `LimitReached`, and a search leaves the program as it found it."""

import gc
import itertools
import pickle
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor

import pytest

import pysearch
from pysearch import LimitReached, Problem, solve

ENGINES = pytest.mark.parametrize("engine", ["python", "prolog"])
ENDLESS = Problem(0, lambda n: n < 0, lambda n: [n + 1])


@pytest.fixture(params=["an alarm", "a thread", "neither"])
def with_any_backstop(request, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    if request.param != "a thread":
        monkeypatch.setattr(threading.Thread, "start", refuse)
    before = signal.signal(signal.SIGALRM, signal.SIG_DFL if request.param == "an alarm" else print)
    yield
    signal.signal(signal.SIGALRM, before)


def stubborn(problem):
    while True:
        try:
            problem.is_goal(problem.initial)
        except BaseException:
            continue


def gives_up(problem):
    try:
        while True:
            problem.successors(problem.initial)
    except BaseException:
        return


@pytest.mark.parametrize(
    ("problem", "procedure"),
    [
        (ENDLESS, "breadth_first"),
        (ENDLESS.replace(successors=lambda n: (0 for _ in itertools.count())), "breadth_first"),
        (ENDLESS, stubborn),
        (ENDLESS, gives_up),
    ],
    ids=["endless space", "endless successors", "catches and goes on", "catches and returns"],
)
def test_time_runs_out(problem, procedure, with_any_backstop):
    tracer = sys.gettrace()
    with pytest.raises(LimitReached, match=r"0\.2 s.*--timeout"):
        solve(problem, procedure, timeout=0.2, max_tests=None)
    assert sys.gettrace() is tracer


def test_the_alarm_ends_a_loop_that_catches_it():
    def deaf(problem):
        while True:
            try:
                while True:
                    problem = [problem][0]
            except BaseException:
                continue

    tracer = sys.gettrace()
    with pytest.raises(LimitReached, match=r"0\.1 s"):
        solve(ENDLESS, deaf, timeout=0.1)
    assert sys.gettrace() is tracer


def test_memory_runs_out(with_any_backstop):
    hungry = ENDLESS.replace(
        successors=lambda n: ("x" * 10_000 + str(m) for m in itertools.count())
    )
    with pytest.raises(LimitReached, match=r"50 MB.*--memory"):
        solve(hungry, "depth_first", memory=50 << 20)


@ENGINES
@pytest.mark.parametrize("work", [lambda: sum(range(20_000)), lambda: time.sleep(600)])
def test_a_problem_cannot_turn_a_limit_into_no_solution(work, engine):
    def successors(n):
        try:
            work()
            return [n + 1]
        except BaseException:
            return []

    with pytest.raises(LimitReached):
        solve(ENDLESS.replace(successors=successors), "breadth_first", engine, timeout=0.2)


def test_a_prolog_procedure_cannot_either(tmp_path):
    (file := tmp_path / "mine.pl").write_text(
        "go(P) :- start(S), catch(walk(S, P), _, fail).\n"
        "walk(S, [S]) :- goal(S).\nwalk(S, [S|P]) :- move(S, T), walk(T, P).\n"
    )
    with pytest.raises(LimitReached, match=r"9 goal tests.*--max-tests"):
        solve("paseo", file, max_tests=9)


def test_a_busy_finally_finishes():
    begun, finished = [], []

    def successors(n):
        try:
            return [n + 1]
        finally:
            begun.append(n)
            sum(range(300_000))
            finished.append(n)

    for _ in range(10):
        run = pysearch.run(ENDLESS.replace(successors=successors), "breadth_first", timeout=0.06)
        assert (run.stopped_by.limit, finished) == ("time", begun)


def test_what_another_thread_allocates_is_not_charged_to_the_search():
    held = []

    def successors(n):
        if n == 2:
            hog = threading.Thread(target=lambda: held.append(b"x" * (300 << 20)))
            hog.start()
            hog.join()
        time.sleep(0.1)
        return [n + 1]

    assert solve(Problem(0, goals=[5], successors=successors), "breadth_first", memory=200 << 20)


def test_modern_procedures_have_no_limit_on_goal_tests_and_none_lifts_the_others():
    far = ENDLESS.replace(is_goal=lambda n: n == 1_000_100)
    assert pysearch.run(far, "breadth_first", timeout=300).tests == 1_000_101

    def counting(problem):
        for _ in range(1_000_100):
            problem.is_goal(0)

    assert pysearch.run(far, counting, timeout=300).stopped_by.limit == "tests"
    assert pysearch.run(far, counting, timeout=None, max_tests=None).end == "exhausted"


@ENGINES
def test_no_limits_at_all(engine):
    assert solve("viaje", "anchura", engine, max_tests=None, timeout=None, memory=None)


@ENGINES
def test_the_program_is_left_as_it_was(engine):
    def state():
        handler = signal.getsignal(signal.SIGALRM), signal.getitimer(signal.ITIMER_REAL)
        return threading.enumerate(), gc.get_threshold(), random.getstate(), handler, [*sys.path]

    before = state()
    lucky = ENDLESS.replace(successors=lambda n: [n + random.randint(1, 2)])
    assert pysearch.run(lucky, "anchura", engine=engine, seed=1, timeout=0.2).end == "limit"
    assert state() == before


@ENGINES
@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "p.pl",
            "start(N) :- random_between(1, 1000000, N).\ngoal(N) :- N mod 7 =:= 0.\n"
            "s(N, M) :- M is N + 1.\n",
        ),
        (
            "p.pl",
            ":- random_between(1, 1000000, N), assertz(start(N)).\ngoal(N) :- N mod 7 =:= 0.\n"
            "s(N, M) :- M is N + 1.\n",
        ),
        (
            "p.py",
            "import random, pysearch\nproblem = pysearch.Problem(\n"
            "    random.randrange(10**6), lambda n: n % 7 == 0, lambda n: [n + 1])\n",
        ),
    ],
)
def test_a_seed_repeats_a_random_start(name, source, engine, tmp_path):
    (file := tmp_path / name).write_text(source)
    first, again, other = (solve(file, "anchura", engine, seed=seed) for seed in (1, 1, 2))
    assert first == again != other and first.cost is not None


def test_results_come_back_from_a_process_pool():
    with ProcessPoolExecutor(1) as pool:
        solution = pool.submit(solve, "jarras", "anchura").result()
        comparison = pool.submit(pysearch.compare, "jarras", "anchura").result()
    assert solution == solve("jarras", "anchura") == comparison.port.answers[0]
    assert comparison.agree and "anchura_" in comparison._repr_html_()


def test_a_run_of_a_users_function_pickles_with_its_limit():
    run = pickle.loads(pickle.dumps(pysearch.run(ENDLESS, lambda p: stubborn(p), max_tests=5)))
    assert (run.tests, run.stopped_by.limit) == (5, "tests")


def test_the_alarm_may_ring_while_psutil_is_being_imported():
    code = """
import sys, time, pysearch

class Slow:
    def find_spec(self, name, *where):
        if name == "psutil._common":
            time.sleep(0.2)

sys.meta_path.insert(0, Slow())
problem = pysearch.Problem(0, goals=[1], successors=lambda n: [__import__("psutil") and 1])
print(pysearch.solve(problem, "anchura"))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[0,1]\n"
