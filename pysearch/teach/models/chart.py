"""A problem's reachable graph as plain data, which says nothing of what its states are made of."""

from collections.abc import Iterable
from contextlib import closing
from itertools import compress, count
from math import inf
from typing import NamedTuple

from pysearch.checks.ways import Ways, ways_to
from pysearch.errors import LimitReached, ProblemError
from pysearch.limits import Budget, Limits
from pysearch.messages import model_grades as say
from pysearch.problem import Number, Problem, State
from pysearch.solution import text

MAX_STATES = 250_000
ENOUGH = 100_000
"""States times depth, which is the work of comparing. Past it, a chart ends once it has a goal."""
_LONGEST_NAME = 200

Extent = tuple[float, float]  # where charting stops: at this depth, or past this many states


class Chart(NamedTuple):
    """States are numbered breadth first, from the starts. Each list has an item for each state.

    Goals are not expanded. Moves that change nothing are left out, and of several moves to one
    state the cheapest is kept. The states that lie `depth` moves from the start have no item in
    `moves`.
    """

    starts: int
    names: list[str]
    goals: list[bool]
    estimates: list[float | None] | None
    moves: list[dict[int, float | None]]  # to each successor, the cost
    depth: float  # inf if the chart is whole

    @property
    def extent(self) -> Extent:
        """How much of another model it takes to compare that with this one."""
        return self.depth, 10 * len(self.names) + 1000

    def ways(self, ends: Iterable[int] | None = None, by_cost: bool = True) -> Ways:
        """To the goals, or to other `ends`. Unless it is `by_cost`, each move counts as 1."""
        arrivals: list[list[tuple[int, float | None]]] = [[] for _ in self.names]
        for source, moves in enumerate(self.moves):
            for target, cost in moves.items():
                arrivals[target].append((source, cost if by_cost else 1))
        return ways_to(compress(count(), self.goals) if ends is None else ends, arrivals)

    def route(self, path: list[int]) -> str:
        return " -> ".join(self.names[state] for state in path)


def chart_of(problem: Problem, limits: Limits, extent: Extent | None = None) -> Chart:
    """As far as `extent` or, without it, as far as it is worth comparing."""
    with closing(Budget(limits)) as budget:
        return budget.spend(lambda: _charted(problem, budget, extent))


def _charted(problem: Problem, budget: Budget, extent: Extent | None) -> Chart:
    numbers = {state: number for number, state in enumerate(dict.fromkeys(problem.starts))}
    states, starts = [*numbers], len(numbers)
    goals = [bool(problem.is_goal(state)) for state in states]
    moves: list[dict[int, float | None]] = []

    def number_of(state: State) -> int:
        budget.check()
        if state not in numbers:
            if len(states) == MAX_STATES:
                raise LimitReached(say.TOO_MANY_STATES(most=MAX_STATES))
            numbers[state] = len(states)
            states.append(state)
            goals.append(bool(problem.is_goal(state)))
        return numbers[state]

    layers = 0
    while len(moves) < len(states):
        depth, most = extent or (inf, ENOUGH / (layers + 1) if any(goals) else inf)
        if layers == depth or len(states) > most:
            break
        layers += 1
        for source in range(len(moves), len(states)):
            state = states[source]
            onward = {} if goals[source] else {number_of(s): s for s in problem.successors(state)}
            onward.pop(source, None)
            moves.append({n: _plain(problem.cost(state, s)) for n, s in onward.items()})
    has_estimates = "heuristic" not in problem.missing
    return Chart(
        starts,
        names=[text(state)[:_LONGEST_NAME] for state in states],
        goals=goals,
        estimates=[_plain(problem.heuristic(s)) for s in states] if has_estimates else None,
        moves=moves,
        depth=inf if len(moves) == len(states) else layers,
    )


def _plain(value: Number) -> float | None:
    try:
        return value if value is None or type(value) is int else float(value)
    except (TypeError, ValueError):
        raise ProblemError(say.NOT_A_NUMBER(value=text(value))) from None
