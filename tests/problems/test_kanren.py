"""The kanren problems have the moves of their Prolog files, forwards and backwards."""

import os
import subprocess
import sys

import pytest

from pysearch.catalog import PROLOG_DIR
from pysearch.swi import Prolog
from pysearch.terms import order_key
from tests.problems.twins import FILES, for_each, python_problem, queries, reachable


@pytest.mark.parametrize(
    ("twin", "start", "size"),
    [
        ("classic/viaje", None, 8),
        ("classic/bloques", None, 60),
        ("plans/aspirador", None, 8),
        ("plans/hanoi", None, 27),
        ("plans/hanoi", ((1, 2, 3, 4), (), ()), 81),
    ],
)
def test_every_reachable_state_against_prolog(twin, start, size):
    problem = python_problem(f"kanren/{twin.split('/')[1]}")
    initial, goal, move = queries(twin)
    states = reachable([start or problem.initial], problem.successors)
    assert len(states) == size
    with Prolog() as pl:
        pl.consult(FILES[twin])
        assert problem.initial == pl.once(initial)["S"]
        moves = dict(zip(states, for_each(pl, states, "[A, N]", move), strict=True))
        goals = [bool(found) for found in for_each(pl, states, "yes", goal)]

    assert [problem.is_goal(state) for state in states] == goals
    assert [state in problem.goals for state in states] == goals
    for state in states:
        assert list(problem.moves(state)) == sorted(moves[state], key=order_key)
        sources = [other for other in states if any(to == state for _, to in moves[other])]
        assert problem.predecessors(state) == sorted(sources, key=order_key)


def test_the_order_does_not_vary_with_the_hash_seed():
    script = (
        "from pysearch.problems.kanren.viaje import problem as p\n"
        "print(ascii([p.successors('sevilla'), p.predecessors('granada')]))"
    )
    expected = [["cádiz", "córdoba", "huelva", "málaga"], ["almería", "córdoba", "jaén", "málaga"]]
    for seed in "123":
        printed = subprocess.check_output(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed},
            cwd=PROLOG_DIR.parent,
            text=True,
            timeout=60,
        )
        assert printed.strip() == ascii(expected)
