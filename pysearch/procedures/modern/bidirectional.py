"""Breadth-first search from both ends."""

from collections.abc import Callable, Iterable, Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import ROOT, States, from_each_start, retrace
from pysearch.procedures.modern.frontiers import Queue


class Side:
    """One of the two searches: where it has been, and its outermost layer."""

    def __init__(self, roots: States, neighbours: Callable[[State], Iterable[State]]) -> None:
        self.parents = dict.fromkeys(roots, ROOT)
        self.layer = Queue(self.parents)
        self.neighbours = neighbours


def bidirectional(problem: Problem) -> Iterator[States]:
    """A path of fewest moves. The problem must have predecessors and explicit goals."""
    return from_each_start(problem, search)


def search(problem: Problem, start: State) -> States | None:
    forward = Side((start,), problem.successors)
    backward = Side(problem.goals, problem.predecessors)
    meeting = start
    while meeting not in backward.parents:
        if not (forward.layer and backward.layer):
            return None
        if len(forward.layer) <= len(backward.layer):
            meeting = grow(forward, backward)
        else:
            meeting = grow(backward, forward)
    return retrace(forward.parents, meeting) + retrace(backward.parents, meeting)[-2::-1]


def grow(near: Side, far: Side) -> State:
    """Expand a whole layer. Returns the first state that both sides have reached, or ROOT."""
    for _ in range(len(near.layer)):
        state = near.layer.take()
        for neighbour in near.neighbours(state):
            if neighbour not in near.parents:
                near.parents[neighbour] = state
                if neighbour in far.parents:
                    return neighbour
                near.layer.add(neighbour)
    return ROOT
