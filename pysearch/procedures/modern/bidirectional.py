"""Breadth-first search from both ends."""

from collections.abc import Iterator

from pysearch.problem import Problem, State
from pysearch.procedures.modern.common import (
    ROOT,
    Neighbours,
    States,
    from_each_start,
    in_order,
    retrace,
)
from pysearch.procedures.modern.convention import BREADTH_FIRST, Convention, Ties
from pysearch.procedures.modern.frontiers import Queue


class Side:
    """One of the two searches: the parent of each state reached, and those not yet expanded."""

    def __init__(self, roots: States, neighbours: Neighbours) -> None:
        self.parents = dict.fromkeys(roots, ROOT)
        self.layer = Queue(self.parents)
        self.neighbours = neighbours


def bidirectional(problem: Problem, convention: Convention = BREADTH_FIRST) -> Iterator[States]:
    """A path of fewest moves. The problem must have predecessors and explicit goals."""
    return from_each_start(problem, search, convention.ties)


def search(problem: Problem, start: State, ties: Ties) -> States | None:
    forward = Side((start,), in_order(problem.successors, ties))
    backward = Side(problem.goals, in_order(problem.predecessors, ties))
    if start in backward.parents:
        return (start,)
    while forward.layer and backward.layer:
        if len(forward.layer) <= len(backward.layer):
            meetings = grow(forward, backward)
        else:
            meetings = grow(backward, forward)
        for meeting in meetings:
            return join(meeting, forward, backward)
    return None


def grow(near: Side, far: Side) -> Iterator[State]:
    """Expand one layer of the near side, and yield any new state that the far side has reached."""
    for _ in range(len(near.layer)):
        state = near.layer.take()
        for neighbour in near.neighbours(state):
            if neighbour not in near.parents:
                near.parents[neighbour] = state
                if neighbour in far.parents:
                    yield neighbour
                near.layer.add(neighbour)


def join(meeting: State, forward: Side, backward: Side) -> States:
    """The path from the start to the meeting, and on from there to a goal."""
    from_start = retrace(forward.parents, meeting)
    to_goal = retrace(backward.parents, meeting)[::-1]
    return from_start + to_goal[1:]
