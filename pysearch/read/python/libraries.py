"""Problems written for aima-python or simpleai. They are known by their methods, not imported."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache
from inspect import signature
from math import inf, isclose
from types import SimpleNamespace
from typing import Any

from pysearch.errors import ProblemError
from pysearch.messages import graphs
from pysearch.messages import python_problems as say
from pysearch.options import Options
from pysearch.problem import Action, Heuristic, Number, Problem, State, is_number
from pysearch.read.ends import frozen, meanings
from pysearch.read.estimates import sounds_like_estimates
from pysearch.read.python_files import located
from pysearch.read.retarget import without_heuristic
from pysearch.reading import Reading, Role

_STARTS = "initial", "initial_state"
_GOAL_TESTS = "goal_test", "is_goal"
_COSTS = "path_cost", "action_cost", "cost"
_HEURISTICS = "h", "heuristic"
_BASES = "Problem", "SearchProblem"


def is_library_class(kind: object) -> bool:
    if not isinstance(kind, type):
        return False
    has_goal = any(hasattr(kind, name) for name in _GOAL_TESTS)
    return has_goal and all(callable(getattr(kind, name, None)) for name in ("actions", "result"))


def is_abstract(kind: type) -> bool:
    """Whether it is the library's own base class, or as empty."""
    code = getattr(getattr(kind, "actions", None), "__code__", None)
    return code is not None and code.co_names == ("NotImplementedError",)


class LibraryProblem:
    """States that are lists are searched as tuples, and handed back to the methods as lists."""

    def __init__(self, given: Any, options: Options) -> None:
        self.given, self.name = given, type(given).__name__
        self._start = next((n for n in _STARTS if getattr(given, n, None) is not None), None)
        if self._start is None and options.start is None:
            raise ProblemError(say.NO_START(name=self.name))
        self._example = (
            getattr(given, self._start) if self._start else meanings(options.start, ())[0]
        )
        self._goal_test = self._own(_GOAL_TESTS) or next(
            n for n in _GOAL_TESTS if hasattr(given, n)
        )
        compares_with_goal = not self._own(_GOAL_TESTS) and hasattr(given, "goal")
        if compares_with_goal and given.goal is None and options.goal is None:
            raise ProblemError(say.NO_GOAL(name=self.name))
        self._cost = self._own(_COSTS, unless_trivial=True)
        self._prices = lru_cache(maxsize=64)(self._cheapest_moves)

    def problem(self, wants_heuristic: bool) -> Problem:
        problem = Problem(
            frozen(self._example),
            self._is_goal,
            moves=self._moves,
            cost=(lambda a, b: self._prices(a).get(b)) if self._cost else None,
        )
        names: dict[Role, str | None] = {
            "start": self._start,
            "goal": self._goal_test,
            "moves": f"{self.name}.actions",
            "cost": self._cost and f"{self.name}.{self._cost}",
        }
        problem.reading = Reading({role: name for role, name in names.items() if name})
        if self._cost:
            problem = problem.replace(prices_moves=True, move_cost=self._move_cost)
        if self._cost == "path_cost" and not self._adds_up():
            problem.reading = problem.reading.plus(notes=[say.COST_DOES_NOT_ADD(name=self._cost)])
        return self._with_heuristic(problem) if wants_heuristic else problem

    def over_states(self, function: Callable[[Any], Number]) -> Heuristic:
        """aima-python gives a heuristic a node, and simpleai gives it a state."""
        first = next(iter(signature(function).parameters), "").lower()
        reads_a_node = "state" in getattr(getattr(function, "__code__", None), "co_names", ())
        is_aima = not hasattr(self.given, "initial_state")
        if is_aima and (reads_a_node or not first.startswith(("s", "estado"))):
            return lambda state: function(SimpleNamespace(state=self._thawed(state)))
        return lambda state: function(self._thawed(state))

    def _with_heuristic(self, problem: Problem) -> Problem:
        name = self._own(_HEURISTICS, unless_trivial=True)
        methods = [n for n in dir(type(self.given)) if callable(getattr(type(self.given), n))]
        unused = [n for n in methods if sounds_like_estimates(n) and n not in _HEURISTICS]
        notes = [graphs.UNUSED_ESTIMATES(name=other) for other in unused if not name]
        problem.reading = problem.reading.plus(notes=notes)
        if not name:
            return problem
        heuristic = self.over_states(getattr(self.given, name))
        try:
            value = heuristic(problem.initial)
        except Exception as error:
            return without_heuristic(problem, say.HEURISTIC_FAILS(name=name, error=located(error)))
        if not is_number(value) or value == inf:
            return without_heuristic(problem, say.HEURISTIC_IS_NO_NUMBER(name=name, value=value))
        return problem.replace(
            heuristic=heuristic,
            heuristic_to=lambda goal: self._towards(goal, name, heuristic),
            missing={part: why for part, why in problem.missing.items() if part != "heuristic"},
            reading=problem.reading.plus({"heuristic": f"{self.name}.{name}"}),
        )

    def _towards(self, goal: State, name: str, usual: Heuristic) -> Heuristic:
        """It follows a new goal if it is seen to: setting `goal` makes its estimate there 0."""
        try:
            if self._is_goal(goal):
                return usual
            changed = copy(self.given)
            changed.goal = self._thawed(goal)
            following = self.over_states(getattr(changed, name))
            if following(goal) == 0 != usual(goal):
                return following
        except Exception:  # The goal may be a pattern, or no state at all.
            pass
        raise ProblemError(say.HEURISTIC_KEEPS_ITS_GOAL(name=name))

    def _is_goal(self, state: State) -> object:
        return getattr(self.given, self._goal_test)(self._thawed(state))

    def _moves(self, state: State) -> Iterator[tuple[Action, State]]:
        for action in self.given.actions(self._thawed(state)) or ():
            yield action, frozen(self.given.result(self._thawed(state), action))

    def _move_cost(self, state: State, action: Action, successor: State, so_far: int = 0) -> Number:
        move = self._thawed(state), action, self._thawed(successor)
        price = getattr(self.given, self._cost or "")
        return price(so_far, *move) if self._cost == "path_cost" else price(*move)

    def _cheapest_moves(self, state: State) -> dict[State, Number]:
        costs: dict[State, Number] = {}
        for action, successor in self._moves(state):
            cost = self._move_cost(state, action, successor)
            costs[successor] = min(cost, costs[successor]) if successor in costs else cost
        return costs

    def _adds_up(self) -> bool:
        start = frozen(self._example)
        for move in self._moves(start):
            alone, later = (self._move_cost(start, *move, so_far) for so_far in (0, 8))
            return not is_number(alone) or isclose(alone + 8, later)
        return True

    def _thawed(self, state: State) -> State:
        return _shaped(state, self._example)

    def _own(self, names: tuple[str, ...], unless_trivial: bool = False) -> str | None:
        """The first of these methods that is not the default of the library's base class.

        A copy of that class may have been edited: with `unless_trivial`, only a default that
        looks nothing up is passed over.
        """
        for name in names:
            if callable(method := getattr(self.given, name, None)):
                owner = next((k for k in type(self.given).__mro__ if name in vars(k)), None)
                is_base = owner and owner.__name__ in _BASES and owner is not type(self.given)
                if not is_base or name in getattr(self.given, "__dict__", ()):
                    return name
                if unless_trivial and method.__code__.co_names:
                    return name
        return None


def _shaped(state: State, example: State) -> State:
    """With lists where the example has them."""
    if type(state) is not tuple or type(example) not in (list, tuple):
        return state
    if not example:
        return type(example)(state)
    last = len(example) - 1
    return type(example)(_shaped(part, example[min(n, last)]) for n, part in enumerate(state))
