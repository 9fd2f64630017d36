"""Terms cross the bridge unchanged, in both directions."""

import math
from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pysearch.errors import LimitReached, PrologError, TermError
from pysearch.terms import MAX_DEPTH, Compound, String, Var, identical


@pytest.mark.parametrize(
    ("goal", "value"),
    [
        ("X = 4-0", Compound("-", (4, 0))),
        ("X = f([a])", Compound("f", (("a",),))),
        ("X = ação(a)", Compound("ação", ("a",))),
        ('X = "é"', String("é")),
        ("X = f(Y,Y)", Compound("f", (Var("Y"), Var("Y")))),
        ("X = [a|T]", Compound("[|]", ("a", Var("T")))),
        ("X is 2**70", 2**70),
        ("X is 1 rdiv 3", Fraction(1, 3)),
        ("X = [1=2]", (Compound("=", (1, 2)),)),
        ("X = ['[]', [], {}, 1.0, -1, -(1)]", ("[]", (), "{}", 1.0, -1, Compound("-", (1,)))),
        ("X = {a,b}", Compound("{}", (Compound(",", ("a", "b")),))),
        ("X = '$VAR'(1)", Compound("$VAR", (1,))),
        ("X = f()", Compound("f", ())),
        ("X is -inf", -math.inf),
        ("X = f(_, _)", Compound("f", (Var("_1"), Var("_2")))),
        ("freeze(X, fail)", Var("X")),
    ],
)
def test_answers_are_exact(shared, goal, value):
    for row in shared.once(goal), *shared.all(goal), *shared.query(goal):
        assert identical(row["X"], value)


assigned = st.characters(exclude_categories=["Cs", "Cn"])
names = st.text(assigned, max_size=4) | st.text("[]{}()|,'\"\\.-+!; aA_1\n", max_size=3)
leaves = names | st.integers() | st.floats() | st.fractions() | st.builds(String, names)
terms = st.recursive(
    leaves | st.sampled_from([Var("A"), Var("_b")]),
    lambda inner: st.lists(inner).map(tuple) | st.builds(Compound, names, st.lists(inner)),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(value=terms)
@example(value=Compound("\uf900", ("\uf900",)))  # Unicode would spell this letter another way.
def test_round_trip(shared, value):
    assert identical(shared.once("X = Y", Y=value)["X"], value)


def test_huge_integer(shared):
    assert shared.once("X is Y * 10", Y=10**5000) == {"X": 10**5001}


def test_values_are_data_not_code(shared):
    text = "a'), halt, ('"
    assert shared.once("atom_length(A, N)", A=text) == {"N": len(text)}


def test_goal_text_is_normalised_but_values_are_not(shared):
    assert shared.once("X = 'e\u0301', Y = V", V="e\u0301") == {"X": "é", "Y": "e\u0301"}


def test_rows_leave_out_given_and_underscore_variables(shared):
    assert shared.once("_B is A + 1, X = _B.", A=1) == {"X": 2}
    assert shared.once("true") == {}
    assert shared.once("fail") is None
    assert shared.all("member(_, [a, b])") == [{}, {}]


def test_a_programs_flags_do_not_change_what_is_sent(pl):
    pl.consult_text("""
        :- set_prolog_flag(double_quotes, codes), op(700, xfx, likes), op(200, fy, a).
        :- set_prolog_flag(float_format, '~2f').
    """)
    row = pl.once("X = (b likes S), Y is 1 / 3.0", S=String("s"))
    assert row == {"X": Compound("likes", ("b", String("s"))), "Y": 1 / 3}


def test_a_blob_becomes_an_atom(shared):
    assert shared.once("current_output(S)")["S"].startswith("<stream>")


@pytest.mark.parametrize(("goal", "word"), [("X = f(X)", "cyclic"), ("X = _{a: f(1)}", "dict")])
def test_terms_that_python_lacks_are_refused(shared, goal, word):
    for ask in shared.once, shared.all, lambda goal: next(shared.query(goal)):
        with pytest.raises(PrologError, match=word):
            ask(goal)


def test_a_value_that_is_no_term(shared):
    with pytest.raises(TermError):
        shared.once("X = Y", Y=None)


def test_depth_limit(pl):
    pl.consult_text("nest(0, z) :- !.  nest(N, s(T)) :- M is N-1, nest(M, T).")
    deepest = pl.once("nest(N, T)", N=MAX_DEPTH)["T"]
    assert pl.once("nest(N, _T), _T == T", N=MAX_DEPTH, T=deepest) == {}
    for depth in MAX_DEPTH + 1, 100_000:
        with pytest.raises(LimitReached, match="nested") as caught:
            pl.all("nest(N, T)", N=depth)
        assert caught.value.limit == "size"


def test_a_long_list_is_not_deep(shared):
    items = tuple(range(100_000))
    assert shared.once("X = Y", Y=items) == {"X": items}
