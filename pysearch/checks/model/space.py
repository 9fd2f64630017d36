"""The part of a state space that can be reached within limits."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from numbers import Real
from typing import NamedTuple

from pysearch.checks.ways import Ways, ways_to
from pysearch.errors import Error, LimitReached, ProblemError, WorkerDied
from pysearch.limits import Budget, Limits
from pysearch.messages import counts, progress
from pysearch.messages import models as say
from pysearch.problem import Number, Problem, State
from pysearch.progress import Work
from pysearch.read.prolog.database import NotGround
from pysearch.read.prolog.problem import PrologProblem
from pysearch.read.python_files import located
from pysearch.read.retarget import is_pattern
from pysearch.runs.collector import rare_collections
from pysearch.solution import text

_ESTIMATES = 20  # of one state, which are enough to show that they differ


class Walk:
    """States, numbered in the order in which a breadth-first search meets them."""

    def __init__(self, max_states: int) -> None:
        self.states: list[State] = []
        self.limit: str | None = None
        self._parents: list[int | None] = []
        self._numbers: dict[State, int] = {}
        self._max_states = max_states

    def run(self, work: Callable[[], None], limits: Limits, *problems: Problem) -> None:
        """Do the work on those problems. If a limit stops it, the states found so far are kept."""
        for problem in problems:
            if isinstance(problem, PrologProblem):
                problem.expect_a_walk()
        self._budget = Budget(limits)
        shown = Work(progress.CHECKING(), so_far=lambda: counts.STATES(len(self.states)))
        try:
            with shown, closing(self._budget), rare_collections():
                self._budget.spend(work)
        except LimitReached as limit:
            self.limit = limit.message

    def number(self, state: State, parent: int | None) -> int:
        """The number of a state, which is added if it is new."""
        try:
            known = self._numbers.get(state)
        except TypeError:
            raise ProblemError(say.NOT_HASHABLE(state=state)) from None
        if known is None:
            if is_pattern(state):
                raise NotGround(state)
            if (known := len(self.states)) == self._max_states:
                raise LimitReached(say.STATE_LIMIT(known))
            self.meet(state)
            self._numbers[state] = known
            self._parents.append(parent)
            self.states.append(state)
        return known

    def meet(self, state: State) -> None:
        """Called once for each state."""

    def in_turn(self) -> Iterator[tuple[int, State]]:
        """Each state with its number, including those that the caller adds while it loops."""
        for numbered in enumerate(self.states):
            self._budget.check()
            yield numbered

    def path_to(self, number: int | None) -> tuple[State, ...]:
        path = []
        while number is not None:
            path.append(self.states[number])
            number = self._parents[number]
        return tuple(reversed(path))


class StateFacts(NamedTuple):
    is_goal: bool
    estimate: Number | None
    arrivals: list[tuple[int, Number | None]]  # each move into it: where from, and its cost


class Space(Walk):
    """A problem's states, with their moves, costs and estimates. Goals are expanded too."""

    def __init__(self, problem: Problem, max_states: int, limits: Limits) -> None:
        super().__init__(max_states)
        self.problem, self._relations = problem, problem.relations()
        self.nodes: list[StateFacts] = []
        self.starts: list[int] = []
        self.not_ground: list[tuple[State, int | None]] = []
        self.errors: dict[int, Error] = {}  # the first that the problem raised at each state
        self.several_estimates: dict[int, list[Number]] = {}
        self.run(self._explore, limits, problem)
        self.errors = {n: error for n, error in self.errors.items() if n < len(self.states)}
        del self.nodes[len(self.states) :]  # A limit may leave a node whose state was not added.

    def meet(self, state: State) -> None:
        number, is_goal, estimate = len(self.states), False, None
        try:
            is_goal = bool(self.problem.is_goal(state))
            estimate = self._estimate(number, state)
        except Exception as error:
            self._note(number, error)
        self.nodes.append(StateFacts(is_goal, _number(estimate, state), []))

    def moves(self) -> Iterator[tuple[int, int, Number | None]]:
        for target, node in enumerate(self.nodes):
            for source, cost in node.arrivals:
                yield source, target, cost

    def ways_out(self) -> Ways:
        goals = (number for number, node in enumerate(self.nodes) if node.is_goal)
        return ways_to(goals, [node.arrivals for node in self.nodes])

    def path_from(self, number: int, ways: Ways) -> tuple[State, ...]:
        return tuple(self.states[step] for step in ways.path_from(number))

    def _explore(self) -> None:
        successors, cost = self.problem.successors, self.problem.cost
        for start in self.problem.starts:
            self.starts.append(self.number(start, None))
        for source, state in self.in_turn():
            try:
                for successor in successors(state):
                    arrivals = self.nodes[self.number(successor, source)].arrivals
                    arrivals.append((source, _number(cost(state, successor), state)))
            except NotGround as error:
                self.not_ground.append((error.state, source))
            except Exception as error:
                self._note(source, error)

    def _estimate(self, number: int, state: State) -> Number:
        problem = self.problem
        if "heuristic" in problem.missing:
            return None
        if isinstance(problem, PrologProblem):
            given = [*islice(self._relations.heuristica(state), _ESTIMATES)]
            if len(given) == 1:
                return given[0]
            if len(values := dict.fromkeys(given)) > 1:
                self.several_estimates[number] = list(values)
        return problem.heuristic(state)

    def _note(self, number: int, error: Exception) -> None:
        """Keep an error of the problem's own code. The others end the check."""
        if isinstance(error, LimitReached | ProblemError | WorkerDied | BrokenPipeError):
            raise error
        self.errors.setdefault(number, located(error))


def _number(value: Number, state: State) -> Number:
    if type(value) is int or value is None or (isinstance(value, Real) and value == value):
        return value
    raise ProblemError(say.NOT_A_NUMBER(state=text(state), value=value))
