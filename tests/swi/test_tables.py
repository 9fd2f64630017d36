"""`all` sends many answers as columns. They are those that a lazy query gives one at a time."""

import gc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysearch.errors import LimitReached, PrologError
from pysearch.terms import Compound, String, Var, canonical, identical


def texts(rows):
    """Unlike `==`, this tells 1 from 1.0, and 0.0 from -0.0."""
    return [{name: canonical(value) for name, value in row.items()} for row in rows]


@pytest.mark.parametrize(
    "usual",
    [
        "X = _N",
        "X is _N / 7.0",
        "X = 1",
        "X = 0.0",
        "X = e",
        "atom_concat(n, _N, X)",
        "atom_concat('Né, ', _N, X)",
        "number_string(_N, X)",
        "X = f([a, _N], g(_N), [])",
        "X = [_N|tail]",
        "X = {_N}",
        "_K is _N mod 4, findall(_I-[_N], between(1, _K, _I), X)",
        "numlist(1, _N, X)",
    ],
)
def test_one_odd_answer_among_many(shared, usual):
    odd = "1.0 -0.0 e true null NaN [] '[]' f() 1r3 1.0Inf [a|_] f([a,_],_,[]) [1-[2]|x]"
    for value in odd.split():
        goal = f"between(1, 120, _N), ( _N =:= 60 -> X = {value} ; {usual} )"
        assert texts(shared.all(goal)) == texts(shared.query(goal))


names = st.sampled_from(["a", "e", "-", "[|]", "{}", "A b", "é", ",", "each", "same", "list", ""])
leaves = names | st.integers() | st.floats() | st.fractions() | st.builds(String, names)
terms = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=3).map(tuple)
        | st.builds(Compound, names, st.lists(inner, max_size=3))
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(values=st.lists(terms, min_size=1, max_size=4), random=st.randoms(use_true_random=True))
def test_any_mixture_of_terms(shared, values, random):
    many = tuple(random.choices(values, weights=[100, 10, 1, 1][: len(values)], k=150))
    rows = shared.all("nth1(I, Many, X), Y = p(I, X)", Many=many)
    expected = [(i, x, Compound("p", (i, x))) for i, x in enumerate(many, 1)]
    assert identical([tuple(row.values()) for row in rows], expected)


def test_answers_with_no_variables_are_separate_dicts(shared):
    rows = shared.all("between(1, 1500, _)")
    assert rows == [{}] * 1500 and len(set(map(id, rows))) == 1500


def test_huge_integers_in_a_column(shared):
    rows = shared.all("between(4290, 4400, _N), X is 10**_N")
    assert [row["X"] for row in rows] == [10**n for n in range(4290, 4401)]


@pytest.mark.parametrize("place", [1, 150, 200, 201, 700, 1300])
@pytest.mark.parametrize(
    ("bad", "error"),
    [
        ("throw(oops)", PrologError),
        ("X = f(X)", PrologError),
        ("numlist(1, 6000, _L), foldl([_, _A, f(_A)]>>true, _L, z, X)", LimitReached),
    ],
)
def test_the_answers_before_a_bad_one_are_kept(shared, bad, error, place):
    with pytest.raises(error) as caught:
        shared.all(f"between(1, 1300, _N), ( _N =:= {place} -> {bad} ; X = f(_N) )")
    assert caught.value.answers == [{"X": Compound("f", (n,))} for n in range(1, place)]


def test_shared_subterms_are_not_unfolded_to_find_a_shape(pl):
    pl.consult_text("tree(0, N, N) :- !.  tree(D, N, [T, T]) :- E is D-1, tree(E, N, T).")
    with pytest.raises(LimitReached) as caught:
        pl.all("between(1, 150, _N), tree(40, _N, T)")
    assert caught.value.limit == "size"


def test_what_answers_share_counts_towards_the_limit_on_their_size(shared, monkeypatch):
    monkeypatch.setattr("pysearch.swi.replies.MAX_TOTAL_BYTES", 200_000)
    with pytest.raises(LimitReached) as caught:
        shared.all("numlist(1, 100, _L), between(1, inf, _N), X = [_N|_L]")
    assert len(caught.value.answers) < 1500


def test_a_constrained_variable_among_many_answers_is_not_woken(shared):
    rows = shared.all("between(1, 150, _N), ( _N = 70 -> freeze(X, throw(woken)) ; X = f(_N) )")
    assert rows[68:70] == [{"X": Compound("f", (69,))}, {"X": Var("X")}]


def test_output_stays_in_order(shared, capsys):
    assert len(shared.all("between(1, 1500, X), writeln(X)")) == 1500
    assert capsys.readouterr().out.split() == [str(n) for n in range(1, 1501)]


def test_the_collector_is_left_as_it_was(shared):
    try:
        gc.disable()
        shared.all("between(1, 300, X)")
        assert not gc.isenabled()
    finally:
        gc.enable()
    shared.all("between(1, 300, X)")
    assert gc.isenabled()
