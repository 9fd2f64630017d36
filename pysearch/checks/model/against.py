"""The first state at which two models of one problem differ."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from pysearch.checks.model.reports import Difference, Likeness
from pysearch.checks.model.space import Walk
from pysearch.checks.rounding import exceeds
from pysearch.errors import LimitReached
from pysearch.problem import Number, Problem, State
from pysearch.search.limits import Limits
from pysearch.solution import text
from pysearch.terms import identical

MAX_SUCCESSES = 100_000

# What is asked, how to ask it of one model, and when two values are the same.
Question = tuple[str, Callable[["_Side"], Any], Callable[[Any, Any], bool]]


def likeness(one: Problem, other: Problem, max_states: int, limits: Limits) -> Likeness:
    """The two are asked the same questions at each state, nearest to the start first."""
    walk, sides = Walk(max_states), (_Side(one), _Side(other))
    named = one.names_moves and other.names_moves
    found: list[Difference] = []

    def agreed(questions: Iterator[Question], number: int | None) -> bool:
        for part, ask, same in questions:
            a, b = (_listed(ask(side)) for side in sides)
            if len(a) != len(b) or not all(map(same, a, b)):
                found.append(_difference(part, walk.path_to(number), a, b))
                return False
        return True

    def explore() -> None:
        if not agreed(iter([("start", lambda side: side.problem.starts, identical)]), None):
            return
        for start in one.starts:
            walk.number(start, None)
        for number, state in walk.in_turn(one, other):
            if not agreed(_questions(sides[0], state, named), number):
                return
            for successor in one.successors(state):
                walk.number(successor, number)

    walk.run(explore, limits)
    return Likeness(one.name, other.name, len(walk.states), walk.limit, next(iter(found), None))


class _Side:
    """Each part gives one value for each success, as the course procedures see it."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self._relations = problem, problem.relations()

    def goal(self, state: State) -> Iterator[str]:
        return ("true" for _ in self._relations.estado_final(state))

    def heuristic(self, state: State) -> Any:
        return () if "heuristic" in self.problem.missing else self._relations.heuristica(state)

    def cost(self, state: State, successor: State) -> Any:
        if "cost" in self.problem.missing:
            return (1,)
        return self._relations.coste(state, successor)


def _questions(first: _Side, state: State, named: bool) -> Iterator[Question]:
    yield "goal test", lambda side: side.goal(state), identical
    yield "successors", lambda side: side.problem.successors(state), identical
    if named:
        yield "actions", lambda side: (name for name, _ in side.problem.moves(state)), identical
    for successor in first.problem.successors(state):
        cost = partial(_Side.cost, state=state, successor=successor)
        yield f"cost of the move to {text(successor)}", cost, _same_number
    yield "heuristic", lambda side: side.heuristic(state), _same_number


def _listed(values: Any) -> list[Any]:
    if len(listed := list(islice(values, MAX_SUCCESSES + 1))) > MAX_SUCCESSES:
        raise LimitReached(f"stopped at a relation with more than {MAX_SUCCESSES:,} answers")
    return listed


def _same_number(a: Number, b: Number) -> bool:
    return not (exceeds(a, b) or exceeds(b, a))


def _difference(part: str, path: Sequence[State], a: list[Any], b: list[Any]) -> Difference:
    if part == "successors" and sorted(map(text, a)) == sorted(map(text, b)):
        part = "order of successors"
    return Difference(part, tuple(path), tuple(a), tuple(b))
