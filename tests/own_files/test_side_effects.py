"""A problem that asserts, counts, prints or draws gives on both engines what it gives in swipl."""

import itertools
import random
import subprocess

import pytest

import pysearch
from pysearch.catalog import find_procedure
from pysearch.options import Options
from pysearch.read import read_problem
from pysearch.swi.installation import locate
from tests.cli.running import pysearch as command
from tests.own_files.samples import ENGINES, save

MAP = """\
:- use_module(memory).
:- dynamic seen/1, built/3.
road(a, b, 1). road(a, c, 4). road(b, c, 1). road(b, d, 5). road(c, d, 1). road(d, z, 2).
road(c, z, 9).
"""
MEMORY = """\
:- module(memory, [first_visit/1]).
:- dynamic been/1.
first_visit(S) :- \\+ been(S), assertz(been(S)).
"""
PARTS = {
    "start": "estado_inicial(a).",
    "goal": "estado_final(z).",
    "moves": "sucesor(A, B) :- road(A, B, _).",
    "cost": "coste(A, B, C) :- road(A, B, C).",
    "heuristic": "heuristica(_, 0).",
}


def moves(test, directive="true"):
    return {"moves": f":- {directive}.\nsucesor(A, B) :- road(A, B, _), {test}."}


EFFECTS = {
    "asserts": moves("\\+ seen(B), assertz(seen(B))"),
    "asserts in a sibling": moves("first_visit(B)"),
    "records": moves("\\+ recorded(seen, B), recordz(seen, B)", "recordz(seen, b)"),
    "counts": moves("flag(n, N, N + 1), N mod 4 =\\= 3", "flag(n, _, 1)"),
    "nb_setval": moves(
        "nb_getval(v, L), \\+ memberchk(B, L), nb_setval(v, [B|L])", "nb_setval(v, [])"
    ),
    "b_setval": moves("b_getval(v, N), M is N + 1, b_setval(v, M), print(M)", "nb_setval(v, 0)"),
    "tabled and pure": {"moves": ":- table far/1.\nfar(z).\n" + moves("\\+ far(A)")["moves"]},
    "gensym": moves("gensym(n, N), writeln(N)"),
    "random moves": moves("random(10) > 1"),
    "a call of a variable": moves("member(G, [print]), call(G, B)"),
    "a lambda": moves("maplist([X]>>print(X), [A, B])"),
    "the start builds the map": {
        "start": "estado_inicial(a) :- print(a), forall(road(A, B, C), assertz(built(A, B, C))).",
        "moves": "sucesor(A, B) :- built(A, B, _).",
        "cost": "coste(A, B, C) :- built(A, B, C).",
    },
    "each start sets its goal": {
        "start": "estado_inicial(S) :- member(S-G, [d-z, a-b, c-d]), nb_setval(goal, G).",
        "goal": "estado_final(S) :- nb_getval(goal, S).",
    },
    "a random start": {"start": "estado_inicial(S) :- random_member(S, [a, b, c, d])."},
    "the goal test closes states": moves("\\+ seen(B)")
    | {"goal": "estado_final(S) :- assertz(seen(S)), S = z."},
    "every part prints": moves("print(A-B)")
    | {
        "start": "estado_inicial(a) :- print(start).",
        "goal": "estado_final(S) :- print(goal(S)), S = z.",
        "cost": "coste(A, B, C) :- road(A, B, C), print(C).",
        "heuristic": "heuristica(S, 0) :- print(h(S)).",
    },
}
PROCEDURES = [
    *("profundidad_con_ciclos", "anchura", "óptima", "escalada", "primero_el_mejor", "a_estrella"),
    *("general/profundidad", "breadth_first", "depth_first", "astar", "greedy", "ida_star"),
]


def problem_with(changes):
    save("memory.pl", MEMORY)
    return save("p.pl", MAP + "\n".join((PARTS | changes).values()) + "\n")


def in_plain_swipl(file, procedure):
    """What it prints, and then the first three answers."""
    goal = f"set_random(seed(1)), findall(Answer, limit(3, ({procedure.prolog_goal})), All)"
    script = save("run.pl", f":- encoding(utf8).\nrun :- {goal}, print(All), flush_output.")
    program = [locate().path, "-q", "-g", "run", "-t", "halt"]
    files = [file, procedure.prolog_file, script]
    return subprocess.run([*program, *files], capture_output=True, check=True).stdout.decode()


@pytest.mark.parametrize("effect", EFFECTS)
def test_both_engines_do_what_plain_swipl_does(effect, capsys):
    file = problem_with(EFFECTS[effect])
    with read_problem(file, Options(seed=1)) as model:
        for procedure in map(find_procedure, PROCEDURES):
            expected = in_plain_swipl(file, procedure)
            for engine in ENGINES:
                run = pysearch.run(model, procedure, 3, engine, seed=1)
                got = f"{capsys.readouterr().out}[{','.join(map(str, run.answers))}]"
                assert (procedure.id, engine, got) == (procedure.id, engine, expected)
                assert all(answer.cost is not None for answer in run.answers)


@pytest.mark.parametrize("procedure", ["busca_largura", "operators/profundidad", "mine.pl"])
def test_an_answer_is_described_by_what_the_search_was_told(procedure):
    save("mine.pl", "go([S, N]) :- start(S), move(S, N), goal(N).")
    source = "start(S) :- S is random(10**9).\ngoal(f(_)).\nmove(_, f(N)) :- N is random(10**9)."
    for engine in ["prolog"] if procedure == "mine.pl" else ENGINES:
        solution = pysearch.solve(save("p.pl", source), procedure, engine)
        assert (solution.flaw, len(solution.states), solution.cost) == (None, 2, 1)


def test_a_random_procedure_shares_its_sequence_with_the_problem():
    with read_problem(problem_with(moves("random(3) > 0"))) as model:
        assert all(pysearch.compare(model, "busca_aleatória", seed=n).agree for n in range(20))


def test_what_a_procedure_asserts_is_gone_by_the_next_search():
    mine = """\
:- dynamic seen/1.
go(Path) :- start(S), go(S, Path).
go(S, [S]) :- goal(S).
go(S, [S|Path]) :- \\+ seen(S), assertz(seen(S)), move(S, N), go(N, Path).
"""
    with read_problem("viaje") as model:
        answers = [pysearch.solve(model, save("mine.pl", mine)) for _ in range(2)]
    assert answers[0] == answers[1] is not None


def test_a_random_start_repeats_only_with_a_seed():
    file = save("p.pl", "start(S) :- S is random(10**9).\ngoal(z).\nmove(_, z).")
    done = command("compare", file, "anchura")
    assert (
        done.returncode == 2
        and "does not behave the same" in done.stderr
        and "--seed" in done.stderr
    )
    assert pysearch.compare(file, "anchura", seed=3).agree


@pytest.mark.parametrize("procedure", ["breadth_first", "busca_aleatória"])
def test_a_python_problem_that_keeps_state_does_not_repeat(procedure):
    numbers = itertools.count(1)
    problem = pysearch.Problem(0, lambda n: n > 0, lambda n: [next(numbers)])
    with pytest.raises(pysearch.ProblemError, match="does not behave the same"):
        pysearch.compare(problem, procedure)


def test_a_port_is_blamed_where_the_problem_repeats():
    def wrong(problem):
        return [problem.initial]

    assert not pysearch.compare(problem_with(EFFECTS["counts"]), "anchura", port=wrong).agree
    shuffled = pysearch.Problem(0, lambda n: n > 0, lambda n: random.sample(range(1, 99), 9))
    assert not pysearch.compare(shuffled, "breadth_first", port=wrong, seed=1).agree
