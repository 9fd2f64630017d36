"""What a search does, in the order in which it does it. An event is only ever what was observed.

Nodes are numbered from 0 as they are opened. Only our Python procedures let their nodes be seen,
so for any other search there are no events about nodes, and `node` is None.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pysearch.logic.watching import Reason
from pysearch.problem import Action, Number, State
from pysearch.solution import Solution

Detail = Literal["outcome", "tests", "nodes", "everything"]
"""Which events to make: answers and the end; those and whatever is counted; those and what our
Python procedures do with their nodes; or all of them."""

End = Literal["more", "exhausted", "limit", "error"]
"""It gave as many answers as were asked for, it had no more to give, or something stopped it."""


# What it asked of the problem


class Tested(NamedTuple):
    state: State


class Reached(NamedTuple):
    """The goal test succeeded."""

    state: State


class Expanded(NamedTuple):
    """It asked for the moves from a state, or into it."""

    state: State
    backwards: bool = False
    node: int | None = None


class Generated(NamedTuple):
    """It was given one of those moves. `action` is None for a move with no name."""

    state: State
    successor: State
    action: Action = None
    node: int | None = None


class Exhausted(NamedTuple):
    """It has been given all of those moves."""

    state: State
    node: int | None = None


class Priced(NamedTuple):
    state: State
    successor: State
    cost: Number


class Estimated(NamedTuple):
    state: State
    estimate: Number


class Broke(NamedTuple):
    """The problem raised an error when it was asked about this state."""

    state: State


# What it did with its nodes


class Opened(NamedTuple):
    """A new node, with the values that the procedure gave it. A root has no parent.

    `side` is 1 in the backward half of a two-way search. `position` is its place in the open
    list, or None if it is not put there yet, or the procedure has none.
    """

    node: int
    parent: int | None
    state: State
    action: Action = None
    side: int = 0
    position: int | None = None
    g: Number = None
    priority: Number = None


class Taken(NamedTuple):
    """It is this node's turn. It has left the open list, if there is one."""

    node: int


class Dropped(NamedTuple):
    """The node just taken will not be expanded."""

    reason: Reason


class Rearranged(NamedTuple):
    """The open list is now these nodes: after a shuffle or a policy, or else on backtracking."""

    nodes: tuple[int, ...]
    backtracked: bool


class Round(NamedTuple):
    """It starts afresh, and will go no further than `bound`."""

    bound: Number


# How it came out


class Answered(NamedTuple):
    solution: Solution
    tests: int  # made by then


class Ended(NamedTuple):
    how: End
    cause: BaseException | None = None


Call = Tested | Reached | Expanded | Generated | Exhausted | Priced | Estimated | Broke
Event = Call | Opened | Taken | Dropped | Rearranged | Round | Answered | Ended
Listener = Callable[[Event], None]
