"""A kanren relation as a Problem."""

from itertools import count

import pytest
from kanren import Relation, conde, eq, facts, lall, lany, membero, var
from kanren.constraints import neq
from kanren.core import Zzz

from pysearch.errors import LimitReached, ProblemError
from pysearch.relations import from_relation
from pysearch.terms import Compound, Var, term


def table(*rows):
    relation = Relation()
    facts(relation, *rows)
    return relation


def test_two_arguments_give_successors_and_predecessors():
    problem = from_relation(table(("a", "c"), ("a", "b"), ("b", "c")), "a", goals=["c"])
    assert problem.successors("a") == ["b", "c"]
    assert problem.predecessors("c") == ["a", "b"]
    assert problem.successors("c") == problem.predecessors("a") == problem.successors("z") == []
    assert not problem.names_moves
    assert set(problem.missing) == {"cost", "heuristic"}


def test_three_arguments_name_the_moves():
    moves = table(("walk", "a", "b"), ("fly", "a", "c"), ("bus", "a", "b"))
    problem = from_relation(moves, "a", lambda state: state == "c")
    assert problem.moves("a") == [("bus", "b"), ("fly", "c"), ("walk", "b")]
    assert list(problem.successors("a")) == ["b", "c", "b"]
    assert problem.predecessors("b") == ["a"]
    assert problem.names_moves


def test_answers_come_in_standard_order_without_repeats():
    mixed = ((1,), "b", 2, "b", 1.5, ())
    problem = from_relation(lambda _, after: membero(after, mixed), 0, goals=[2])
    assert problem.successors(0) == [1.5, 2, (), "b", (1,)]


def test_compound_states_unify():
    def swap(before, after):
        x, y = var(), var()
        return lall(eq(before, Compound("-", (x, y))), eq(after, Compound("f", ((y,), x))))

    problem = from_relation(swap, term("1-g(2)"), goals=[])
    assert problem.successors(term("1-g(2)")) == [term("f([g(2)], 1)")]
    assert problem.predecessors(term("f([a], b)")) == [term("b-a")]
    for other in ("1+2", "-(1)", "[1,2]", "a"):
        assert problem.successors(term(other)) == []


def test_constraints_work():
    def other_colour(before, after):
        return lall(neq(before, after), membero(before, (1, 2, 3)), membero(after, (1, 2, 3)))

    problem = from_relation(other_colour, 1, goals=[3])
    assert problem.successors(2) == problem.predecessors(2) == [1, 3]


def test_a_move_that_forgets_cannot_run_backwards():
    def empty(before, after):
        return eq((before, after), (Compound("jug", (var(),)), Compound("jug", (0,))))

    problem = from_relation(empty, term("jug(3)"), goals=[term("jug(0)")])
    assert problem.successors(term("jug(3)")) == [term("jug(0)")]
    with pytest.raises(ProblemError, match=r"moves into .*jug.* not ground"):
        problem.predecessors(term("jug(0)"))


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (var(), "not ground"),
        ((1, var()), "not ground"),
        ((1, Var("X")), "not ground"),
        (frozenset([1]), "not a term"),
        ((1, [2]), "write tuples"),
    ],
    ids=["variable", "variable inside", "Prolog variable", "set", "list"],
)
def test_what_cannot_be_a_state_is_refused(answer, fault):
    problem = from_relation(lambda _, after: eq(after, answer), "a", goals=["b"])
    with pytest.raises(ProblemError, match=f"moves from 'a'.*{fault}"):
        problem.successors("a")
    with pytest.raises(ProblemError, match=f"start state.*{fault}"):
        from_relation(eq, answer, goals=["b"])


def any_number(before, after):
    return lany(eq(after, number) for number in count())


def any_numeral(before, after):
    return conde([eq(after, before)], [Zzz(any_numeral, before + 1, after)])


def left_recursive(before, after):
    return lany(left_recursive(before, after), eq(before, after))


@pytest.mark.parametrize("relation", [any_number, any_numeral, left_recursive])
def test_an_endless_relation_ends_as_a_limit(relation):
    with pytest.raises(LimitReached, match="moves from 0"):
        from_relation(relation, 0, goals=[1]).successors(0)


@pytest.mark.parametrize(
    "relation", [lambda state: state, table((1, 2, 3, 4)), table((1, 2), (1, 2, 3)), "roads"]
)
def test_a_relation_of_another_shape_is_refused(relation):
    with pytest.raises(ProblemError, match=r"\(state, next\) or \(action, state, next\)"):
        from_relation(relation, 1, goals=[2])


def test_a_function_that_returns_no_goal_is_explained():
    problem = from_relation(lambda before, after: before == after, 1, goals=[2])
    with pytest.raises(ProblemError, match="returned False, which is not a kanren goal"):
        problem.successors(1)
