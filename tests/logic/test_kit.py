"""The relational kit, against what Prolog does."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysearch import Compound, Prolog
from pysearch.logic import (
    NIL,
    Frontier,
    NodeList,
    Path,
    SortedFrontier,
    TermBag,
    Values,
    backtrack,
    not_,
    once,
    tabled,
)
from pysearch.terms import identical

STATES = st.sampled_from([1, 1.0, "a", (), (1,), (1.0,), Compound("-", (1, 2))])
NUMBERS = st.sampled_from([0, 1, 1.0, 2, 2.5])
PATHS = st.lists(STATES, min_size=1, max_size=3)
BATCHES = st.lists(st.lists(st.tuples(st.tuples(NUMBERS, NUMBERS), PATHS), max_size=5), max_size=6)


@pytest.fixture(scope="module")
def pl():
    with Prolog() as prolog:
        yield prolog


@settings(derandomize=True, deadline=None, database=None)
@given(BATCHES)
def test_a_sorted_frontier_is_sort_2_after_every_change(pl, batches):
    frontier, model = SortedFrontier(), ()
    for batch in batches:
        frontier.merge([(value, Path.of(states)) for value, states in batch])
        model = pl.once("sort(All, Sorted)", All=[*model, *batch])["Sorted"]
        assert identical([(value, tuple(path)) for value, path in frontier], model)
        assert frontier.has(1) == any(identical(path[0], 1) for _, path in model)
        if model:
            value, path = frontier.take()
            assert identical((value, tuple(path)), model[0])
            model = model[1:]
        assert bool(frontier) == bool(model)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 30), STATES, STATES)))
def test_membership_is_memberchk_on_every_branch_of_a_tree(steps):
    paths = [Path("root")]
    for index, state, sought in steps:
        paths.append(Path(state, paths[index % len(paths)]))
        for path in (paths[-1], paths[index % len(paths)].tail):
            assert (sought in path) == any(identical(sought, other) for other in path)


def test_a_bag_counts_copies_and_tells_1_from_1_0():
    bag = TermBag([1, 1, 1.0])
    bag.remove(1.0)
    bag.remove(1)
    assert (1 in bag, 1.0 in bag) == (True, False)


def test_select_takes_each_identical_path_in_turn():
    frontier = Frontier(map(Path.of, ["ab", "c", "ab", "ac"]))
    rests = [["".join(path) for path in rest] for rest in frontier.select(Path.of("ab"))]
    assert rests == [["c", "ab", "ac"], ["ab", "c", "ac"]]


def test_negation_and_once_look_at_one_answer_only():
    assert (not_(count()), not_([]), list(once(count(7)))) == (False, True, [7])


def test_backtracking_returns_to_the_newest_choice():
    def leaves(tree):
        for branch in tree:
            yield leaves(branch) if isinstance(branch, list) else branch

    assert list(backtrack(leaves([1, [2, [3], 4], [], 5]))) == [1, 2, 3, 4, 5]


def test_a_tabled_relation_runs_once_for_each_path_and_keeps_order_and_repeats():
    asked = []

    @tabled
    def sums(steps, path):
        asked.append(path.head)
        rests = [0] if path.tail is NIL else sums(steps, path.tail)
        return (step + rest for step in steps for rest in rests)

    path = Path.of("ba")
    assert sums((2, 1), path) == sums((2, 1), path) == (4, 3, 3, 2)
    assert len(sums((2, 1), Path("c", path))) == 8
    assert asked == ["a", "b", "c"]
    assert sums((5,), path) == (10,)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(NUMBERS), NUMBERS)
def test_values_less_than_a_limit_are_all_of_those_and_no_others(numbers, limit):
    assert list(Values(numbers).less_than(limit)) == sorted(n for n in numbers if n < limit)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(STATES, st.lists(STATES, max_size=1)), min_size=1), st.integers(0))
def test_delete_at_is_nth0_and_delete(pl, nodes, number):
    index, quick = number % len(nodes), NodeList((s, Path.of(actions)) for s, actions in nodes)
    model = pl.once("nth0(I, All, Node), delete(All, Node, Rest)", I=index, All=nodes)
    state, actions = quick.delete_at(index)
    assert identical((state, tuple(actions)), model["Node"])
    assert identical([(s, tuple(actions)) for s, actions in quick], model["Rest"])
