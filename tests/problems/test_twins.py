"""Each Python problem is the same model as its Prolog file, state by state."""

import os
import re
import subprocess

import pytest

from pysearch.errors import ProblemError
from pysearch.swi import Prolog, locate
from pysearch.terms import term
from tests.problems.twins import FILES, for_each, python_problem, queries, reachable

# Starts other than the problem's own: the exercises, and states that are foreign to it.
FOREIGN = ["madrid", "7", "[]", "f(x)"]
BOARDS = [
    "[h,1,2,3,4,5,6,7,8]",
    "[1,2,h]",
    "[1,2,3,4,5,6,7,8,9]",
    "[h,1,1,3,h,5,6,7,8]",
    "h2345678h",
]
OTHER_STARTS = {
    "4_reinas": ["[1,1]", "[9]"],
    "8_puzzle": BOARDS,
    "aspirador": ["[1,l,l]", "[3,s,s]", "[1,s,s,s]", "[1.0,s,s]"],
    "aspirador3": ["[3,s,s,s]", "[1,s,s]"],
    "bloques": ["[[d,a,b,c],[],[]]", "[[a,b,c],[a,b,c],[]]", "[[a,b,c],[]]"],
    "fazendeiro": ["[d,e,e,e]", "[i,i,i,i]"],
    "fichas": ["[b,b,h,v,v]", "[b,v]", "[b,b,b,b,v,v,v,v,h]"],
    "granjero": ["[d,i,i,i]", "[e,e,e,e]"],
    "hanoi": ["[[1],[],[]]", "[[1,2],[],[]]", "[[1,2,3,4],[],[]]", "[[3,2,1],[],[]]"],
    "jarras": ["1-1", "5-0", "2.0-0"],
    "jarros": ["[1,1]", "[0,5]", "[0,2.0]"],
}

every_problem = pytest.mark.parametrize("name", FILES)


@pytest.fixture
def pl(name):
    with Prolog() as prolog:
        prolog.consult(FILES[name])
        yield prolog


def defines(pl, indicator):
    return pl.once(f"current_predicate({indicator})") is not None


def only_ground_facts(pl, head):
    return pl.once(f"H = {head}, forall(clause(H, B), (B == true, ground(H)))") is not None


def assert_same(pl, states, template, goal, in_python):
    """Compared by `repr`, which tells 1 from 1.0 and shows every bit of a float."""
    for state, found in zip(states, for_each(pl, states, template, goal), strict=True):
        assert repr(list(in_python(state))) == repr(found), f"{goal} with S = {state!r}"


def assert_same_model(pl, name, states):
    problem = python_problem(name)
    relations = problem.relations()
    _, goal, move = queries(name)
    assert_same(pl, states, "yes", goal, lambda s: ["yes" for _ in relations.estado_final(s)])
    assert_same(pl, states, "[A, N]", move, problem.moves)
    assert_same(pl, states, "N", move, problem.successors)
    if "heuristic" not in problem.missing:
        assert_same(pl, states, "H", "heuristica(S, H)", relations.heuristica)
    if "cost" not in problem.missing:
        pairs = [(a, b) for a in states[:40] for b in states[:40]]
        assert_same(pl, pairs, "C", "S = [A, B], coste(A, B, C)", lambda s: relations.coste(*s))
    if "predecessors" not in problem.missing:
        backwards = "predecesor(S, P)" if defines(pl, "predecesor/2") else "sucesor(P, S)"
        assert_same(pl, states, "P", backwards, problem.predecessors)


def test_every_problem_of_the_courses_is_there():
    assert len(FILES) == 23


@every_problem
def test_the_two_languages_give_the_same_model(pl, name):
    problem = python_problem(name)
    start, goal, _ = queries(name)
    assert problem.name == name
    assert problem.names_moves == name.startswith(("operators", "plans"))
    assert list(problem.starts) == [row["S"] for row in pl.all(start)]

    has_edge_facts = defines(pl, "sucesor/2") and only_ground_facts(pl, "sucesor(_, _)")
    in_prolog = {
        "cost": defines(pl, "coste/3"),
        "heuristic": defines(pl, "heuristica/2"),
        "goals": only_ground_facts(pl, goal),
        "predecessors": defines(pl, "predecesor/2") or has_edge_facts,
    }
    assert set(problem.missing) == {part for part, there in in_prolog.items() if not there}
    if in_prolog["goals"]:
        assert list(problem.goals) == [row["S"] for row in pl.all(goal)]

    assert_same_model(pl, name, reachable([*problem.starts, *problem.goals], problem.successors))

    short = name.split("/")[1]
    others = ["0.0"] if short == "paseo" else FOREIGN + OTHER_STARTS.get(short, [])
    for other in others:
        assert_same_model(pl, name, reachable([term(other)], problem.successors, limit=100))


@every_problem
def test_predecessors_are_the_moves_backwards(name):
    problem = python_problem(name)
    for state in reachable(problem.starts, problem.successors, limit=200):
        for previous in problem.predecessors(state):
            assert state in problem.successors(previous)
        for successor in problem.successors(state):
            assert (state in problem.predecessors(successor)) == (
                "predecessors" not in problem.missing
            )


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("plans/hanoi", "[[],[],[3,2,1]]"),
        ("plans/fazendeiro", "[d,e,e,e]"),
        ("operators/granjero", "[d,i,i,i]"),
    ],
)
def test_no_move_leads_into_an_illegal_state(name, state):
    problem = python_problem(name)
    assert list(problem.successors(term(state)))
    assert not problem.predecessors(term(state))


@pytest.mark.parametrize(
    ("name", "goal"),
    [
        ("classic/viaje", "cádiz"),
        ("operators/viaje", "jaén"),
        ("general/robot", "almacén"),
        ("classic/8_puzzle", "[1,2,3,4,5,6,7,8,h]"),
        ("classic/8_puzzle", "[1,2,3,_,_,_,_,_,_]"),
        ("operators/8_puzzle", "[_,_,_,_,h,_,_,_,1]"),
        ("operators/8_puzzle_2", "[h,1,2,3,4,5,6,7,8]"),
    ],
)
def test_a_heuristic_follows_a_new_goal(pl, name, goal):
    problem = python_problem(name)
    pl.once(f"abolish(estado_final/1), assertz(estado_final({goal}))")
    heuristic = problem.heuristic_to(term(goal))
    states = reachable(problem.starts, problem.successors, limit=300)
    assert_same(pl, states, "H", "heuristica(S, H)", lambda state: [heuristic(state)])
    assert list(map(heuristic, states)) != list(map(problem.heuristic, states))


@pytest.mark.parametrize(
    ("name", "goal", "hint"),
    [
        ("classic/viaje", "madrid", "one of almería, cádiz"),
        ("operators/viaje", "_", "one of almería, cádiz"),
        ("general/robot", "[a]", "one of correo"),
        ("classic/8_puzzle", "[1,2,h]", "9 cells"),
        ("operators/8_puzzle", "[1,2,3|_]", "9 cells"),
    ],
)
def test_a_heuristic_refuses_a_goal_that_it_cannot_follow(name, goal, hint):
    with pytest.raises(ProblemError, match=hint):
        python_problem(name).heuristic_to(term(goal))


def test_the_heuristic_of_fichas_is_for_its_own_goal():
    problem = python_problem("classic/fichas")
    assert problem.heuristic(term("[b,v,b,h,v,v,b]")) == 5
    assert problem.heuristic_to is None


@every_problem
def test_a_file_loads_silently_in_bare_swipl_and_its_example_is_true(name, tmp_path):
    comment = re.sub(r"(?m)^% *", "", FILES[name].read_text(encoding="utf-8"))
    query, answer = re.search(r"\?- (.*)\.\n((?s:.*?))\.\n", comment).groups()
    example = tmp_path / "example.pl"
    example.write_text(
        f":- encoding(utf8).\nexample :- {query}, {answer.replace(' = ', ' == ')}.\n",
        encoding="utf-8",
    )
    done = subprocess.run(
        [locate().path, "-q", "-f", "none", "-g", "example", "-t", "halt", FILES[name], example],
        env={**os.environ, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
