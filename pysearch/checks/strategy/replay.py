"""One run against one way of following a strategy: the first step that it does not allow."""

from itertools import pairwise
from typing import Literal, NamedTuple

from pysearch.checks.rounding import exceeds
from pysearch.checks.strategy.chart import LazyChart
from pysearch.checks.strategy.frontier import ReplayedFrontier, ReplayedNode
from pysearch.checks.strategy.rules import Repeated, Strategy
from pysearch.checks.strategy.trail import Visit
from pysearch.problem import State

Ending = tuple[State, ...] | Literal["gives up", "circles"] | None
"""The path that it answered, or how it missed a solution, or None if its end tells nothing."""

AtAnExpansion = Literal["out of turn", "unreached", "again", "jumps", "one way"]
AtTheEnd = Literal[
    "too soon", "detour", "roundabout", "unseen", "passes a goal", "gives up", "circles"
]
Kind = AtAnExpansion | AtTheEnd


class Misstep(NamedTuple):
    """What it did with `state` after `number` expansions, when `rival` was due instead."""

    kind: Kind
    number: int
    state: State
    rival: ReplayedNode | None
    frontier: ReplayedFrontier  # as it then stood


class Replay:
    """`misstep` may be asked for once."""

    def __init__(self, chart: LazyChart, strategy: Strategy, repeated: Repeated) -> None:
        self._chart, self._strategy = chart, strategy
        self._forward = ReplayedFrontier(chart, strategy, repeated)
        self._forward.open_roots([chart.problem.initial])
        self._backward = ReplayedFrontier(chart, strategy, repeated, backwards=True)
        self._backward.open_roots(chart.problem.goals if strategy.two_way else ())
        self._branch: list[State] = []  # the states that a depth-first round may still be below
        self._last: Visit | None = None
        self._number = 0

    def misstep(self, trail: list[Visit], ending: Ending) -> Misstep | None:
        for visit in trail:
            if visit.backwards and not self._strategy.two_way:
                continue
            if self._is_another_search(visit.state):
                return None
            if found := self._visit(visit):
                return found
            self._last = visit
            self._number += 1
        return None if ending is None else self._end(ending)

    def _is_another_search(self, state: State) -> bool:
        """Only the search from the first start is judged."""
        return state not in self._forward.best and state in self._chart.problem.starts

    def _visit(self, visit: Visit) -> Misstep | None:
        state, side = visit.state, self._backward if visit.backwards else self._forward
        if state not in side.best:
            return self._at("unreached", state, side=side)
        is_new, node = state not in side.expanded, side.waiting.get(state)
        if self._strategy.deepens and not self._goes_down_to(state) and is_new:
            return self._at("jumps", state)
        rival = node and side.rival_of(node)
        if node is None or (rival and not is_new):
            return self._repeat(visit, side)
        if rival:
            return self._at("out of turn", state, rival, side)
        if self._strategy.two_way and self._neglects_a_side(node, side):
            return self._at("one way", state, side=side)
        stops_at_once = self._strategy.hasty and not self._strategy.deepens
        if stops_at_once and any(map(self._chart.is_goal, side.waiting)):
            return self._at("out of turn", state)
        side.expand(node)
        return None

    def _repeat(self, visit: Visit, side: ReplayedFrontier) -> Misstep | None:
        """To expand a state again does no harm: it may be a stale node, a look-up or a new round.

        But only a depth-first search may take the start again when no move has led back to it.
        """
        is_taken = visit.tested and self._last is not None and self._last.state != visit.state
        may_go_back = self._strategy.deepens or self._strategy.order == "deepest"
        if not is_taken or may_go_back or visit.state in side.generated:
            return None
        is_done = any(map(self._chart.is_goal, side.generated))  # It may be run a second time.
        return None if is_done else self._at("again", visit.state, side=side)

    def _goes_down_to(self, state: State) -> bool:
        """Whether a depth-first round could be at this state now. If so, `_branch` moves to it."""
        for depth in reversed(range(len(self._branch))):
            if state in self._chart.moves(self._branch[depth]):
                self._branch[depth + 1 :] = [state]
                return True
        self._branch = self._branch or [state]
        return bool(state == self._branch[0])

    def _neglects_a_side(self, node: ReplayedNode, side: ReplayedFrontier) -> bool:
        """Taking turns, or growing the smaller side, would both have begun the other by now."""
        other = self._forward if side is self._backward else self._backward
        if other.expanded or node.g < 2:
            return False
        return sum(each.g == node.g for each in side.best.values()) > len(other.waiting)

    def _end(self, ending: Ending) -> Misstep | None:
        forward = self._forward
        passed = [state for state in forward.expanded if self._chart.is_goal(state)]
        if ending == "gives up" and passed:
            return self._at("passes a goal", passed[0])
        if ending == "gives up" or ending == "circles":
            left = (node for node in forward.waiting.values() if node.state not in forward.expanded)
            due = min(left, key=lambda node: node.value, default=None)
            return due and self._at(ending, self._last and self._last.state, due)
        if not ending or ending[0] != self._chart.problem.initial:
            return None
        two_way = self._strategy.two_way
        seen = forward.best | self._backward.best if two_way else forward.expanded
        for state in ending[:-1]:
            if state not in seen:
                return self._at("unseen", state)
        return self._joined_answer(ending) if two_way else self._answer(ending)

    def _joined_answer(self, path: tuple[State, ...]) -> Misstep | None:
        """It must be the shortest way to a meeting, and the shortest on from there."""
        forward, backward = self._forward.best, self._backward.best
        meetings = (state for state in path if state in forward and state in backward)
        if any(abs(forward[state].g + backward[state].g) == len(path) - 1 for state in meetings):
            return None
        return self._at("roundabout", path[-1])

    def _answer(self, path: tuple[State, ...]) -> Misstep | None:
        """The goal's turn must have come, and the answer be the best path known to a goal."""
        forward, strategy, goal = self._forward, self._strategy, path[-1]
        if (node := forward.best.get(goal)) is None:
            return None  # Its last move has no cost.
        if strategy.is_optimal and not (strategy.add or strategy.rank or strategy.hasty):
            steps = (self._chart.moves(a).get(b, 0) for a, b in pairwise(path))
            g = sum(steps) if strategy.uses_costs else len(path) - 1
            goals = (each for each in forward.best.values() if self._chart.is_goal(each.state))
            best = min(goals, key=lambda each: each.value)
            if exceeds(g + node.value - node.g, best.value):
                return self._at("detour", goal, best)
            if forward.repeated == "first" and exceeds(node.g, g):
                return self._at("roundabout", goal)  # It did take note of a better path.
        may_be_early = strategy.tests_early or strategy.hasty or goal in forward.expanded
        rival = None if may_be_early else forward.rival_of(node)
        return rival and self._at("too soon", goal, rival)

    def _at(
        self,
        kind: Kind,
        state: State,
        rival: ReplayedNode | None = None,
        side: ReplayedFrontier | None = None,
    ) -> Misstep:
        return Misstep(kind, self._number, state, rival, side or self._forward)
