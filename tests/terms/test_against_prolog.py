"""Order, writing and reading, judged by SWI-Prolog itself."""

import re
from fractions import Fraction
from math import inf, nan

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pysearch.swi import Prolog
from pysearch.terms import String, canonical, identical, order_key, term, writeq
from pysearch.terms.syntax import INFIX, PREFIX
from tests.terms.strategies import numbers, seeded, small_numbers, terms, terms_over


@pytest.fixture(scope="module")
def pl():
    with Prolog() as prolog:
        yield prolog


def assert_sorts_alike(pl, items):
    expected = pl.once("msort(A, X)", A=items)["X"]
    assert canonical(sorted(items, key=order_key)) == canonical(expected)


@seeded
@given(st.lists(terms_over(small_numbers | st.sampled_from([nan, inf, -inf])), max_size=8))
def test_order_is_that_of_msort(pl, items):
    assert_sorts_alike(pl, items)


@seeded
@given(st.lists(st.floats()) | st.lists(numbers.filter(lambda n: type(n) is not float)))
def test_numbers_sort_as_in_msort(pl, items):
    assert_sorts_alike(pl, items)


def test_an_integer_is_compared_exactly_with_a_float(pl):
    if pl.once("current_prolog_flag(version, V)")["V"] < 90200:
        pytest.skip("SWI-Prolog 9.0 rounds the integer to a float first")
    near = [2**53 + n for n in range(-2, 6)]
    assert_sorts_alike(pl, [*near, *map(float, near), 10**400, inf, -(10**400), -inf])


@seeded
@given(terms)
@example(term("['$VAR'(1), '$VAR'(27), '$VAR'(-1), '$VAR'('Foo'), '$VAR'(x)]"))
def test_writeq_gives_the_same_text(pl, value):
    expected = pl.once("with_output_to(string(S), writeq(T))", T=value)["S"].text
    if pl.once("format(atom('10000.0'), '~q', [1.0e4])") is None:  # SWI-Prolog 10 writes 1.0e+04.
        assert respelt(writeq(value)) == respelt(expected)
    else:
        assert writeq(value) == expected


def respelt(text):
    """The text with one spelling for each float and character: version 10 escapes fewer."""
    text = re.sub(r"\\x([0-9A-F]+)\\", lambda code: chr(int(code[1], 16)), text)
    return re.sub(r"\d+\.\d+(e[-+]\d+)?", lambda number: repr(float(number[0])), text)


@seeded
@given(terms)
def test_prolog_reads_what_we_write_and_gives_it_back(pl, value):
    for text in (canonical(value), writeq(value)):
        assert identical(pl.once("term_string(T, S)", S=String(text + " ."))["T"], value)


@pytest.mark.parametrize(
    "text",
    [
        "[- 1, -1, -(1), +1, a-1, a - -1, - - a, -(2)^2, -2^2, 1-2-3, 2^3^4, - (a,b)]",
        "[f(-), [-|-], - = a, f(a:-b), f(a|b), {a,b}, {}(a), '[|]'(a,[]), [a|[b]], f()]",
        r"[0'a, 0''', 0'\n, 0x1F, 0o7, 0b11, 36'zz, 1_000, 1 000, 2r4, 4r2, 1e3, -1.0Inf]",
        r"""['it''s', '\x41\\101\\u00e9\e\s', "a""b", `ab`, 'a\c   b']""",
        "a /* b */ :- % c\n \\+ d, e ; f -> g.",
    ],
)
def test_we_read_what_prolog_reads(pl, text):
    assert canonical(term(text)) == canonical(pl.once("term_string(T, S)", S=String(text))["T"])


def test_huge_numbers_are_lossless(pl):
    number = -(7**9000)
    assert pl.once("A =:= -(7**9000), X is A rdiv 2", A=number)["X"] == Fraction(number, 2)


def test_the_operators_are_the_default_ones(pl):
    rows = pl.all("current_op(P, T, user:N), N \\== '==>'")  # SWI-Prolog 10 added it.
    assert {(row["N"], len(row["T"]) == 2, row["P"]) for row in rows} == {
        (name, table is PREFIX, entry[0])
        for table in (PREFIX, INFIX)
        for name, entry in table.items()
    }
