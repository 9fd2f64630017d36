"""Terms on their own: classes, matching, bad input and limits."""

import enum
import pickle
from collections import namedtuple
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysearch.errors import LimitReached, TermError
from pysearch.terms import (
    MAX_DEPTH,
    Compound,
    String,
    Var,
    canonical,
    check_term,
    identical,
    is_ground,
    matches,
    order_key,
    term,
    writeq,
)
from tests.terms.strategies import seeded, terms

WALKS = [check_term, is_ground, order_key, writeq, canonical]
WRAPPERS = [
    lambda inner: (inner,),
    lambda inner: Compound("f", (inner,)),
    lambda inner: Compound("-", (inner, 1)),
    lambda inner: Compound("^", (1, inner)),
]
PIECES = [*"()[]{},|'\"`\\.%-+ \n_01aXé\0\ud800", "0'", "0x", "/*", "*/", ":-", "1e9", "r", "\\x"]


def nested(wrap, depth):
    value = "a"
    for _ in range(depth):
        value = wrap(value)
    return value


def test_a_compound_is_an_immutable_value():
    state = Compound("-", [[4], 0])
    assert {state: "found"}[term("[4]-0")] == "found"
    assert (str(state), repr(state)) == ("[4]-0", "Compound('-', ((4,), 0))")
    with pytest.raises(AttributeError):
        state.name = "+"
    match state:
        case Compound("-", (_, right)):
            assert right == 0
        case _:
            pytest.fail("no match")


def test_lookalikes_are_told_apart():
    values = [1, 1.0, 0, 0.0, -0.0, "a", String("a"), Compound("a", ()), (), "[]", Var("A")]
    values += [(value,) for value in values] + [Compound("-", (value, 1)) for value in values]
    assert len(set(map(order_key, values))) == len(values)
    assert sum(identical(a, b) for a in values for b in values) == len(values)


def test_subclasses_stand_for_their_base():
    point = namedtuple("Point", "x y")(enum.IntEnum("N", "one").one, enum.StrEnum("S", "a").a)
    value = [point, Fraction(2), Compound("[|]", (1, (2,)))]
    assert writeq(value) == canonical(value) == "[[1,a],2,[1,2]]"
    assert order_key(value) == order_key(((1, "a"), 2, (1, 2)))
    assert identical(value, ((1, "a"), 2, (1, 2)))


@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("value", [True, None, (1, True), Compound("-", (1, True)), [{1}], b""])
def test_other_values_are_refused_with_advice(walk, value):
    walk([(1, 1), Compound("-", (1, 1))])
    with pytest.raises(TermError, match="not a Prolog term: use"):
        walk(value)


def test_identical_takes_any_value():
    assert identical((None, {1}), (None, {1}))
    assert not identical((True,), (1,))


@pytest.mark.parametrize(
    ("pattern", "state", "expected"),
    [
        ("2-_", "2-3", True),
        ("2-_", "2.0-3", False),
        ("_-_", "1-2", True),
        ("X-X", "[1]-[1]", True),
        ("X-X", "1-1.0", False),
        ("[a|_]", "[a]", True),
        ("[a,b|_]", "[a]", False),
        ("[X|X]", "[[a],a]", True),
        ("f(_)", "f(1,2)", False),
    ],
)
def test_matches(pattern, state, expected):
    assert matches(term(pattern), term(state)) is expected
    assert is_ground(term(state)) and not is_ground(term(pattern))


@seeded
@given(terms)
def test_round_trips(value):
    for copy in (term(writeq(value)), term(canonical(value)), pickle.loads(pickle.dumps(value))):
        assert identical(copy, value)
        assert order_key(copy) == order_key(value)


def test_only_unquoted_names_are_normalised():
    assert term("[e\u0301, 'e\u0301']") == ("é", "e\u0301")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a term is missing at column 1"),
        ("[1,2", "] is missing at column 5"),
        ("f(a b)", "an operator or a comma is missing at column 5"),
        ("[a,\n'b]", "unclosed ' at line 2, column 1"),
        ("a. b", "more text follows the full stop"),
        ("a=b=c", "brackets are needed"),
        (r"'\q'", "unknown escape"),
        ("1r0", "zero denominator"),
    ],
)
def test_bad_text_is_explained(text, message):
    with pytest.raises(TermError, match=message):
        term(text)


@seeded
@given(st.lists(st.text() | st.lists(st.sampled_from(PIECES), max_size=8).map("".join)))
def test_any_text_gives_a_term_or_a_clear_error(texts):
    for text in texts:
        try:
            value = term(text)
        except TermError as error:
            assert "column" in str(error)
        else:
            assert identical(term(canonical(value)), value)


@pytest.mark.parametrize("wrap", WRAPPERS)
def test_everything_works_at_the_greatest_depth(wrap):
    value = nested(wrap, MAX_DEPTH)
    copy = term(writeq(value))
    assert is_ground(copy) and identical(copy, value) and matches(copy, value)
    assert order_key(term(canonical(value))) == order_key(value)
    boxed = Compound("f", (value,))
    assert pickle.loads(pickle.dumps(boxed)) in {boxed}


@pytest.mark.parametrize("wrap", WRAPPERS)
@pytest.mark.parametrize("walk", WALKS)
def test_one_level_more_is_refused(wrap, walk):
    with pytest.raises(LimitReached) as caught:
        walk(nested(wrap, MAX_DEPTH + 1))
    assert caught.value.limit == "size"


@pytest.mark.parametrize("piece", ["[", "(", "f(", "- ", "a-", "a^"])
def test_deep_text_is_refused(piece):
    with pytest.raises(LimitReached):
        term(piece * 1_000_000 + "a")


@pytest.mark.parametrize("tail", ["", "|T"])
def test_length_is_not_depth(tail):
    text = f"[{','.join('a' * 4 * MAX_DEPTH)}{tail}]"
    value = term(text)
    assert writeq(value) == canonical(value) == text
    assert matches(value, ("a",) * 4 * MAX_DEPTH)
    assert order_key(value) > order_key(("a",))
