"""Searches in Prolog as people write them: how each is called, and how it calls the problem."""

import json

import pytest

import pysearch
from tests.cli.running import pysearch as command
from tests.own_files.samples import CHEAPEST, CLEAN, SHORTEST, save


def depth_first(move="s(S, N)", goal="goal(S)", entry="solve(S, P) :- dfs([S], P)."):
    return f"""\
{entry}
dfs([S|Back], [S|Back]) :- {goal}.
dfs([S|Back], P) :- {move}, \\+ member(N, [S|Back]), dfs([N,S|Back], P).
"""


TO_A_GOAL = """\
route(A, B, P) :- walk(A, B, [A], Q), reverse(Q, P).
walk(B, B, P, P).
walk(A, B, Seen, P) :- link(A, C), \\+ member(C, Seen), walk(C, B, [C|Seen], P).
"""
OWN_MAP = "road(x, y). road(y, z).\nlink(A, B) :- road(A, B) ; road(B, A).\n"
BEST_FIRST = """\
best(Start, Cost-Path) :- go([0-[Start]], Cost-Path).
go([G-[S|Back]|_], G-[S|Back]) :- target(S).
go([G-[S|Back]|Open], Found) :-
    findall(H-[N,S|Back], (trip(S, N, C), H is G + C), New),
    append(Open, New, All), predsort(better, All, Next), go(Next, Found).
better(Order, G-[S|_], H-[T|_]) :-
    guess(S, A), guess(T, B), ( G + A < H + B -> Order = (<) ; Order = (>) ).
"""
NODES = """\
main :- inicial(S), go([no(S, none, 0)], Node), write(Node), nl.
go([Node|_], Node) :- Node = no(S, _, _), meta(S).
go([Node|Open], Found) :- Node = no(S, _, G),
    findall(no(N, Node, H), (op(S, _, N, C), H is G + C), New),
    append(Open, New, Next), go(Next, Found).
"""
STEPS = """\
plan(S, []) :- final(S).
plan(S, [{step}|Steps]) :- {move}, plan(N, Steps).
"""
ASSERTS_ITS_GOAL = ":- dynamic meta/1.\n" + depth_first(
    goal="meta(S)", entry="solve(S, G, P) :- retractall(meta(_)), assertz(meta(G)), dfs([S], P)."
)
WRITTEN = {
    "start and path": (depth_first(), "solve(Start, Path)"),
    "path first": (depth_first(entry="solve(P, S) :- dfs([S], P)."), "solve(Path, Start)"),
    "more outputs": (
        depth_first("edge(S, N, _)", entry="solve(S, N, P) :- dfs([S], P), length(P, N)."),
        "solve(Start, _, Path)",
    ),
    "names of its own": (depth_first("hop(_, S, N)", "done(S)"), "solve(Start, Path)"),
    "lists of neighbours": (
        depth_first("around(S, Ns), member(N, Ns)") + "around(x, [y]).",
        "solve(Start, Path)",
    ),
    "an example of rules": (
        depth_first("up(S, N)", "big(S)") + "up(A, B) :- B is A + 1.\nbig(A) :- A > 3.",
        "solve(Start, Path)",
    ),
    "an example query": (
        depth_first() + "s(x, y). goal(y).\ndemo(P) :- solve(x, P).",
        "solve(Start, Path)",
    ),
    "a goal": (TO_A_GOAL, "route(Start, Goal, Path)"),
    "a two-way map": (TO_A_GOAL + OWN_MAP, "route(Start, Goal, Path)"),
    "asserts its goal": (ASSERTS_ITS_GOAL, "solve(Start, Goal, Path)"),
    "a plan": (STEPS.format(step="A", move="t(S, A, N)"), "plan(Start, Path)"),
    "pairs of states": (STEPS.format(step="go(S, N)", move="t(S, N)"), "plan(Start, Path)"),
    "moves in three parts": (
        STEPS.format(step="A", move="move(S, A), update(S, A, N), legal(N)"),
        "plan(Start, Path)",
    ),
    "prints its states": (
        TO_A_GOAL.partition("\n")[2].replace("walk(B, B, P, P).", "walk(B, B, P, _) :- !, show(P).")
        + "go(A, B) :- walk(A, B, [A], _).\nshow([]) :- writeln('The path:').\n"
        + "show([S|Back]) :- show(Back), write(S), write(' -> ').",
        "go(Start, Goal)",
    ),
    "prints from within": (
        depth_first(goal="goal(S), length(Back, N), format('~w: ~w', [N, [S|Back]])", entry="")
        + "go(S) :- dfs([S], _) -> true ; write(none).",
        "go(Start)",
    ),
    "prints its node": (NODES, "inicial(A), go([no(A, none, 0)], Path)"),
}


@pytest.mark.parametrize("style", WRITTEN)
def test_a_search_runs_as_it_was_written(style):
    source, entry = WRITTEN[style]
    solution = pysearch.solve(save("p.pl", CLEAN), save("mine.pl", source))
    assert (solution.states, solution.cost, solution.reading["entry"]) == (SHORTEST, 7, entry)


@pytest.mark.parametrize("example", ["", "trip(x, y, 1). target(y). guess(x, 1). guess(_, 0)."])
def test_costs_and_estimates_come_from_the_problem(example):
    mine = save("mine.pl", BEST_FIRST + example)
    solution = pysearch.solve(save("p.pl", CLEAN), mine)
    assert solution.states == CHEAPEST
    assert ("guess/2" in str(solution.reading)) == bool(example)
    misleading = save("q.pl", CLEAN.replace("S == jaén -> H = 0", "S == écija -> H = 50"))
    assert pysearch.solve(misleading, mine).states == SHORTEST


def test_the_whole_of_an_examples_heuristic_is_replaced():
    formula = "guess(S, H) :- tiles(S, T), H is -100 * T.\ntiles(x, 1)."
    problem = save("p.pl", CLEAN.replace("H = 1", "( S == écija -> H = 0 ; H = 1 )"))
    solution = pysearch.solve(problem, save("mine.pl", BEST_FIRST + formula))
    assert solution.states == CHEAPEST and "guess/2" in str(solution.reading)


def test_a_sibling_that_is_consulted_at_each_call():
    save("course/parts.pl", depth_first(entry=""))
    mine = save("course/mine.pl", "solve(S, P) :- consult(parts), dfs([S], P).")
    assert pysearch.solve(save("p.pl", CLEAN), mine).states == SHORTEST


UNSURE = {
    "a bound": (
        depth_first(entry="solve(S, Most, P) :- dfs([S], P), length(P, N), N =< Most."),
        "solve(Start, 20, Path)",
    ),
    "no wrapper": (TO_A_GOAL.partition("\n")[2], "walk(Start, Goal, [Start], Path)"),
    "a strategy": (
        depth_first(entry="solve(deep, S, P) :- dfs([S], P)."),
        "solve(deep, Start, Path)",
    ),
    "two searches": (depth_first() + TO_A_GOAL, "solve(Start, Path)"),
}


@pytest.mark.parametrize("style", UNSURE)
def test_the_first_suggestion_makes_it_run(style):
    source, entry = UNSURE[style]
    arguments = "solve", save("p.pl", CLEAN), save("mine.pl", source), "--json"
    done = command(*arguments)
    refusal = json.loads(done.stdout)
    assert (done.returncode, refusal["suggestions"][0]) == (2, ["--entry", entry])
    assert f'--entry "{entry}"' in refusal["error"]
    done = command(*arguments, *refusal["suggestions"][0])
    assert (done.returncode, json.loads(done.stdout)["costs"]) == (0, [7])


@pytest.mark.parametrize(
    ("source", "entry", "words"),
    [
        ("solve(P) :- P = [cádiz, málaga, jaén].", None, "never asks the problem"),
        (depth_first(), "solve(Start, Camino)", "with the variable Path"),
        ("double(A, B) :- B is 2 * A.", None, "--entry"),
    ],
)
def test_a_wrong_interface_is_refused(source, entry, words):
    with pytest.raises(pysearch.Error, match=words):
        pysearch.compare(save("p.pl", CLEAN), "anchura", port=save("mine.pl", source), entry=entry)


def test_an_answer_that_is_no_path_is_a_failure():
    save("mine.pl", depth_first(entry="solve(S, P) :- dfs([S], [_|P])."))
    done = command("solve", "viaje", "mine.pl")
    assert done.returncode == 1 and "not a path of this problem" in done.stdout


def test_a_search_that_is_given_its_goal():
    mine = save("mine.pl", TO_A_GOAL)
    assert pysearch.compare("viaje", "profundidad_con_ciclos", port=mine).agree
    assert pysearch.verify("profundidad_con_ciclos", mine, "valid", examples=20).agree
    endless = pysearch.Problem(0, successors=lambda n: [n + 1], goals=[-1])
    assert pysearch.run(endless, mine, max_tests=50).limit == "tests"
    with pytest.raises(pysearch.ProblemError, match="--goal"):
        pysearch.solve("jarras", mine)


def test_looking_for_the_search_touches_no_file():
    kept = save("notes.txt", "mine")
    others = """
wipe(_) :- open('notes.txt', write, Out), close(Out), delete_file('notes.txt'), halt.
main :- start(S), dfs([S], P), print(P), halt.
"""
    mine = save("mine.pl", others + depth_first(entry=""))
    assert pysearch.solve(save("p.pl", CLEAN), mine).states == SHORTEST
    assert kept.read_text() == "mine"
