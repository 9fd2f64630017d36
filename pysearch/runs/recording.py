"""A run's events, gathered into the steps of a hand trace and the nodes of a search tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pysearch.logic.watching import Reason
from pysearch.problem import Action, Number, State
from pysearch.solution import Solution


@dataclass(slots=True, eq=False)
class Node:
    """A place in the search tree. Each fresh start, as in iterative deepening, is a new `tree`.

    Where the procedure's nodes cannot be seen, it is only a state, with no parent and no depth.
    `g`, `h` and `f` are None unless the procedure had them.
    """

    index: int
    state: State
    born: int  # the step that made it
    parent: "Node | None" = None
    depth: int | None = None
    tree: int = 0
    side: int = 0
    action: Action = None
    g: Number = None
    h: Number = None
    f: Number = None

    def ancestry(self) -> Iterator["Node"]:
        """This node, its parent, and so on to the root."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def path(self) -> tuple[State, ...]:
        return tuple(node.state for node in self.ancestry())[::-1]


class Edit(NamedTuple):
    """A node enters its open list at `position`, or leaves from there."""

    node: Node
    position: int
    enters: bool


@dataclass(slots=True)
class Turn:
    """One step: a start, or the turn of one node. It holds changes only."""

    node: Node
    start: bool = False
    bound: Number = None  # of the round that starts here
    tested: Node | None = None  # general tests the first node, and may then expand another
    goal: bool = False
    expanded: bool = False
    backwards: bool = False
    partial: bool = False  # the procedure did not ask for all the successors
    discarded: Reason | None = None
    answer: int = 0  # counts from 1
    successors: list[State] = field(default_factory=list)  # those that the problem gave
    late: list[int] | None = None  # the later steps at which the last of those were given
    added: list[Node] = field(default_factory=list)  # those that the procedure kept
    edits: list[Edit] = field(default_factory=list)


@dataclass
class Recording:
    """`lists` counts the open lists: 0 for a recursion or a user's search, 2 for a two-way one."""

    nodes: list[Node] = field(default_factory=list)
    steps: list[Turn] = field(default_factory=list)
    answers: list[Solution] = field(default_factory=list)
    has_tree: bool = False
    lists: int = 0
    shuffled: bool = False  # then only the front of the open list is kept in order
    value: str | None = None  # what the procedure chooses nodes by: "g", "h", "f" or nothing
    is_unfinished: bool = False  # an error or a limit came in the middle of the last step
    broke_at: tuple[State, ...] = ()  # the state at which the problem raised an error, if it did
    values: dict[tuple[State, ...], set[Number]] = field(default_factory=dict)  # see `told`

    def told(self, *states: State) -> Number:
        """The estimate of a state or the cost of a move, if the search was told just one."""
        try:
            values = self.values.get(states, ())
        except TypeError:  # A user's search may test anything at all.
            return None
        return next(iter(values)) if len(values) == 1 else None

    def open_lists(self) -> Iterator[tuple[Turn, list[list[Node]]]]:
        """Each step, with the open lists after it. They are the same lists each time, updated."""
        lists: list[list[Node]] = [[] for _ in range(self.lists)]
        for step in self.steps:
            for node, position, enters in step.edits:
                if enters:
                    lists[node.side].insert(position, node)
                else:
                    del lists[node.side][position]
            yield step, lists

    def end_at_last_answer(self) -> None:
        self.is_unfinished = False
        while self.steps and not self.steps[-1].answer:
            self.steps.pop()
        while self.nodes and self.nodes[-1].born >= len(self.steps):
            self.nodes.pop()
