"""The first state at which two models of one problem differ."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from pysearch.checks.model.likeness import Aspect, Likeness, ModelDifference
from pysearch.checks.model.space import Walk
from pysearch.checks.rounding import same_number
from pysearch.errors import LimitReached
from pysearch.limits import Limits
from pysearch.messages import models as say
from pysearch.problem import Problem, State
from pysearch.solution import text
from pysearch.terms import identical

MAX_SUCCESSES = 100_000


class ModelQuestion(NamedTuple):
    """Something to ask each model, and how to tell whether two of the values are the same."""

    aspect: Aspect
    ask: Callable[["_Side"], Any]
    same: Callable[[Any, Any], bool] = identical
    successor: State = None


def likeness(one: Problem, other: Problem, max_states: int, limits: Limits) -> Likeness:
    """The two are asked the same questions at each state, nearest to the start first."""
    walk, sides = Walk(max_states), (_Side(one), _Side(other))
    named = one.names_moves and other.names_moves
    found: list[ModelDifference] = []

    def agreed(questions: Iterable[ModelQuestion], number: int | None) -> bool:
        for aspect, ask, same, successor in questions:
            a, b = (_listed(ask(side)) for side in sides)
            if len(a) != len(b) or not all(map(same, a, b)):
                if aspect == "successors" and sorted(map(text, a)) == sorted(map(text, b)):
                    aspect = "order of successors"
                found.append(ModelDifference(aspect, walk.path_to(number), a, b, successor))
                return False
        return True

    def explore() -> None:
        if not agreed([ModelQuestion("start", lambda side: side.problem.starts)], None):
            return
        for start in one.starts:
            walk.number(start, None)
        for number, state in walk.in_turn():
            if not agreed(_questions(sides[0], state, named), number):
                return
            for successor in one.successors(state):
                walk.number(successor, number)

    walk.run(explore, limits, one, other)
    difference = next(iter(found), None)
    readings = one.reading, other.reading
    return Likeness(one.name, other.name, len(walk.states), walk.limit, difference, *readings, one)


class _Side:
    """One of the two models. Like a Prolog predicate, each method may give several values."""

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


def _questions(first: _Side, state: State, named: bool) -> Iterator[ModelQuestion]:
    yield ModelQuestion("goal test", lambda side: side.goal(state))
    yield ModelQuestion("successors", lambda side: side.problem.successors(state))
    if named:
        yield ModelQuestion("actions", lambda side: (name for name, _ in side.problem.moves(state)))
    for successor in first.problem.successors(state):
        cost = partial(_Side.cost, state=state, successor=successor)
        yield ModelQuestion("cost", cost, same_number, successor)
    yield ModelQuestion("heuristic", lambda side: side.heuristic(state), same_number)


def _listed(values: Any) -> tuple[Any, ...]:
    if len(listed := tuple(islice(values, MAX_SUCCESSES + 1))) > MAX_SUCCESSES:
        raise LimitReached(say.TOO_MANY_ANSWERS(most=MAX_SUCCESSES))
    return listed
