"""Whether one run keeps to a strategy."""

from copy import copy
from dataclasses import replace
from functools import cached_property

from pysearch.checks.strategy.chart import LazyChart
from pysearch.checks.strategy.replay import Ending, Misstep, Replay
from pysearch.checks.strategy.rules import Strategy
from pysearch.checks.strategy.trail import Visit, trails
from pysearch.problem import Problem
from pysearch.runs import Run
from pysearch.runs.events import Estimated


class Ruling:
    """The reference only tells whether there is a solution. Nothing is replayed until it is asked.

    With `ample_tests`, a port that ran out of goal tests had all that it could need.
    """

    def __init__(
        self, strategy: Strategy, problem: Problem, reference: Run, port: Run, ample_tests: bool
    ) -> None:
        self.strategy, self._port = strategy, port
        self.chart = LazyChart(problem, priced=strategy.uses_costs)
        self._is_solvable, self._ample_tests = bool(reference.answers), ample_tests

    @cached_property
    def misstep(self) -> Misstep | None:
        """The first illegal step, under the way of following the strategy that explains most."""
        return self.misstep_under(self.strategy)

    def misstep_under(self, strategy: Strategy) -> Misstep | None:
        if self.ending == (self.chart.problem.initial,):
            return None  # The start is a goal. Whatever else it asked for was no part of a search.
        missteps = []
        for trail in self._trails:
            for repeated in strategy.repeated:
                found = Replay(self.chart, strategy, repeated).misstep(trail, self.ending)
                if found is None:
                    return None
                missteps.append(found)
        return max(missteps[: len(strategy.repeated)], key=lambda found: found.number)

    @cached_property
    def ending(self) -> Ending:
        port = self._port
        if port.answers:
            return None if port.answers[0].flaw else port.answers[0].states
        if self._is_solvable and port.end == "exhausted":
            return "gives up"
        if self._is_solvable and port.limit == "tests" and self._ample_tests:
            return "circles" if self._only_repeats() else None
        return None

    @property
    def misses_a_solution(self) -> bool:
        """Whether its misstep is that it gave up, or went round in circles."""
        return self.misstep is not None and self.misstep.kind in (self.ending, "passes a goal")

    @property
    def need_not_end(self) -> bool:
        """With no solution, a sound search may go round a cycle, or raise its bound, for ever."""
        if self._is_solvable or self._port.limit != "tests" or self.misstep:
            return False
        return self.strategy.deepens or self.chart.has_a_cycle()

    @cached_property
    def had_it_reopened(self) -> "Ruling | None":
        """If it passes as A* only by never reopening a state, the ruling that demands reopening."""
        if self.strategy.order != "f" or self.misstep:
            return None
        strict, ways = copy(self), self.strategy.repeated
        strict.strategy = replace(self.strategy, repeated=tuple(w for w in ways if w != "closed"))
        strict.misstep = self.misstep_under(strict.strategy)
        return strict if strict.misstep else None

    @property
    def asks_for_estimates(self) -> bool:
        return any(type(event) is Estimated for event in self._port.events)

    @property
    def expansions(self) -> list[Visit]:
        return self._trails[0]

    @cached_property
    def _trails(self) -> list[list[Visit]]:
        return trails(self._port, self.chart)

    def _only_repeats(self) -> bool:
        """Whether the second half of a long run came to no state that the first had not."""
        states = [visit.state for visit in self.expansions]
        earlier = set(states[: len(states) // 2])
        return bool(earlier) and earlier.issuperset(states)
