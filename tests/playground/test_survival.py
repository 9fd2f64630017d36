"""Whatever a program does, it gets a message, and the next run is as the first."""

import pytest

QUICK = {"timeout": 0.3}
SMALL = {"memory": 32, "timeout": 100}


@pytest.mark.parametrize(
    ("goal", "program", "options", "said"),
    [
        ("repeat, fail", "", QUICK, "warning: Prolog took more than 0.3 s"),
        ("sleep(1000)", "", QUICK, "warning: Prolog took more than 0.3 s"),
        ("p", "p :- catch((repeat, fail), _, true), p.", QUICK, "would not stop"),
        ("p", "p :- p.", QUICK, "warning: stopped at the limit of 0.3 s"),
        ("p(a)", "p(X) :- p(f(X)), q.", SMALL, "32 MB"),
        ("repeat, assertz(p), fail", "", SMALL, "needs more than 32 MB"),
        ("true", "p.\n:- halt.", {}, "a.pl:2: error: the Prolog program called halt"),
        ("abort", "", {}, "called abort"),
        ("p(200000, T), writeq(T)", "p(0,a) :- !. p(N,f(T,T)) :- M is N-1, p(M,T).", {}, "deeply"),
    ],
    ids=["loop", "sleep", "catch", "no exit", "stack", "facts", "halt", "abort", "deep term"],
)
def test_in_prolog(runtime, goal, program, options, said):
    assert said in runtime.query(goal, program, options=options).problem


@pytest.mark.parametrize(
    ("source", "options", "said"),
    [
        ("while True: pass", QUICK, "a.py:None: warning: stopped at the limit of 0.3 s"),
        ("x = []\nwhile True: x.append([0] * 1000)", SMALL, "stopped at the limit of 32 MB"),
        ("def f(): f()\nf()", {}, "Python's stack is full"),
        ("class A:\n def __repr__(_): return repr([A()])\nrepr(A())", {}, "Python's stack is full"),
        ("import sys\nsys.exit(3)", {}, "a.py:2: error: SystemExit: 3"),
        ("import os\nos._exit(3)", {}, "the program crashed"),
    ],
    ids=["loop", "memory", "recursion", "recursion in C", "exit", "crash"],
)
def test_in_python(runtime, source, options, said):
    assert said in runtime.script(source, options=options).problem


def test_long_chains_of_objects_are_freed(runtime):
    source = """
import collections, weakref
class Node:
    def __init__(self, parent): self.parent = parent
def waiting(parent): yield parent
links = Node, waiting, lambda it: (it,), lambda it: [it], lambda it: {0: it}, lambda it: lambda: it
for link in (*links, lambda it: collections.deque([it]), collections.namedtuple("Pair", "rest")):
    chain = Node(None)
    first = weakref.ref(chain)
    for _ in range(50_000):
        chain = link(chain)
    del chain
    print(first(), end="")
"""
    assert runtime.script(source).output == "None" * 8


def test_an_endless_print_is_cut_short(runtime):
    outcome = runtime.script("while True: print('again')", stop_at="prints too much")
    assert outcome.result == {"stopped": True} and outcome.output.count("again") == 5001


def test_stop_ends_a_loop_and_loses_nothing(runtime):
    in_prolog = runtime.query("member(X, [1, 2]), p(X)", "p(1). p(2) :- p(2).", stop_at="X = 1")
    in_python = runtime.script("print('begun')\nwhile True: pass", stop_at="begun")
    assert in_prolog.result == in_python.result == {"stopped": True}
    assert (in_prolog.answers, in_python.output) == (["X = 1"], "begun\n")
    assert runtime.query("X = 1").answers == ["X = 1"]
    assert runtime.page.evaluate("states.slice(-2)") == ["running", "ready"]


def test_the_runtime_outlives_its_frame(runtime):
    """As when a browser that is short of memory ends the frame's process."""
    runtime.page.evaluate("""async () => {
        const lose = () => document.querySelector("iframe")?.remove();
        window.lost = await runtime.run({ command: "query", goal: "nl, repeat, fail" }, lose);
    }""")
    assert "ran out of memory" in runtime.page.evaluate("lost.problems[0].message")
    assert runtime.query("X = 1").answers == ["X = 1"]


def test_a_run_leaves_nothing_for_the_next(runtime):
    source = """
import builtins, js, os, random, helper, pysearch
print(helper.N, hasattr(builtins, "mark"), hasattr(js, "mark"), os.path.exists("/tmp/mark"))
print(random.random(), pysearch.Prolog().once("random(X)")["X"])
builtins.mark = js.mark = open("/tmp/mark", "w").write("")
"""
    first, second = (runtime.script(source, {"helper.py": f"N = {n}"}).output for n in (1, 2))
    assert first.startswith("1 False False False") and second.startswith("2 False False False")
    assert not {*first.split()[-2:]} & {*second.split()[-2:]}


def test_each_prolog_is_on_its_own(runtime):
    source = """
from pysearch import LimitReached, Prolog, WorkerDied
one, other = Prolog(), Prolog()
one.consult_text(":- op(700, xfx, likes).\\np(1).\\n:- flag(n, _, 5).")
print(other.all("current_predicate(p/_) ; current_op(_, _, likes) ; flag(n, 5, 5)"))
one.register("fact", lambda n: n * one.once("fact(N, F)", N=n - 1)["F"] if n else 1)
one.register("each", lambda: (row["X"] for row in other.query("between(1, inf, X)")))
one.register("broken", lambda: 1 / 0)
print(one.once("each(N), N > 4, fact(N, F)"))
for goal in "catch(broken(_), _, true)", "repeat, fail", "p(_)", "halt":
    try:
        one.once(goal, timeout=0.5 if "repeat" in goal else None)
    except (ZeroDivisionError, LimitReached, WorkerDied) as error:
        print(type(error).__name__, one.alive)
print(other.once("X = 1"))
"""
    assert runtime.script(source).output.splitlines() == [
        "[]",
        "{'N': 5, 'F': 120}",
        "ZeroDivisionError True",
        "LimitReached True",
        "WorkerDied False",
        "{'X': 1}",
    ]
