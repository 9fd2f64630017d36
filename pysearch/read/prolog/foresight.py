"""Answering, along with a state's successors, what Prolog is about to ask of them.

That spares a round trip for each cost, estimate and goal test. It is only for functions that have
no effects, and Prolog forgets their values before any other runs. So the problem cannot tell.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pysearch.problem import Number, Problem, State
from pysearch.read.python.effects import has_no_effects

_UNKNOWN = "unknown"
_MOST_MOVES = 100  # Prolog looks through them one by one.


def can_foresee(problem: Problem) -> bool:
    return type(problem) is Problem and has_no_effects([problem.cost, problem.heuristic])


class Foresight:
    """A problem's relations, for a procedure that takes all of a state's successors at once.

    `number` gives a state's place in `states`, and adds it there if it is new.
    """

    def __init__(self, problem: Problem, number: Callable[[State], int], states: list[State]):
        self._problem, self._relations = problem, problem.relations()
        self._number, self._states = number, states
        self._wants_costs = self._wants_estimates = False
        self._has_fixed_goals = _has_fixed_goals(problem)
        # The first `_plain` states are plain data, and none of the first `_not_goals` is a goal.
        self._plain = self._not_goals = 0
        self._gave_up = False

    def coste(self, state: State, successor: State) -> Iterable[Number]:
        self._wants_costs = True
        return self._relations.coste(state, successor)

    def heuristica(self, state: State) -> Iterable[Number]:
        self._wants_estimates = True
        return self._relations.heuristica(state)

    def sucesor(self, state: State) -> Iterator[Any]:
        """The number of each successor, and then the list that foresight.pl keeps."""
        first_new, numbers = len(self._states), []
        for successor in self._problem.successors(state):
            numbers.append(number := self._number(successor))
            yield number
        self._look_at_new_states()
        moves = () if self._gave_up else self._moves(state, numbers[:_MOST_MOVES], first_new)
        yield (self._not_goals, *moves)

    def _look_at_new_states(self) -> None:
        """A state of the user's own class could have methods with effects."""
        self._gave_up = self._gave_up or not has_no_effects(new := self._states[self._plain :])
        if not self._gave_up:
            if self._has_fixed_goals and not any(map(self._problem.is_goal, new)):
                self._not_goals += len(new)
            else:
                self._has_fixed_goals = False
            self._plain += len(new)

    def _moves(self, state: State, numbers: list[int], first_new: int) -> list[Any]:
        """A state that was reached before seldom needs its estimate again."""
        if not (self._wants_costs or self._wants_estimates):
            return []
        known: list[Any] = [self._number(state)]
        for number in numbers:
            successor, cost, h = self._states[number], _UNKNOWN, _UNKNOWN
            if self._wants_costs:
                cost = _value(self._problem.cost, state, successor)
            if self._wants_estimates and number >= first_new:
                h = _value(self._problem.heuristic, successor)
            known += number, cost, h
        return known


def _value(function: Callable[..., Number], *states: State) -> Any:
    """Anything but a plain number, such as an error, is left until Prolog asks."""
    try:
        value = function(*states)
    except Exception:
        return _UNKNOWN
    return value if type(value) is int or type(value) is float else _UNKNOWN


def _has_fixed_goals(problem: Problem) -> bool:
    """Whether its test is the one that `goals=` makes. Any other might change its mind."""
    return problem.is_goal is problem.fixed_test and has_no_effects(problem.goals)
