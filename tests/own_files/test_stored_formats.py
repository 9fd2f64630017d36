"""Files that an earlier release wrote, or asked its users to write, open as they did."""

import pysearch
from tests.own_files.samples import save

COUNTEREXAMPLE_1 = """\
:- encoding(utf8).
% A counterexample to a port of classic/a_estrella.

estado_inicial(b).

estado_final(z).

sucesor(b,a).
sucesor(b,b).

coste(b,a,0).
coste(b,b,1).

heuristica(b,0).
heuristica(a,2).
"""
NO_MOVES_1 = """\
:- encoding(utf8).
% A counterexample to a port of operators/anchura.

estado_inicial(a).

estado_final(a).

operador(_) :- fail.

aplica(_,_,_) :- fail.
"""


def test_counterexamples_of_version_1(engine):
    run = pysearch.run(save("a.pl", COUNTEREXAMPLE_1), "a_estrella", engine=engine, trace=True)
    assert (run.goal_tests, run.end) == (["b", "b", "a", "a"], "exhausted")
    assert pysearch.solve(save("b.pl", NO_MOVES_1), "operators/anchura", engine).states == ("a",)


def test_the_facts_of_version_1(engine):
    source = (
        "start(a). goal(c). sucesor(a, b). move(a, c).\npysearch_use(move/2). pysearch_draw(hanoi)."
    )
    found = pysearch.solve(save("p.pl", source), "anchura", engine)
    assert (found.states, found.problem.draw) == (("a", "c"), "hanoi")
