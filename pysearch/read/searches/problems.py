"""One problem under the names that pysearch, aima-python, simpleai and Pacman give its parts."""

from collections.abc import Hashable, Iterable
from math import inf
from typing import Any, NamedTuple

from pysearch.problem import Action, Number, Problem, State
from pysearch.procedures.modern.common import refusal
from pysearch.read.searches.states import HandedStates, plain

# Pacman's names vary with the year and the university.
_START = "getStartState", "get_start_state", "startingState"
_IS_GOAL = "isGoalState", "is_goal_state", "isGoal"
_SUCCESSORS = "getSuccessors", "get_successors", "successorStates", "expand"
_PLAN_COST = "getCostOfActions", "get_cost_of_actions", "actionsCost", "getCostOfActionSequence"

PACMAN = {*_START, *_IS_GOAL, *_SUCCESSORS, *_PLAN_COST}
SIMPLEAI = {"initial_state"}
AIMA = {"actions", "result", "goal_test", "path_cost", "action_cost", "h", "goal"}

Outcomes = dict[Hashable, tuple[Action, State]]
"""The moves from one state, by action."""

_REMEMBERED = 4096  # expansions, so that `result` need not ask for a state's moves again


class NumberedAction(NamedTuple):
    """An action whose name stands for several moves from one state."""

    name: Action
    number: int


class HandedParts:
    """The problem's functions, on the states that a user's search holds."""

    def __init__(self, problem: Problem, states: HandedStates) -> None:
        self._problem, self._handed = problem, states.handed
        self._expanded: dict[State, Outcomes] = {}
        self.start = states.handed(problem.initial)
        self.goals = tuple(map(states.handed, problem.goals))

    def under_every_name(self) -> Problem:
        ours = "is_goal", "successors", "predecessors", "moves", "cost", "heuristic", "goals"
        parts: dict[str, Any] = {name: getattr(self, name) for name in (*ours, "actions", "result")}
        for names, part in [
            (_START, lambda: self.start),
            ((*_IS_GOAL, "goal_test"), self.is_goal),
            (_SUCCESSORS, self.triples),
            (_PLAN_COST, self.plan_cost),
            (("path_cost",), lambda so_far, *move: so_far + self.move_cost(*move)),
            (("action_cost", "move_cost"), self.move_cost),
            (("h",), self.estimate),
            (("initial_state",), self.start),
            (("goal",), self.goals[0] if len(self.goals) == 1 else None),
        ]:
            parts |= dict.fromkeys(names, part)
        return self._problem.replace(starts=tuple(map(self._handed, self._problem.starts)), **parts)

    def is_goal(self, state: State) -> Any:
        return self._problem.is_goal(plain(state))

    def successors(self, state: State) -> list[State]:
        return [*map(self._handed, self._problem.successors(plain(state)))]

    def predecessors(self, state: State) -> list[State]:
        return [*map(self._handed, self._problem.predecessors(plain(state)))]

    def moves(self, state: State) -> list[tuple[Action, State]]:
        handed = self._handed
        return [(handed(action), handed(to)) for action, to in self._problem.moves(plain(state))]

    def cost(self, state: State, *move: Any) -> Number:
        """Ours is `cost(state, successor)`, and simpleai's has the action between the two."""
        if len(move) == 2:
            return self.move_cost(state, *move)
        return self._problem.cost(plain(state), *map(plain, move))

    def move_cost(self, state: State, action: Action, successor: State) -> Number:
        cost = self._problem.move_cost(plain(state), plain_action(action), plain(successor))
        if cost is None:
            raise refusal(cost, plain(state), plain(successor))
        return cost

    def heuristic(self, state: State) -> Number:
        return self._problem.heuristic(plain(state))

    def estimate(self, where: Any, other: Any = None) -> Number:
        """Of a state or a node. Pacman adds the problem, and others the goal, at either end."""
        if other is not None and self.goals == (where,) and not isinstance(other, Problem):
            where = other
        is_node = hasattr(where, "state") and not isinstance(where, str | type(self.start))
        return self.heuristic(where.state if is_node else where)

    def triples(self, state: State) -> list[tuple[State, Action, Number]]:
        return [(to, action, self.move_cost(state, action, to)) for action, to in self.moves(state)]

    def actions(self, state: State) -> list[Action]:
        return [action for action, _ in self._expand(state).values()]

    def result(self, state: State, action: Action) -> State:
        return self._known(state)[_key(action)][1]

    def plan_cost(self, actions: Iterable[Action]) -> Number:
        state, total = self.start, 0
        for action in actions:
            if (move := self._known(state).get(_key(action))) is None:
                return inf
            state, total = move[1], total + self.move_cost(state, *move)
        return total

    def _known(self, state: State) -> Outcomes:
        return self._expanded.get(state) or self._expand(state)

    def _expand(self, state: State) -> Outcomes:
        if len(self._expanded) >= _REMEMBERED:
            self._expanded.clear()
        outcomes: Outcomes = {}
        self._expanded[state] = outcomes
        for name, successor in self.moves(state):
            action = NumberedAction(name, len(outcomes)) if _key(name) in outcomes else name
            outcomes[_key(action)] = action, successor
        return outcomes


def plain_action(action: Action) -> Action:
    return plain(action.name if type(action) is NumberedAction else action)


def _key(action: Action) -> Hashable:
    return action if isinstance(action, Hashable) else repr(action)
