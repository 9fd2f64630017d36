"""A problem as the judge reads it."""

from graphlib import CycleError, TopologicalSorter

from pysearch.problem import Number, Problem, State


class LazyChart:
    """It asks the problem each thing once, and only when a replay needs it.

    Unless it is `priced`, a move with no cost is still a move, and counts as 1.
    """

    def __init__(self, problem: Problem, priced: bool) -> None:
        self.problem, self._priced = problem, priced
        self.known: dict[State, dict[State, Number]] = {}  # the moves that have been asked for
        self.is_whole = False  # whether they are all the moves in reach
        self._estimates: dict[State, Number] = {}
        self._goals: dict[State, bool] = {}

    def moves(self, state: State) -> dict[State, Number]:
        """Each successor, with the cost of the move to it."""
        if state not in self.known:
            costs = {s: self.problem.cost(state, s) for s in self.problem.successors(state)}
            self.known[state] = {
                successor: 1 if cost is None else cost
                for successor, cost in costs.items()
                if cost is not None or not self._priced
            }
        return self.known[state]

    def moves_into(self, state: State) -> dict[State, Number]:
        return dict.fromkeys(self.problem.predecessors(state), 1)

    def estimate(self, state: State) -> Number:
        if state not in self._estimates:
            self._estimates[state] = self.problem.heuristic(state) or 0
        return self._estimates[state]

    def is_goal(self, state: State) -> bool:
        if state not in self._goals:
            self._goals[state] = bool(self.problem.is_goal(state))
        return self._goals[state]

    def explore(self) -> None:
        """Ask for the moves of every state in reach. The problem must be finite."""
        reached = [self.problem.initial]
        for state in reached:
            reached += [successor for successor in self.moves(state) if successor not in reached]
        self.is_whole = True

    def has_a_cycle(self) -> bool:
        """Among the moves that have been asked for."""
        try:
            TopologicalSorter(self.known).prepare()
        except CycleError:
            return True
        return False
