"""Choosing graphs of equal difficulty, by changing random ones a little at a time."""

from collections.abc import Sequence
from contextlib import suppress
from math import dist, inf
from random import Random
from typing import NamedTuple

from pysearch.catalog import Procedure
from pysearch.errors import Error
from pysearch.messages import exercises as say
from pysearch.messages import progress
from pysearch.problem import Problem, State
from pysearch.progress import Work
from pysearch.teach.exercises.graph import ExerciseGraph
from pysearch.teach.exercises.tasks import Task

Order = tuple[State, ...]

_SHORTEST, _LONGEST = 5, 25  # states in an answer
_SHORTEST_ALONE = 7  # With one search only, shorter answers are too few for a large class.
_SAMPLES, _CHANGES, _FRESH_STARTS = 15, 1000, 100
_STEP_BACK = 0.03  # the chance of taking a slightly worse graph, to get out of a dead end


class _Trial(NamedTuple):
    """`flaws` is 0 for a graph that is all that was asked."""

    flaws: float
    graph: ExerciseGraph
    orders: tuple[Order, ...]


def choose(tasks: Sequence[Task], count: int, seed: int) -> list[ExerciseGraph]:
    """Each search's answer is as long on one graph as on any other, and no two keys are alike."""
    random = Random(seed)
    graphs = []
    with Work(progress.EXERCISES(), count) as work:
        climb = _Climb(tasks, [(length, length) for length in _usual_lengths(tasks, random)], set())
        for _ in range(count):
            found = climb.find(random)
            climb.taken.add(found.orders)
            graphs.append(found.graph)
            work.advance()
    return graphs


def _usual_lengths(tasks: Sequence[Task], random: Random) -> list[int]:
    """Those of the most typical of a few graphs, so that many more like it can be found."""
    shortest = _SHORTEST if len(tasks) > 1 else _SHORTEST_ALONE
    climb = _Climb(tasks, [(shortest, _LONGEST)] * len(tasks), set())
    samples = [[*map(len, climb.find(random).orders)] for _ in range(_SAMPLES)]
    return min(samples, key=lambda lengths: sum(dist(lengths, other) for other in samples))


class _Climb(NamedTuple):
    """Hill climbing towards answers that are not `taken`, each within its least and most length."""

    tasks: Sequence[Task]
    lengths: list[tuple[int, int]]
    taken: set[tuple[Order, ...]]

    def find(self, random: Random) -> _Trial:
        for _ in range(_FRESH_STARTS):
            best = self._tried(ExerciseGraph.drawn(random))
            for _ in range(_CHANGES):
                if not best.flaws:
                    return best
                trial = self._tried(best.graph.changed(random))
                if trial.flaws <= best.flaws + (random.random() < _STEP_BACK):
                    best = trial
        raise Error(say.NOT_FOUND(number=len(self.taken) + 1))

    def _tried(self, graph: ExerciseGraph) -> _Trial:
        if not graph.is_connected:
            return _Trial(inf, graph, ())
        problem = graph.problem()
        orders = tuple(_order(problem, task.procedure) for task in self.tasks)
        flaws = len(orders) - len(set(orders)) + (orders in self.taken)
        for order, (least, most) in zip(orders, self.lengths, strict=True):
            flaws += max(least - len(order), len(order) - most, 0)
        flaws = flaws or any(
            order != _order(problem, twin)
            for task, order in zip(self.tasks, orders, strict=True)
            for twin in task.twins
        )
        return _Trial(flaws, graph, orders)


class _TooLong(Exception):
    pass


def _order(problem: Problem, procedure: Procedure) -> Order:
    """The states expanded, and the goal if it is found soon. Far quicker than a recording."""
    order: list[State] = []

    def successors(state: State) -> object:
        order.append(state)
        if len(order) > _LONGEST:
            raise _TooLong
        return problem.successors(state)

    with suppress(_TooLong):
        for path in procedure.load()(problem.replace(successors=successors)):
            order.append(path[-1])
    return tuple(order)
