"""Prolog expands states ahead of a Python search. That shows only in the round trips saved."""

import signal
from pathlib import Path

import pytest

import pysearch
from pysearch.read import read_problem
from pysearch.read.prolog import scout
from pysearch.swi.process import Process
from pysearch.swi.process_transport import ProcessTransport
from tests.own_files.samples import save

GRID = """\
estado_inicial(p(0, 0)).
estado_final(p(24, 24)).
ação(A, p(X, Y), p(U, V)) :-
    member(A-DX-DY, [e-1-0, n-0-1, w-(-1)-0, s-0-(-1)]),
    U is X + DX, V is Y + DY, between(0, 24, U), between(0, 24, V).
predecesor(A, B) :- ação(_, A, B).
coste(_, p(X, Y), C) :- C is 1 + (X * X + 7 * Y) mod 5.
heuristica(p(X, Y), H) :- H is 48 - X - Y.
"""
LINE = """\
estado_inicial(0).
estado_final(600).
sucesor(A, B) :- B is A + 1.
heuristica(A, H) :- H is max(0, 600 - A).
"""
# A search ends at 100. Only a guess goes on to 101 and beyond.
BEYOND_THE_GOAL = """\
estado_inicial(0).
estado_final(100).
sucesor(A, B) :- ( A < 101 -> B is A + 1 ; beyond(A, B) ).
beyond(A, B) :- {}.
"""
LAZY_GOALS = [  # Each makes SWI-Prolog load or import something when it is first called.
    "list_to_set([C], [B])",
    "foldl([X, _, X]>>true, [C], 0, B)",
    "findall(X, order_by([asc(X)], X = C), [B])",
    "member(G, [ord_union([C], [], [B])]), G",
]
TRAPS = {
    "an error": "B is A / 0",
    "an unknown predicate": "nowhere(A, B)",
    "a ball": "B = A, throw(B)",
    "endless successors": "between(A, inf, B)",
    "an endless loop": "repeat, A = B, fail",
    "endless recursion": "beyond(A, C), C = B",
    "a loop that catches everything": "repeat, catch((repeat, fail), _, fail), A = B",
    "a variable": "B = f(A, _)",
    "a cyclic term": "B = f(A, B)",
    "a huge list": "N is A * 10**7, length(B, N)",
    "numbers that square": "B is A * A",
    "output": "print(A), B = 0",
    "halt": "halt, A = B",
    "abort": "abort, A = B",
    "deleting a file": "delete_file('p.pl'), A = B",
}


@pytest.fixture
def requests(monkeypatch):
    """Those sent to any worker."""
    sent, send = [], Process.send
    monkeypatch.setattr(Process, "send", lambda self, term: (sent.append(term), send(self, term)))
    return sent


@pytest.fixture(params=["at the same time", "in turns"])
def any_transport(request, monkeypatch):
    if request.param == "in turns":
        monkeypatch.delattr(ProcessTransport, "begin")


def observed(model, procedure, engine="python", **options):
    run = pysearch.run(model, procedure, engine=engine, trace=True, **options)
    return run.end, run.goal_tests, [(a.states, a.actions, a.cost) for a in run.answers]


@pytest.mark.parametrize(
    ("source", "procedures"),
    [
        (
            GRID,
            "anchura uniform_cost astar bidirectional iterative_deepening",
        ),
        (LINE, "anchura profundidad_con_ciclos greedy escalada a_estrella busca_largura"),
    ],
    ids=["grid", "line"],
)
def test_a_search_takes_few_round_trips(source, procedures, requests, any_transport):
    for procedure in procedures.split():
        with read_problem(save("p.pl", source)) as model:
            expected = observed(model, procedure, "prolog", max_tests=5000)
            requests.clear()
            assert observed(model, procedure, max_tests=5000) == expected
            assert len(requests) < min(len(expected[1]), 600) / 3, procedure


def test_later_searches_use_what_earlier_ones_fetched(requests):
    with read_problem(save("p.pl", GRID)) as model:
        for procedure in "anchura", "astar", "greedy", "depth_first", "astar":
            expected = observed(model, procedure, "prolog")
            requests.clear()
            assert observed(model, procedure) == expected
    assert len(requests) < 10


def test_a_tree_search_is_told_the_costs_of_its_first_moves_once(requests):
    with read_problem(save("p.pl", GRID)) as model:
        requests.clear()
        assert pysearch.run(model, "general/optimal_sr", max_tests=2000).tests == 2000
    assert len(requests) < 60


def test_a_check_takes_few_round_trips(requests, any_transport):
    with read_problem(save("p.pl", GRID)) as model:
        requests.clear()
        report = pysearch.check(model)
    assert (report.states, report.moves, report.ok) == (625, 2400, True)
    assert len(requests) < 30


@pytest.mark.parametrize("trap", TRAPS)
def test_a_state_that_the_search_never_reaches_does_no_harm(trap, capsys):
    with read_problem(save("p.pl", BEYOND_THE_GOAL.format(TRAPS[trap]))) as model:
        for procedure in "breadth_first", "uniform_cost":
            assert observed(model, procedure)[:2] == ("more", list(range(101)))
    assert capsys.readouterr() == ("", "") and Path("p.pl").exists()


@pytest.mark.parametrize("trap", ["an error", "an unknown predicate", "a ball", "a variable"])
def test_an_error_comes_when_the_search_reaches_it(trap):
    source = BEYOND_THE_GOAL.format(TRAPS[trap]).replace("final(100)", "final(200)")
    with read_problem(save("p.pl", source)) as model:
        ours, theirs = (pysearch.run(model, "anchura", engine=e) for e in ("python", "prolog"))
    assert (ours.end, ours.tests) == (theirs.end, theirs.tests) == ("error", 102)
    assert ours.stopped_by.message == theirs.stopped_by.message


def test_slow_states_that_the_search_passes_by_cost_little():
    source = """
        estado_inicial(0). estado_final(300).
        sucesor(A, B) :- integer(A), ( B = slow(A) ; B is A + 1 ).
        sucesor(slow(_), _) :- between(1, 400000, _), fail.
        sucesor(slow(A), A).
    """

    def past_the_slow_ones(problem):
        path = [problem.initial]
        while not problem.is_goal(path[-1]):
            path.append([*problem.successors(path[-1])][-1])
        yield path

    with read_problem(save("p.pl", source)) as model:
        count = "findall(_N, ( current_engine(_E), thread_statistics(_E, inferences, _N) ), Ns)"
        assert pysearch.solve(model, past_the_slow_ones).cost == 300
        assert 0 < sum(model.library.database.prolog.once(count)["Ns"]) < 1_000_000


@pytest.mark.parametrize("goal", LAZY_GOALS)
def test_a_library_that_only_later_states_need_loads_whole(goal):
    source = BEYOND_THE_GOAL.format(f"C is A + 1, {goal}")
    assert pysearch.solve(save("p.pl", source.replace("(100)", "(200)")), "anchura").cost == 200


def test_the_limit_on_goal_tests_is_exact():
    with read_problem(save("p.pl", GRID)) as model:
        ours, theirs = (observed(model, "astar", e, max_tests=333) for e in ("python", "prolog"))
    assert ours == theirs and (ours[0], len(ours[1])) == ("limit", 333)


def test_what_is_kept_is_bounded(monkeypatch):
    monkeypatch.setattr(scout, "_BYTES_FOR_A_CELL", 2**30 // 5000)
    monkeypatch.setattr(scout, "_MOST_GUESSES", 128)  # One batch is kept whatever its size.
    with read_problem(save("p.pl", GRID)) as model:
        assert observed(model, "astar") == observed(model, "astar", "prolog")
        assert pysearch.check(model).moves == 2400
        assert len(model.problem._ahead.successes) < 300


@pytest.mark.parametrize("method", ["send", "read"])
def test_a_problem_can_be_searched_again_after_ctrl_c(method, monkeypatch):
    original, left = getattr(Process, method), [0]

    def interrupted(*arguments):
        original(*arguments)
        left[0] -= 1
        if left[0] == 0:
            signal.raise_signal(signal.SIGINT)

    with read_problem(save("p.pl", GRID)) as model:
        expected = observed(model, "astar")
        monkeypatch.setattr(Process, method, interrupted)
        for left[0] in range(1, 45, 3):
            model.problem._was_searched = False  # so that it fetches everything again
            with pytest.raises(KeyboardInterrupt):
                observed(model, "astar")
            assert observed(model, "astar") == expected


def test_states_that_only_python_takes_for_equal_stay_apart():
    source = "start(0). goal(40.0). s(A, B) :- integer(A), A < 50, ( B is A + 1 ; B is A + 1.0 )."
    report = pysearch.check(save("p.pl", source))
    assert (report.states, report.goals, report.cost) == (101, 1, 40)


def test_a_start_with_effects_lends_its_global_variables(requests):
    source = LINE.replace("estado_inicial(0).", "estado_inicial(0) :- b_setval(step, 2).")
    source = source.replace("B is A + 1", "b_getval(step, Step), B is A + Step")
    with read_problem(save("p.pl", source)) as model:
        requests.clear()
        assert len(pysearch.solve(model, "anchura").states) == 301
    assert len(requests) < 100
