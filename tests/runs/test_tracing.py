"""What the two tracers record, and that they change nothing."""

import sys

import pytest

from pysearch import Problem
from pysearch.catalog import PROCEDURES
from pysearch.checks.compare import traced_comparison
from pysearch.logic import Frontier
from pysearch.options import Options
from pysearch.read import read_problem

FORK = {"a": "bc", "b": "", "c": ""}
OWN_PROLOG = """\
% ação, in Latin-1 and with CRLF
busca(S) :-
    estado_inicial(E),
    baja(E, S).
baja(E, [E]) :-
    estado_final(E),
    !.
baja(E, [E|S]) :-
    findall(Ação,
            ( sucesor(E, Ação),
              \\+ Ação = E
            ),
            Todos),
    (   Todos == []
    ->  fail
    ;   member(N, Todos)
    ),
    baja(N, S).
"""


def traced(problem, procedure, port=None, n=1, moments=5000, **options):
    return traced_comparison(problem, procedure, n, port, None, Options.of(**options), moments)


def fork():
    return Problem("a", goals=["c"], successors=lambda state: iter(FORK[state]))


def story(run):
    return [f"{m.port} {m.place and m.place.line} {m.text}".strip() for m in run.lines.moments]


def outcome(run):
    return [*map(str, run.answers)], run.goal_tests, run.end, run.tests, run.draws


@pytest.fixture(scope="module")
def viaje():
    with read_problem("viaje") as model:
        yield model


@pytest.mark.parametrize("id", PROCEDURES)
def test_tracing_changes_no_answer_and_no_goal_test_before_or_after_the_cut(viaje, id):
    plain, whole, cut = (
        traced(viaje, id, n=2, moments=moments, max_tests=14, seed=1) for moments in (0, 700, 25)
    )
    assert whole.agree
    for side in ("reference", "port"):
        runs = [getattr(comparison, side) for comparison in (plain, whole, cut)]
        assert outcome(runs[0]) == outcome(runs[1]) == outcome(runs[2])
        assert runs[0].lines is None
        assert runs[2].lines.is_cut
        assert story(runs[2]) == story(runs[1])[:25]


@pytest.mark.parametrize("id", ["anchura", "general/optimal", "operators/anchura", "ida_star"])
def test_each_prolog_goal_is_placed_on_a_line_that_has_it(viaje, id):
    lines = traced(viaje, id, moments=600, max_tests=10).reference.lines
    calls = [m for m in lines.moments if m.port in ("call", "unify") and m.place]
    assert len(calls) > 50
    for moment in calls:
        line = lines.sources[moment.place.file].split("\n")[moment.place.line - 1]
        name = moment.text.partition("(")[0]
        is_indirect = any(word in line for word in ("call(", "maplist(", "movimiento("))
        assert name in line or is_indirect or not name.isidentifier(), (moment.text, line)


def test_prolog_backtracks_to_its_choice_point_as_python_resumes_its_generator():
    comparison = traced(fork(), "profundidad_sin_ciclos")
    asked = [
        [f"{m.port} {m.text}" for m in run.lines.moments if m.question][5:12]
        for run in (comparison.reference, comparison.port)
    ]
    assert asked[0] == [
        "exit sucesor(a,b)",
        *("call estado_final(b)", "fail estado_final(b)"),
        *("call sucesor(b,Sucesor)", "fail sucesor(b,Sucesor)"),
        *("redo sucesor(a,Sucesor)", "exit sucesor(a,c)"),
    ]
    assert asked[1] == [
        "yield sucesor('a') → 'b'",
        *("call estado_final('b')", "return estado_final('b')"),
        *("call sucesor('b')", "return sucesor('b')"),
        *("resume sucesor('a')", "yield sucesor('a') → 'c'"),
    ]
    prolog, python = (
        next(
            m
            for m in run.lines.moments
            if m.question and m.tests == 1 and "final(" in m.text and m.port == "call"
        )
        for run in (comparison.reference, comparison.port)
    )
    assert dict(prolog.variables) == {"Estado": "b"}
    assert dict(python.variables) == {"camino": "['b', 'a']"}
    assert [each.text for each in prolog.waiting] == [
        "profundidad_sin_ciclos(b,Resto)",
        "sucesor(a,Sucesor)",
    ]
    assert [each.text for each in python.waiting] == [
        "profundidad_sin_ciclos_(p, ['a'])",
        "sucesor('a')",
    ]


def test_a_users_prolog_is_followed_into_findall_negation_and_cut(tmp_path):
    (tmp_path / "mine.pl").write_text(OWN_PROLOG, encoding="latin-1", newline="\r\n")
    run = traced(fork(), "profundidad_sin_ciclos", tmp_path / "mine.pl").port
    told = story(run)
    for expected in [
        "call 10 sucesor(a,Ação)",
        "fail 11 b=a",
        "exit 14 []==[]",
        "redo 16 member(N,[b,c])",
    ]:
        assert expected in told
    assert [step for step in told if step.startswith("redo 4 ")] == ["redo 4 baja(a,S)"]
    cut = told.index("cut 7 baja(c,[c])")
    before, after = run.lines.moments[cut - 1 : cut + 1]
    assert (before.all_waiting, after.all_waiting) == (1, 0)


def test_a_problem_too_deep_to_trace_is_solved_and_only_once(tmp_path, capsys):
    (tmp_path / "deep.pl").write_text(
        "estado_inicial(0). estado_final(1).\n"
        "sucesor(0, 1) :- writeln(moving), count(400000).\n"
        "count(0) :- !.\ncount(N) :- M is N - 1, count(M).\n"
    )
    comparison = traced(tmp_path / "deep.pl", "anchura", memory=20 << 20)
    assert [*map(str, comparison.reference.answers)] == ["[0,1]"]
    assert comparison.reference.lines.is_cut
    assert capsys.readouterr().out == "moving\n" * 2  # Once for each language.


def test_long_work_that_shows_nothing_cuts_the_trace(tmp_path):
    def solve(problem):
        sum(number for number in range(100_000))
        yield [problem.initial]

    mine = tmp_path / "mine.pl"
    mine.write_text("solve([S]) :- estado_inicial(S), numlist(1, 50000, L), sum_list(L, _).\n")
    problem = Problem("a", successors=FORK.get, goals=["a"])
    for port in solve, mine:
        run = traced(problem, "anchura", port, moments=100).port
        assert [*map(str, run.answers)] == ["[a]"]
        assert run.lines.is_cut and len(run.lines.moments) < 20


def test_the_tracer_does_not_spend_a_searchs_own_limit(tmp_path):
    mine = tmp_path / "mine.pl"
    mine.write_text(
        "solve([S, T]) :- estado_inicial(S), sucesor(S, T), estado_final(T),\n"
        "    call_with_inference_limit(down(300), 100, inference_limit_exceeded),\n"
        "    call_with_inference_limit(down(3), 100, !).\n"
        "down(0) :- !.\ndown(N) :- M is N - 1, down(M).\n"
    )
    run = traced(Problem("a", successors=FORK.get, goals=["b"]), "anchura", mine).port
    assert [*map(str, run.answers)] == ["[a,b]"]


def test_a_problem_in_python_is_not_slowed_by_the_tracer():
    tracers = []
    problem = Problem("a", lambda state: tracers.append(sys.gettrace()) or True, FORK.get)
    assert traced(problem, "anchura").agree
    assert tracers[-1] is None


def test_a_trace_that_a_debugger_takes_over_ends_there():
    def solve(problem):
        sys.settrace(None)
        problem.is_goal("a")
        yield ["a"]

    lines = traced(Problem("a", successors=FORK.get, goals=["a"]), "anchura", solve).port.lines
    assert lines.is_cut
    assert [moment.port for moment in lines.moments] == ["call", "line"]


def test_odd_values_are_shown_without_harm():
    class Mine(Frontier):
        def __iter__(self):
            raise AssertionError

    def solve(problem):
        _odd = Mine([1]), type("Nowhere", (), {"__module__": None})()
        _nowhere = _odd[1]
        yield [problem.initial]

    run = traced(Problem("a", successors=FORK.get, goals=["a"]), "anchura", solve).port
    assert (len(run.answers), run.lines.is_cut) == (1, False)


def test_the_next_answer_is_traced_too(viaje):
    moments = traced(viaje, "profundidad_con_ciclos", n=2).reference.lines.moments
    first = [moment.port for moment in moments].index("answer")
    assert (moments[first + 1].port, moments[-1].port) == ("redo", "answer")


def test_no_code_of_a_users_is_run_to_show_a_value_and_the_problem_is_not_stepped_into():
    calls = []

    class Node:
        def __init__(self, path):
            self.path = path

        def __repr__(self):
            calls.append(self)
            return "a node"

    def solve(problem):
        nodes = [Node([problem.initial])]
        for node in nodes:
            if problem.is_goal(node.path[-1]):
                return node.path
            nodes += [Node([*node.path, state]) for state in problem.successors(node.path[-1])]
        return None

    lines = traced(fork(), "anchura", solve).port.lines
    assert calls == []
    assert ("node", "Node(path=['a', 'c'])") in lines.moments[-2].variables
    assert min(m.place.line for m in lines.moments if m.place) == solve.__code__.co_firstlineno


def test_an_abandoned_generator_is_no_longer_listed():
    def candidates(problem):
        yield from problem.successors(problem.initial)

    def solve(problem):
        first = next(candidates(problem))
        problem.is_goal(problem.initial)
        return [problem.initial, first]

    moments = traced(fork(), "anchura", solve).port.lines.moments
    assert max(moment.all_waiting for moment in moments) == 1
    assert moments[-1].all_waiting == 0


@pytest.mark.parametrize(("goal", "seen"), [((1, 1), "[1,1]"), (frozenset("z"), "state(1)")])
def test_prolog_is_shown_a_python_problems_own_states_where_they_are_terms(goal, seen):
    comparison = traced(Problem((0, 0), goals=[goal], successors=lambda _: [goal]), "breadth_first")
    assert comparison.agree
    assert any(step.endswith(f"estado_final({seen})") for step in story(comparison.reference))


def test_a_debugger_gets_its_trace_function_back():
    def debugger(frame, event, argument):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        traced(fork(), "anchura", moments=10)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
