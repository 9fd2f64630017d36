"""A search problem, seen as plain functions or as relations."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from numbers import Real
from operator import eq
from typing import Any, Literal, NamedTuple, Self

from pysearch.errors import ProblemError
from pysearch.messages import Message
from pysearch.messages import problems as say
from pysearch.reading import Reading

State = Any
Action = Any
Number = Any  # int, float or Fraction
Heuristic = Callable[[State], Number]
Part = Literal["cost", "heuristic", "predecessors", "goals"]

SUCCESS = (None,)
FAILURE = ()

MISSING: dict[Part, Message] = {
    "cost": say.NO_COST,
    "heuristic": say.NO_HEURISTIC,
    "predecessors": say.NO_PREDECESSORS,
    "goals": say.NO_GOAL_STATES,
}


class Relations(NamedTuple):
    """A problem as the course procedures see it: each part yields once for each success."""

    estado_inicial: Callable[[], Iterable[State]]
    estado_final: Callable[[State], Iterable[None]]
    sucesor: Callable[[State], Iterable[State]]
    coste: Callable[[State, State], Iterable[Number]]
    heuristica: Callable[[State], Iterable[Number]]
    ação: Callable[[State], Iterable[tuple[Action, State]]]

    def inicial(self) -> Iterable[State]:
        """`estado_inicial`, as the Portuguese course calls it."""
        return self.estado_inicial()

    def meta(self, state: State) -> Iterable[None]:
        """`estado_final`, as the Portuguese course calls it."""
        return self.estado_final(state)


class Problem:
    """A state space, given by plain functions.

    >>> Problem(initial=1, is_goal=lambda n: n == 10, successors=lambda n: (n + 1, n * 2))
    <Problem from 1>

    `moves(state)` yields `(action, state)` pairs in place of `successors`, and `goals` lists the
    goal states in place of `is_goal`. `cost` and `heuristic` return None where they have no value.
    `heuristic_to(goal)` makes the heuristic for another goal. `draw(state)` returns SVG;
    `draw="hanoi"` borrows the drawing of one of our problems.
    """

    def __init__(
        self,
        initial: State,
        is_goal: Callable[[State], object] | None = None,
        successors: Callable[[State], Iterable[State]] | None = None,
        *,
        moves: Callable[[State], Iterable[tuple[Action, State]]] | None = None,
        cost: Callable[[State, State], Number] | None = None,
        heuristic: Heuristic | None = None,
        heuristic_to: Callable[[State], Heuristic] | None = None,
        predecessors: Callable[[State], Iterable[State]] | None = None,
        goals: Iterable[State] | None = None,
        draw: Callable[[State], str | None] | str | None = None,
        name: str = "problem",
    ) -> None:
        if successors is None and moves is None:
            raise ProblemError(say.NEEDS_MOVES())
        if is_goal is None and goals is None:
            raise ProblemError(say.NEEDS_GOAL())
        if goals is not None and _is_one_state(goals, initial):
            raise ProblemError(say.GOALS_IS_A_LIST(goal=goals))
        self.name = name
        self.starts = (initial,)
        self.goals = () if goals is None else tuple(goals)
        self.is_goal = is_goal or _one_of(self.goals)
        self.fixed_test = None if is_goal else self.is_goal  # Its answers never change.
        self.successors = successors or _without_names(moves)
        self.moves = moves or _named_by_state(self.successors)
        self.names_moves = moves is not None
        self.prices_moves = False
        self.cost = cost or _unit_cost
        self.heuristic = heuristic or _no_estimate
        self.heuristic_to = heuristic_to
        self.predecessors = predecessors or _no_states
        self.draw = draw
        self.reading = Reading()  # Whoever makes a problem out of a file fills this in.
        self.remedies: dict[Part, list[tuple[str, ...]]] = {}  # options that give what is missing
        given = {"cost": cost, "heuristic": heuristic, "predecessors": predecessors, "goals": goals}
        self.missing: dict[Part, Message | str] = {
            part: why for part, why in MISSING.items() if given[part] is None
        }

    def __repr__(self) -> str:
        return say.PROBLEM(start=self.initial)

    @property
    def initial(self) -> State:
        """The start state: the first, where a Prolog file gives several."""
        return self.starts[0]

    def why_missing(self, part: Part) -> str:
        """It is worded now, as a problem may be kept while the language changes."""
        why = self.missing[part]
        return why if isinstance(why, str) else why()

    def relations(self) -> Relations:
        """The same problem as relations."""
        is_goal, cost, heuristic = self.is_goal, self.cost, self.heuristic
        return Relations(
            estado_inicial=lambda: self.starts,
            estado_final=lambda state: SUCCESS if is_goal(state) else FAILURE,
            sucesor=self.successors,
            coste=lambda a, b: FAILURE if (value := cost(a, b)) is None else (value,),
            heuristica=lambda state: FAILURE if (value := heuristic(state)) is None else (value,),
            ação=self.moves,
        )

    def move_cost(self, state: State, action: Action, successor: State) -> Number:
        """What one move costs. Where `prices_moves` holds, that depends on the action too."""
        return self.cost(state, successor)

    def replace(self, **parts: Any) -> Self:
        """A copy with some attributes replaced."""
        changed = copy(self)
        vars(changed).update(parts)
        return changed


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and value == value


def shape(state: State) -> object:
    """What kind of value a state is, all the way down. All numbers are of one kind."""
    if isinstance(state, tuple | list):
        return tuple(map(shape, state))
    return Real if isinstance(state, Real) else type(state)


def _is_one_state(goals: object, initial: State) -> bool:
    """Whether `goals=(3, 3)` was written for `goals=[(3, 3)]`."""
    if isinstance(goals, str) or not isinstance(goals, Iterable):
        return True
    return isinstance(goals, tuple | list) and len(goals) > 1 and shape(goals) == shape(initial)


def _one_of(goals: tuple[State, ...]) -> Callable[[State], bool]:
    try:
        distinct = frozenset(goals)
    except TypeError as error:
        raise ProblemError(say.NOT_HASHABLE(error=error)) from None
    # A comparison stops at the first difference, where a hash reads the whole state.
    return partial(eq, goals[0]) if len(distinct) == 1 else distinct.__contains__


def _without_names(moves: Any) -> Callable[[State], Iterable[State]]:
    return lambda state: (successor for _, successor in moves(state))


def _named_by_state(successors: Any) -> Callable[[State], Iterable[tuple[Action, State]]]:
    return lambda state: ((successor, successor) for successor in successors(state))


def _unit_cost(state: State, successor: State) -> int:
    return 1


def _no_estimate(state: State) -> int:
    return 0


def _no_states(state: State) -> Iterable[State]:
    return ()
