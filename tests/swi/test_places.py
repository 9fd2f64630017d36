"""An error at run time names the clause that it came from, and never another."""

import pytest

from pysearch.errors import PrologError

PROGRAM = """\
h(0, 0) :- !.
h(S, H) :- H is S + 1.
g(S, G) :- G is S + 1.
step(red, green).
step(N, M) :- N < 2, M is N + 1.
search(S) :- h(S, H), H > 0.
relay(S, H) :- h(S, H).
size(left(X), H) :- H is X * 2.
size(right(X), H) :- H is X * 2.
total(Costs, Sum) :- sum_list(Costs, Sum).
all_h(States, Hs) :- maplist(h, States, Hs), true.
refuse(X) :- throw(refused(X)).
careful(X) :- catch(h(X, _), _, true).
count([], N, Total) :- Total is N - 0.
count([_|T], N, Total) :- count(T, N, Total).
either(X, Y) :- ( X == 0 -> Y = 0 ; atom_length(X, Y) ).
hidden(H) :- functor(Side, right, 1), arg(1, Side, red), size(Side, H), true.
both(Costs) :- total([1], _), sum_list(Costs, _), true.
"""


@pytest.fixture(scope="module")
def program(shared):
    shared.consult_text(PROGRAM, name="mine.pl")
    return shared


def places(prolog, goal):
    found = set()
    for ask in prolog.once, prolog.all, lambda goal: list(prolog.query(goal)):
        with pytest.raises(PrologError) as caught:
            ask(goal)
        found.add((caught.value.file, caught.value.line))
    return found


@pytest.mark.parametrize(
    ("goal", "line"),
    [
        ("h(red, _)", 2),
        ("g(red, _)", 3),
        ("step(red, _), fail", 5),
        ("search(red)", 2),
        ("relay(red, _)", 2),
        ("true, g(red, _)", 3),
        ("findall(H, g(red, H), _)", 3),
        ("size(left(red), _)", 8),
        ("size(right(red), _)", 9),
        ("total([1, red], _)", 10),
        ("all_h([1, red], _)", 2),
        ("refuse(1)", 12),
        ("numlist(1, 100000, _L), count(_L, red, _)", 14),
        ("either(f(x), _)", 16),
    ],
)
def test_the_clause_is_named(program, goal, line):
    assert places(program, goal) == {("mine.pl", line)}


@pytest.mark.parametrize("before", ["", "true, ", "careful(red), ", "h(1, _), "])
def test_an_error_in_the_goal_itself_blames_no_clause(program, before):
    places(program, "h(red, _)")
    assert places(program, f"{before}_ is red + 1") == {(None, None)}


@pytest.mark.parametrize("goal", ["hidden(_)", "both([red])"])
def test_no_line_is_guessed_when_two_clauses_fit(program, goal):
    assert places(program, goal) == {("mine.pl", None)}
