"""A Prolog procedure on a Python problem: it takes few round trips, and the problem cannot tell."""

from itertools import count

import pytest

import pysearch
from pysearch import Problem
from pysearch.errors import LimitReached
from pysearch.options import Options
from pysearch.problems.classic import puzzle_8
from pysearch.read import read_problem
from pysearch.runs import events
from pysearch.runs.search import LiveRun
from pysearch.swi.callbacks import Callbacks

ROADS = {"a": "bc", "b": "ad", "c": "d", "d": "e", "e": ""}
PUZZLE = puzzle_8.problem.replace(starts=((2, 8, 3, 1, 6, 4, "h", 7, 5),))


def run(problem, procedure, **options):
    options = Options(engine="prolog", **options)
    with read_problem(problem, options) as model:
        return LiveRun(model, procedure, options, "everything").run()


def logged(log, name, function):
    return lambda *states: (log.append(name + "".join(map(str, states))), function(*states))[1]


def of_kind(kind, search):
    return [event for event in search.events if type(event) is kind]


@pytest.fixture
def trips(monkeypatch):
    made = []
    for name in "call", "redo":
        method = getattr(Callbacks, name)
        monkeypatch.setattr(Callbacks, name, lambda *a, m=method: (made.append(1), m(*a))[1])
    return made


@pytest.mark.parametrize(
    ("procedure", "for_each"), [("astar", 1), ("breadth_first", 1), ("classic/anchura", 2)]
)
def test_an_expansion_takes_few_round_trips(trips, procedure, for_each):
    search = run(PUZZLE, procedure)
    assert len(search.answers[0].states) == 7
    assert len(trips) <= for_each * len(of_kind(events.Expanded, search)) + 12


@pytest.mark.parametrize(
    ("procedure", "options"),
    [("astar", {}), ("astar", {"test_when": "generated"}), ("greedy", {}), ("ida_star", {})],
)
def test_events_are_the_same_when_nothing_is_sent_ahead(procedure, options):
    watched = PUZZLE.replace(heuristic=logged([], "h", PUZZLE.heuristic))
    ahead, asked = (run(problem, procedure, **options) for problem in (PUZZLE, watched))
    assert ahead.tests == asked.tests
    assert ahead.events[:-2] == asked.events[:-2]
    assert ahead.answers[0].states == asked.answers[0].states


@pytest.mark.parametrize(
    ("procedure", "calls"),
    [
        ("astar", "ha ?a >a +b +c $ab hb $ac hc ?c >c +d $cd hd ?b >b +a +d $ba $bd ?d"),
        (
            "classic/a_estrella",
            "ha ?a >a +b $ab hb +c $ac hc ?b >b +a +d $bd hd ?c >c +d $cd hd ?d",
        ),
        ("classic/profundidad_con_ciclos", "?a >a +b ?b >b +a +d ?d"),
    ],
)
def test_a_problem_with_effects_gets_just_the_calls_that_the_procedure_makes(procedure, calls):
    log = []

    def successors(state):
        log.append(f">{state}")
        for successor in ROADS[state]:
            log.append(f"+{successor}")
            yield successor

    cost, heuristic = logged(log, "$", lambda a, b: 1), logged(log, "h", lambda s: 0)
    is_goal = logged(log, "?", lambda s: s == "d")
    run(Problem("a", is_goal, successors, cost=cost, heuristic=heuristic), procedure)
    assert log[: len(calls.split())] == calls.split()
    assert all(call[0] in "$?" for call in log[len(calls.split()) :])  # The answer is priced.


def test_a_goal_test_may_change_the_estimates():
    estimates = dict.fromkeys(ROADS, 0)

    def is_goal(state):
        estimates[state] += 1
        return state == "e"

    problem = Problem("a", is_goal, ROADS.get, heuristic=estimates.get)
    search = run(problem, "greedy", test_when="generated")
    assert [event.estimate for event in of_kind(events.Estimated, search)] == [0, 1, 1, 1]


def test_a_list_that_changes_is_followed_as_python_follows_it():
    shared = []

    def successors(state):
        shared[:] = {"a": "bc", "b": "", "c": "d"}[state]
        return shared

    problem = Problem("a", successors=successors, goals=["d"])
    search = run(problem, "classic/profundidad_sin_ciclos")
    assert [event.state for event in of_kind(events.Tested, search)] == ["a", "b"]


def test_states_with_methods_of_their_own_are_not_looked_at_early():
    log = []

    class Place(int):
        def __abs__(self):
            log.append(int(self))
            return 0

    problem = Problem(
        Place(0), successors=lambda n: [Place(n + 1), Place(n + 9)], goals=[2], heuristic=abs
    )
    search = run(problem, "astar", ties="fifo", test_when="generated")
    assert log == [event.state for event in of_kind(events.Estimated, search)] == [0, 1, 9]


def test_an_error_in_an_estimate_that_is_never_wanted_is_never_raised():
    problem = Problem(
        0, successors=lambda n: (n + 1, n + 9), goals=[2], heuristic=lambda n: n // abs(10 - n)
    )
    assert run(problem, "astar", test_when="generated").answers[0].states == (0, 1, 2)
    with pytest.raises(ZeroDivisionError):
        pysearch.solve(problem, "astar", engine="prolog")


def test_the_successors_before_an_error_are_seen():
    def successors(state):
        yield from (1, 2)
        raise ValueError("mine")

    search = run(Problem(0, successors=successors, goals=[9]), "breadth_first")
    assert [event.successor for event in of_kind(events.Generated, search)] == [1, 2]
    assert str(search.events[-1].cause) == "mine"


def test_a_later_successor_that_is_no_term_does_no_harm():
    problem = Problem(0, successors=lambda n: (1, frozenset()), goals=[1])
    assert run(problem, "classic/profundidad_sin_ciclos").answers[0].states == (0, 1)


def test_endless_successors():
    problem = Problem(0, successors=lambda n: count(n + 1), goals=[3])
    assert run(problem, "classic/profundidad_sin_ciclos").answers[0].states == (0, 1, 2, 3)
    with pytest.raises(LimitReached):
        pysearch.solve(problem, "breadth_first", engine="prolog", timeout=0.3)


@pytest.mark.parametrize("width", [63, 64, 250])
def test_many_successors(width):
    problem = Problem(
        0,
        successors=lambda n: range(n + 1, n + width + 1),
        goals=[3 * width],
        cost=lambda a, b: 1.5,
        heuristic=lambda n: (3 * width - n) * 1.5 / width,
    )
    ours, theirs = pysearch.run(problem, "astar"), run(problem, "astar")
    assert (ours.answers[0].states, ours.tests) == (theirs.answers[0].states, theirs.tests)
