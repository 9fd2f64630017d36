"""The relational kit, against what Prolog does."""

from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysearch import Compound, Prolog
from pysearch.logic import NIL, Frontier, Path, SortedFrontier, TermBag, backtrack, not_, once
from pysearch.terms import identical

STATES = st.sampled_from([1, 1.0, "a", (), (1,), (1.0,), Compound("-", (1, 2))])
NUMBERS = st.sampled_from([0, 1, 1.0, 2, 2.5])
PATHS = st.lists(STATES, min_size=1, max_size=3)
BATCHES = st.lists(st.lists(st.tuples(st.tuples(NUMBERS, NUMBERS), PATHS), max_size=5), max_size=6)


def path_of(states):
    path = NIL
    for state in reversed(states):
        path = Path(state, path)
    return path


@pytest.fixture(scope="module")
def pl():
    with Prolog() as prolog:
        yield prolog


@settings(derandomize=True, deadline=None, database=None)
@given(BATCHES)
def test_a_sorted_frontier_is_sort_2_after_every_change(pl, batches):
    frontier, model = SortedFrontier(), ()
    for batch in batches:
        frontier.merge([(value, path_of(states)) for value, states in batch])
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
    frontier = Frontier(map(path_of, ["ab", "c", "ab", "ac"]))
    rests = [["".join(path) for path in rest] for rest in frontier.select(path_of("ab"))]
    assert rests == [["c", "ab", "ac"], ["ab", "c", "ac"]]


def test_negation_and_once_look_at_one_answer_only():
    assert (not_(count()), not_([]), list(once(count(7)))) == (False, True, [7])


def test_backtracking_returns_to_the_newest_choice():
    def leaves(tree):
        for branch in tree:
            yield leaves(branch) if isinstance(branch, list) else branch

    assert list(backtrack(leaves([1, [2, [3], 4], [], 5]))) == [1, 2, 3, 4, 5]
