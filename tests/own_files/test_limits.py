"""Files that never end, each run by the real command under a cap on its memory and time."""

import gc
import json
import resource
import subprocess
import sys

import psutil
import pytest

import pysearch
from tests.own_files.samples import CHEAPEST, CLEAN, MOVES, save

CAP = 3 * 2**30
LIMIT = 3


def python(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    command = [sys.executable, *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=120, preexec_fn=cap
    )


def capped(source, *options, procedure="anchura"):
    return python("-m", "pysearch", "solve", save("p.pl", source), procedure, *options)


def with_moves(clauses):
    return CLEAN.replace(MOVES, clauses + "\n")


ENDLESS = {
    "successors": with_moves("sucesor(_, N) :- between(1, inf, N)."),
    "failing successors": with_moves("sucesor(_, _) :- repeat, fail."),
    "successors that catch everything": with_moves(
        "sucesor(_, _) :- repeat, catch((repeat, fail), _, fail)."
    ),
}
GROWING = {
    "left recursion": with_moves("sucesor(A, B) :- sucesor(A, C), vía(C, B, _).\n" + MOVES),
    "asserting": with_moves("sucesor(_, _) :- numlist(1, 9999, L), repeat, assertz(f(L)), fail."),
}
LARGE = {
    "a deep state": with_moves(
        "sucesor(_, T) :- numlist(1, 50000, L), foldl([_, A, f(A)]>>true, L, a, T)."
    ).replace("estado_final(jaén)", "estado_final(f(_))"),
    "a long state": with_moves("sucesor(_, L) :- numlist(1, 4000000, L).").replace(
        "estado_final(jaén)", "estado_final([1|_])"
    ),
}


@pytest.mark.parametrize("what", ENDLESS)
def test_what_never_ends_is_a_limit(what, engine):
    done = capped(ENDLESS[what], "--engine", engine, "--timeout", "1")
    assert done.returncode == LIMIT, done.stderr


@pytest.mark.parametrize("what", GROWING)
def test_what_fills_the_memory_is_a_limit(what, engine):
    done = capped(GROWING[what], "--engine", engine, "--memory", "64", "--timeout", "100")
    assert done.returncode == LIMIT and "64 MB" in done.stdout + done.stderr, done.stderr


@pytest.mark.parametrize("what", LARGE)
def test_a_state_past_the_limits_is_refused(what, engine):
    done = capped(LARGE[what], "--engine", engine, "--timeout", "100")
    assert done.returncode == LIMIT and "a term is" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("line", "padding", "limits", "words"),
    [
        (":- assertz(k), repeat, fail.", 0, "timeout=1", "p.pl: stopped at the limit of 1 s"),
        (
            "p(N) :- p(s(N)), assertz(k). :- p(0).",
            0,
            "memory=2**26",
            "p.pl:10: stopped at the limit of 64 MB",
        ),
        ("estado_inicial(N) :- between(1, inf, N).", 0, "", "up to 100,000 start or goal states"),
        ("", 2**25, "", "up to 32 MB"),
    ],
)
def test_a_file_that_cannot_finish_loading_is_a_limit(line, padding, limits, words):
    save("p.pl", CLEAN + line + " " * padding)
    done = python("-c", f"import pysearch; pysearch.solve('p.pl', 'anchura', {limits})")
    last = done.stderr.splitlines()[-1]
    assert last.startswith("pysearch.errors.LimitReached") and words in last


def test_depth_first_needs_only_the_first_of_endless_successors(engine):
    source = "start(0). goal(1). s(A, B) :- between(1, inf, N), B is A + N."
    done = capped(source, "--engine", engine, "--json", procedure="profundidad_sin_ciclos")
    assert json.loads(done.stdout)["answers"] == ["[0,1]"]


def test_a_limit_keeps_the_answers_before_it(engine):
    source = "start(0). goal(0). s(_, _) :- repeat, fail."
    done = capped(source, "--engine", engine, "--json", "-n2", "--timeout=2")
    result = json.loads(done.stdout)
    assert (done.returncode, result["answers"], result["end"]) == (0, ["[0]"], "limit")


def test_200_problems_opened_searched_and_closed():
    file, me = save("p.pl", CLEAN), psutil.Process()

    def held_after(searches):
        for number in range(searches):
            engine = ("python", "prolog")[number % 2]
            assert pysearch.solve(file, "a_estrella", engine).states == CHEAPEST
        gc.collect()
        return me.num_fds(), len(me.children()), me.memory_info().rss

    before, after = held_after(10), held_after(190)
    assert after[0] <= before[0] and after[1] <= before[1]
    assert after[2] - before[2] < 4 * 2**20


def test_a_long_map_is_read_although_its_own_search_gives_long_paths():
    roads = "".join(f"via(t{n}, t{n + 1}).\n" for n in range(1000))
    search = "ir(X, X, [X]).\nir(X, Y, [X|R]) :- via(X, Z), ir(Z, Y, R).\n"
    found = pysearch.solve(save("p.pl", roads + search), "anchura", start="t0", goal="t1000")
    assert len(found.states) == 1001
