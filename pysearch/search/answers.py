"""From a procedure's answer, which lists states or actions, to a `Solution`, which has both."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import add
from typing import Any

from pysearch.catalog import Procedure
from pysearch.logic import Path
from pysearch.problem import Action, Number, Problem, State
from pysearch.procedures.modern.common import irregular_cost
from pysearch.solution import Solution, Statistics
from pysearch.terms import identical

States = tuple[State, ...]


def describe(
    problem: Problem,
    starts: Sequence[State],
    procedure: Procedure,
    answer: Any,
    counts: Statistics | None,
) -> Solution:
    """`starts` are those that a plan may begin at. A user's answer may be anything at all."""
    answer = tuple(answer) if isinstance(answer, list | deque | Iterator) else answer
    gives, states, actions = procedure.gives, None, None
    if isinstance(answer, tuple):
        if gives == "states" or (gives == "either" and _is_path(problem, answer)):
            states, actions = answer, _actions_along(problem, answer)
        elif gives == "either" and _is_path(problem, answer[::-1]):
            states, actions = answer[::-1], _actions_along(problem, answer[::-1])
        else:
            states, actions = _replay(problem, starts, answer), answer
    if states is None or actions is None:
        return Solution(
            answer if isinstance(answer, tuple) else (), (), None, answer, counts, problem
        )
    cost = _cost(problem, states, actions, refuse_negative=procedure.family == "modern")
    return Solution(states, actions, cost, answer, counts, problem)


def _is_path(problem: Problem, states: States) -> bool:
    if not (states and any(identical(states[0], start) for start in problem.starts)):
        return False
    steps = (any(identical(b, s) for s in problem.successors(a)) for a, b in pairwise(states))
    return all(steps) and bool(problem.is_goal(states[-1]))


def _actions_along(problem: Problem, states: States) -> tuple[Action, ...]:
    if not problem.names_moves:
        return states[1:]
    return tuple(_action_between(problem, a, b) for a, b in pairwise(states))


def _action_between(problem: Problem, a: State, b: State) -> Action:
    actions = (action for action, s in problem.moves(a) if s == b and identical(s, b))
    if problem.prices_moves:
        return min(actions, key=lambda action: problem.move_cost(a, action, b), default=b)
    return next(actions, b)


def _replay(problem: Problem, starts: Sequence[State], actions: Sequence[Action]) -> States | None:
    """The first path that these actions take to a goal. One name may stand for several moves."""
    for start in starts:
        paths = {start: Path(start)}
        for action in actions:
            onward: dict[State, Path] = {}
            for state, path in paths.items():
                for name, successor in problem.moves(state):
                    if identical(name, action) and successor not in onward:
                        onward[successor] = Path(successor, path)
            paths = onward
        for state, path in paths.items():
            if problem.is_goal(state):
                return path.reverse()
    return None


def _cost(problem: Problem, states: States, actions: States, refuse_negative: bool) -> Number:
    """First step + (second + (...)), as the courses add. A move with no cost counts as 1."""
    if "cost" in problem.missing:
        return len(actions)
    steps = list(map(problem.move_cost, states, actions, states[1:]))
    if refuse_negative:
        for step, move in zip(steps, pairwise(states), strict=True):
            if step is not None and step < 0:
                irregular_cost(step, *move)
    return reduce(add, (1 if step is None else step for step in reversed(steps)), 0)
