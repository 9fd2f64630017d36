"""A file is read by what its clauses do, and stops with suggestions where that is not enough."""

import json
import shlex
from pathlib import Path

import pytest

import pysearch
from pysearch.read import read_problem
from tests.cli.running import pysearch as command
from tests.own_files.models import CASES, PATHS, ROADS, SWAMP
from tests.own_files.samples import CLEAN, ENGINES, as_keywords, save


def refusal(source, procedure="uniform_cost", **options):
    with pytest.raises(pysearch.Error) as caught:
        pysearch.solve(save("p.pl", source), procedure, **options)
    return caught.value


def notes(source, procedure="uniform_cost", **options):
    return "\n".join(pysearch.solve(save("p.pl", source), procedure, **options).reading.notes)


@pytest.mark.parametrize("style", CASES)
def test_a_style_of_model(style):
    source, cost, given, asks = CASES[style]
    options = dict(given)
    file = save("p.pl", source + "\n")
    if asks:
        first, *others = map(as_keywords, refusal(source + "\n", **options).suggestions)
        for other in others:
            assert pysearch.run(file, "uniform_cost", **options | other).end != "error"
        options = options | first
    for engine in ENGINES:
        assert pysearch.solve(file, "uniform_cost", engine, **options).cost == cost


def test_one_message_covers_every_missing_part():
    error = refusal(ROADS)
    assert "give --start, with a state such as inn" in error.message
    assert "give --goal" in error.message and "road(From, To, Cost)" in error.message
    assert not error.suggestions
    assert all(f"no {part} found" in refusal("").message for part in ("start", "goal", "moves"))


def test_a_move_that_needs_a_value_is_named():
    source = "step(End, at(X), at(Y)) :- X < End, Y is X + 1.\ngo(_, G, G).\n"
    source += "go(End, S, G) :- step(End, S, T), go(End, T, G).\n"
    error = refusal(source, start="at(0)", goal="at(2)")
    assert "search calls step/3" in error.message and not error.suggestions


def test_a_helper_of_the_search_does_not_stand_in_for_a_move_that_needs_a_value():
    source = """
next([N, D], Factor, [M, E]) :- M is N * Factor, E is D + 1.
pick([X|Xs], Sorted) :- pick(X, Xs, Sorted).
pick(X, [], [X]).
pick([A, B], [[C, D]|Xs], [[A, B], [C, D]|Xs]) :- B =< D.
pick(X, [Y|Xs], [Y, X|Xs]) :- X > Y.
go(Open, _) :- pick(Open, [[8, _]|_]).
go(Open, F) :- pick(Open, [S|Ss]), findall(T, next(S, F, T), Ts), append(Ts, Ss, Q), go(Q, F).
"""
    assert "search calls next/3" in refusal(source, start=(1, 0), goal="[8, _]").message


def test_a_test_that_needs_a_value_is_named():
    source = PATHS + "fit(swamp, Kit) :- member(boots, Kit).\nfit(P, _) :- P \\== swamp.\n"
    source += "go(G, G, _).\ngo(S, G, Kit) :- link(S, T), fit(T, Kit), go(T, G, Kit).\n"
    assert "also tests fit(To, _)" in refusal(source, start="dock", goal="camp").message


def test_a_rule_that_is_tested_along_with_the_states_visited_is_named():
    source = PATHS + "wet(swamp).\nok(T, Seen) :- \\+ wet(T), \\+ member(T, Seen).\n"
    source += "bfs([[G|_]|_], G).\nbfs([[S|P]|Ps], G) :-"
    source += " findall([T,S|P], (link(S, T), ok(T, P)), New), append(Ps, New, Q), bfs(Q, G).\n"
    assert "also tests ok(To, _)" in refusal(source, start="dock", goal="camp").message


def test_a_base_case_that_gives_zero_is_not_the_heuristic():
    file = save("p.pl", SWAMP + "times(_, 0).\n")
    assert "heuristic" not in pysearch.solve(file, "uniform_cost").reading


def test_what_has_no_end_of_answers_is_not_offered_as_the_moves():
    source = "step(at(_), Row, at(X)) :- nth1(X, Row, free).\n"
    assert not refusal(source, start="at(1)", goal="at(3)").suggestions


def test_a_table_is_offered_beside_the_rules_that_are_built_on_it():
    source = PATHS + "near(X, Y) :- link(X, Y) ; link(X, Z), link(Z, Y).\n"
    source += "far(X, Y) :- link(X, Z), link(Z, Y).\n"
    assert ("--move", "link(From, To)") in refusal(source, start="dock", goal="camp").suggestions


def test_a_suggestion_can_be_pasted_into_a_shell():
    source = "via('A b', 'it''s'). via('it''s', c).\nr(G, G).\nr(S, G) :- via(S, T), r(T, G).\n"
    file = save("p.pl", source + "% ?- r('A b', c).\n")
    stopped = command("solve", file, "anchura", "--json")
    [suggestion] = json.loads(stopped.stdout)["suggestions"]
    assert stopped.returncode == 2
    assert shlex.split(stopped.stderr.splitlines()[-1]) == suggestion
    done = command("solve", file, "anchura", *suggestion)
    assert done.stdout.startswith("['A b','it\\'s',c]") and "moves via(From, To)" in done.stdout


def test_each_part_can_be_stated(engine):
    source = ":- op(700, xfx, to).\n" + ROADS + "A to B-C :- road(A, B, C) ; road(B, A, C).\n"
    found = pysearch.solve(
        save("p.pl", source + "gap(X, Y, H) :- ( X == Y -> H = 0 ; H = 1 )."),
        "astar",
        engine,
        start="inn",
        is_goal="member(State, [end])",
        move="From to To-Cost, Action = go(To).",
        heuristic="gap(State, Goal, H), !",
    )
    assert (found.cost, pysearch.writeq(found.actions)) == (21, "[go(oak),go(bay),go(end)]")
    assert found.reading["goal"] == "member(State, [end])"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"move": "move(From To)"}, "--move takes one Prolog goal"),
        ({"move": "move(From, To). halt"}, "--move takes one Prolog goal"),
        ({"move": ""}, "--move takes one Prolog goal"),
        ({"move": "move(X, To)"}, "must have the variable From"),
        ({"move": "mov(From, To)"}, "mov/2, .* did you mean move/2"),
        ({"is_goal": "goal(S)"}, "must have the variable State"),
        ({"is_goal": "goal(State)", "goal": "camp"}, "not both"),
        ({"heuristic": "\\+ zzz(State, H)"}, "zzz/2, which the file does not define"),
    ],
)
def test_a_bad_goal_is_explained(options, words):
    with pytest.raises(pysearch.ProblemError, match=words):
        pysearch.solve(save("p.pl", SWAMP), "anchura", **options)


@pytest.mark.parametrize("problem", ["viaje", pysearch.Problem(1, goals=[1], successors=list)])
@pytest.mark.parametrize("option", ["move", "is_goal"])
def test_a_stated_part_is_never_ignored(problem, option):
    with pytest.raises(pysearch.ProblemError, match="Prolog"):
        pysearch.solve(problem, "anchura", **{option: "p(From, To, State, H)"})


def test_trying_a_file_leaves_no_trace(capsys):
    source = PATHS + (
        ":- dynamic seen/1.\nbegin(dock). finish(camp).\n"
        "hop(A, B) :- link(A, B), write(B), assertz(seen(B)).\n"
        "save(A, B) :- link(A, B), open('log.txt', write, S), close(S).\n"
        "count(A, B) :- link(A, B), flag(n, N, N + 1).\n"
        "ask(_, B) :- read(B).\nspin(A, B) :- spin(A, B).\n"
        "grow(A, B) :- between(1, inf, N), length(L, N), B = f(A, L)."
    )
    with read_problem(save("p.pl", source)) as model:
        prolog = model.library.database.prolog
        assert model.problem.reading["moves"] == "hop(From, To)"
        assert prolog.once("problem:seen(_)") is None and prolog.once("get_flag(n, 0)") == {}
    assert capsys.readouterr() == ("", "") and not Path("log.txt").exists()


def test_numbers_that_lie_unused_are_pointed_out():
    source = "start(inn). goal(bay).\nsucesor(A, B) :- road(A, B, _) ; road(B, A, _)." + ROADS
    *_, option, move = shlex.split(notes(source).splitlines()[0].partition(" add ")[2])
    assert pysearch.solve("p.pl", "uniform_cost", **as_keywords([option, move])).cost == 20
    assert "arc/3" in notes("start(a). goal(b). arc(a, b, 5). coste(_, _, 1).")
    assert "cost/2" in notes(SWAMP + "cost(dock-dune, 3).")
    assert "--heuristic" in notes(SWAMP + "h1(_, 0). h2(_, 1).")


def test_several_estimates_are_pointed_out():
    assert "such as 4, 1 for dock" in notes(SWAMP + "h(dock, 4). h(_, 1).", "greedy")


HALF_FOLLOWING = """
start(a). goal(z). arc(a, b, 1). arc(b, m, 1). arc(a, m, 3). arc(m, z, 9). arc(a, z, 1).
far(a, 1). far(b, 10). far(m, 9).
h(S, H) :- goal(Goal), ( S == Goal -> H = 0 ; far(S, H) -> true ; H = 0 ).
"""
ENDLESS_LINE = """
start(0). goal(5000). s(N, M, 1) :- M is N + 1. s(N, M, 3) :- M is N - 2. s(N, M, 1) :- M is N - 1.
h(S, H) :- goal(Goal), ( S == Goal -> H = 0 ; H is abs(5000 - S) ).
"""


@pytest.mark.parametrize(
    ("source", "options"),
    [
        (HALF_FOLLOWING, {"goal": "m"}),
        (HALF_FOLLOWING, {"is_goal": "State == m"}),
        (ENDLESS_LINE, {"goal": -9000}),
        ("start(a). arc(a, b, 1). arc(b, c, 1). h(a, 2). h(b, 1). h(c, 0).", {"goal": "b"}),
    ],
)
def test_estimates_for_another_goal_are_not_used(source, options):
    error = refusal(source, "astar", **options)
    assert "cannot follow a new goal" in error.message
    assert error.suggestions == [("--heuristic", "h(State, H)")]


def test_estimates_are_used_for_the_goal_that_they_are_for(engine):
    source = "arc(a, b, 2). arc(b, c, 3). arc(a, c, 9). h(a, 5). h(b, 3). h(c, 0)."
    for text in (source, source + " goal(c)."):
        assert pysearch.solve(save("p.pl", text), "astar", engine, start="a", goal="c").cost == 5


@pytest.mark.parametrize("end", ["start", "goal"])
def test_a_misspelt_state(end):
    assert refusal(CLEAN, **{end: "malaga"}).suggestions[0] == (f"--{end}", "málaga")
    assert "no clause of the file mentions" in refusal(CLEAN, **{end: "oslo"}).message


def test_a_goal_that_is_no_state_and_one_that_cannot_be_reached():
    assert "look like cádiz" in refusal(CLEAN, goal="en(jaén)").message
    assert pysearch.solve(save("p.pl", CLEAN), "anchura", start="jaén", goal="cádiz") is None


def test_a_procedure_that_asks_for_costs_sees_unit_costs():
    walk = "w(S, [S]) :- goal(S).\n"
    walk += "w(S, [S|P]) :- s(S, T, 1), arc(S, T, 1), acao(_, S, T, 1), w(T, P)."
    mine = save("mine.pl", f"go(P) :- start(S), w(S, P).\n{walk}")
    assert pysearch.solve(save("p.pl", SWAMP), mine).states == ("dock", "swamp", "camp")


def test_only_prolog_searches_states_with_variables():
    source = CASES["a variable that a later move fills in"].source
    found = pysearch.solve(save("p.pl", source), "profundidad_sin_ciclos", "prolog")
    assert str(found) == "[at(gate),at(well),drunk]" and "variables" in str(found.reading)
    assert "--engine prolog" in refusal(source).message


@pytest.mark.parametrize(
    "broken",
    [
        "go(S) :- move(S, T) dry(T), go(T).",
        "move(camp hill).",
        "dry(P) :- P \\== swamp\nother(1).\ngo(S) :- move(S, T), dry(T), go(T).",
        "cost(dock, dune 3).",
    ],
)
def test_a_syntax_error_that_could_change_the_reading_is_an_error(broken):
    error = refusal(SWAMP + broken)
    assert "Syntax error" in error.message and error.line in (4, 5)


def test_a_fault_that_is_passed_over_is_noted():
    assert "p.pl:4 was skipped" in notes(SWAMP + ":- use_module(mine).")


@pytest.mark.parametrize("name", ["step", "puff"])
def test_a_second_version_of_the_moves_gives_their_costs(name):
    file = save(
        "p.pl",
        "start(on(0, up)). goal(on(4, up)).\n"
        "step(on(A, W), on(B, W)) :- A < 4, B is A + 1.\n"
        "step(on(A, W), on(B, W)) :- A < 3, B is A + 2.\n"
        f"{name}(on(A, W), on(B, W), C) :- A < 4, B is A + 1, C is B - A.\n"
        f"{name}(on(A, W), on(B, W), C) :- A < 3, B is A + 2, C is 5 * (B - A).\n",
    )
    try:
        found = pysearch.solve(file, "uniform_cost")
    except pysearch.Error as error:
        found = pysearch.solve(file, "uniform_cost", **as_keywords(error.suggestions[0]))
    assert (found.cost, len(found.actions)) == (4, 4)


def test_a_suggestion_made_during_the_search_is_in_the_json():
    file = save("p.pl", "start(at(gate)). goal(drunk). move(at(well), drunk). move(at(_), at(_)).")
    done = command("solve", file, "anchura", "--json")
    [pasted, *_] = json.loads(done.stdout)["suggestions"]
    assert (done.returncode, command("solve", file, "anchura", *pasted).returncode) == (2, 0)
