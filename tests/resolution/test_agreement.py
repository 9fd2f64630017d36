"""A query does the same with a tree as without one."""

import pytest

from tests.resolution.programs import disagreements


def test_generated_programs_give_the_same_answers_exceptions_output_and_database(pl):
    found, answers = disagreements(pl, range(100))
    assert found == [] and answers > 300


@pytest.mark.parametrize(
    ("program", "query"),
    [
        ("t(X) :- X = a, X = b. t(c).", "t(X)"),  # clause/2 gives t(a) :- _ = b
        ("go() :- p(). p(). p.", "go ; go()"),
        ("p(X) :- D = _{a: 1}, X = D.a.", "p(X)"),
        (":- use_module(library(yall)). p(L) :- Y = 1, maplist([X]>>(X = Y), L).", "p([A, B])"),
        ("goal_expansion(old(X), new(X)). new(1). p(X) :- old(X).", "p(X)"),
        ("term_expansion(twice(F), [F, F]). twice((p(X) :- X = 1)).", "p(X)"),
        (':- set_prolog_flag(double_quotes, codes). p(X) :- X = "ab".', "p(X)"),
        ("p(X), X > 0 => true. p(_) => fail.", "member(X, [0, 1]), p(X)"),
        (":- meta_predicate m(0, -). m(G, G).", "m(a, G)"),
        ("not(_). ignore(_) :- fail.", "not(true), \\+ ignore(true)"),
        (":- module(m, [p/1]). p(X) :- q(X). q(1). user:q(2).", "p(X), q(Y), m:q(Z)"),
        ("e(a, 1). e(b, 2). e(a, 3).", "bagof(V, e(K, V), L) ; setof(V, user:(K^e(K, V)), L)"),
        ("", "assertz(d(1)), assertz(d(2)), d(X), retractall(d(_))"),
        ("", "catch(catch((X = 1, throw(f(2))), f(X), Y = inner), _, Y = outer)"),
        ("", "catch(call((fail, 1)), error(E, _), true)"),
        ("", "G = (true -> X = 1), (G ; X = 2)"),
        ("", "b_setval(v, 1), (b_setval(v, 2), fail ; b_getval(v, X))"),
    ],
)
def test_what_a_meta_interpreter_easily_gets_wrong(pl, program, query):
    pl.consult_text(program)
    tree, expected = pl.tree(query), pl.all(query)
    assert expected and (tree.answers, tree.end) == (expected, "exhausted")
