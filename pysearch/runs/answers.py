"""From a procedure's answer, which lists states or actions, to a `Solution`, which has both."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from operator import add
from typing import Any

from pysearch.catalog import Procedure
from pysearch.logic import Path
from pysearch.problem import Action, Number, Problem, State
from pysearch.procedures.modern.common import States, refusal
from pysearch.solution import Flaw, Solution, Statistics
from pysearch.terms import identical


def describe(
    problem: Problem,
    starts: Sequence[State],
    procedure: Procedure,
    answer: Any,
    counts: Statistics | None,
    trusted: bool,
) -> Solution:
    """`starts` are those that a plan may begin at. Unless `trusted`, an answer may be anything."""
    answer = tuple(answer) if isinstance(answer, list | deque | Iterator) else answer
    is_path = trusted and procedure.gives == "states"
    found = (answer, None) if is_path else _understood(problem, starts, procedure, answer)
    if isinstance(found, Flaw):
        return Solution(
            answer if type(answer) is tuple else (), (), None, answer, counts, problem, found
        )
    states, plan = found
    actions = _actions_along(problem, states) if plan is None else plan
    cost = _cost(problem, states, actions, is_modern=procedure.family == "modern")
    return Solution(states, actions, cost, answer, counts, problem)


def _understood(
    problem: Problem, starts: Sequence[State], procedure: Procedure, answer: Any
) -> tuple[States, tuple[Action, ...] | None] | Flaw:
    """The states of an answer, which may list them in either order, and its actions if it has."""
    if not isinstance(answer, tuple):
        return Flaw("not a list")
    flaw = Flaw("no start", (problem.initial,))
    if procedure.gives != "actions":
        forwards = walk(problem, answer)
        if not isinstance(forwards, Flaw):
            return forwards, None
        backwards = walk(problem, answer[::-1])
        if not isinstance(backwards, Flaw):
            return backwards, None
        flaw = forwards
    may_be_a_plan = procedure.gives != "states" or problem.names_moves
    states = _replay(problem, starts, answer) if may_be_a_plan else None
    return flaw if states is None else (states, answer)


def walk(problem: Problem, listed: States) -> States | Flaw:
    """The problem's own states along a path from a start to a goal, or why these are none."""
    if not listed:
        return Flaw("empty")
    states = _among(problem.starts, listed[0])
    if not states:
        first = listed[0]
        is_path = isinstance(first, list | tuple) and first and _among(problem.starts, first[0])
        return Flaw("list of paths") if is_path else Flaw("no start", (problem.initial,))
    for wanted in listed[1:]:
        if not (successor := _among(problem.successors(states[-1]), wanted)):
            return Flaw("no move", (states[-1], wanted))
        states += successor
    return tuple(states) if problem.is_goal(states[-1]) else Flaw("no goal")


def _among(states: Iterable[State], wanted: State) -> list[State]:
    """The first that is `wanted`, alone in a list, or an empty list."""
    return next(([state] for state in states if identical(state, wanted)), [])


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


def _cost(problem: Problem, states: States, actions: States, is_modern: bool) -> Number:
    """First step + (second + (...)), as the courses add. None if a move has no cost."""
    if "cost" in problem.missing:
        return len(actions)
    steps = list(map(problem.move_cost, states, actions, states[1:]))
    for step, move in zip(steps, pairwise(states), strict=True) if is_modern else ():
        if step is None or step < 0:
            raise refusal(step, *move)
    return None if None in steps else reduce(add, reversed(steps), 0)
