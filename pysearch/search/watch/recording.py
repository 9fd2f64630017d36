"""A run as data: the nodes of its search tree, and what happened at each step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pysearch.errors import LimitReached
from pysearch.problem import Action, Number, State
from pysearch.solution import Solution

SUCCESSORS_PER_STEP = 40  # on average; beyond that, a recording is cut early
FORWARD, BACKWARD = 0, 1


class Cut(LimitReached):
    """The recording is as long as it may be."""


@dataclass(slots=True, eq=False)
class Node:
    """A place in the search tree. Each fresh start, as in iterative deepening, is a new `tree`."""

    index: int
    state: State
    parent: "Node | None"
    depth: int
    tree: int
    side: int
    born: int  # the step that made it
    action: Action = None
    g: Number = None
    h: Number = None
    f: Number = None

    def path(self) -> tuple[State, ...]:
        """The states from the root to here."""
        states, node = [self.state], self
        while node.parent:
            node = node.parent
            states.append(node.state)
        return tuple(reversed(states))


class Edit(NamedTuple):
    """A node enters its open list at `position`, or leaves from there."""

    node: Node
    position: int
    enters: bool


@dataclass(slots=True)
class Step:
    """A start, or the turn of one node. It holds changes only, so a recording grows linearly."""

    node: Node
    start: bool = False
    tested: Node | None = None  # general tests the first node, and may then expand another
    goal: bool = False
    expanded: bool = False
    answer: int = 0  # counts from 1
    successors: list[State] = field(default_factory=list)  # all that the problem gave
    added: list[Node] = field(default_factory=list)  # those that the procedure kept
    edits: list[Edit] = field(default_factory=list)

    @property
    def discarded(self) -> bool:
        """Whether the node was taken only to be dropped, as stale or beyond a bound."""
        return not (self.start or self.tested or self.expanded or self.answer)


@dataclass
class Recording:
    """What a watcher saw. `lists` is 0 where there is no open list, and 2 for a two-way search."""

    max_steps: int
    nodes: list[Node] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    answers: list[Solution] = field(default_factory=list)
    lists: int = 0
    analysed: int = 0
    most_open: int = 0
    inferred: bool = (
        False  # the tree is a guess from the goal tests of a procedure that is not ours
    )
    shuffled: bool = False  # then only the front of the open list is kept in order
    asked: set[str] = field(default_factory=set)  # "g" and "h", if the procedure wanted them
    _trees: int = 0
    _successors: int = 0

    @property
    def depth(self) -> int:
        """The depth of the deepest node analysed."""
        analysed = (step for step in self.steps if step.tested or step.expanded)
        return max(((step.tested or step.node).depth for step in analysed), default=0)

    @property
    def value(self) -> str | None:
        """What the procedure orders its nodes by: "g", "h", "f" or nothing."""
        return "f" if len(self.asked) == 2 else next(iter(self.asked), None)

    def open_lists(self) -> Iterator[tuple[Step, list[list[Node]]]]:
        """Each step, with the open lists after it. They are the same lists each time, updated."""
        lists: list[list[Node]] = [[] for _ in range(self.lists)]
        for step in self.steps:
            for node, position, enters in step.edits:
                if enters:
                    lists[node.side].insert(position, node)
                else:
                    del lists[node.side][position]
            yield step, lists

    def begin(self, node: Node) -> Step:
        """Add a step."""
        self._check_length()
        self.steps.append(Step(node))
        return self.steps[-1]

    def root(self, state: State, side: int | None = None) -> Node:
        """Add the root of a new tree or, given a side, another root of the tree just begun."""
        if side is None:
            self._check_length()
            self._trees += 1
        born = len(self.steps) - (side is not None)
        node = Node(len(self.nodes), state, None, 0, self._trees, side or FORWARD, born)
        self.nodes.append(node)
        if side is None:
            self.begin(node).start = True
        return node

    def child(self, parent: Node, state: State, action: Action = None) -> Node:
        """Add a node, made in the latest step."""
        place = parent.depth + 1, parent.tree, parent.side, len(self.steps) - 1
        self.nodes.append(Node(len(self.nodes), state, parent, *place, action))
        return self.nodes[-1]

    def begin_at_child(self, parent: Node, state: State, action: Action = None) -> Step:
        """Add a step for a node that was never in an open list."""
        step = self.begin(parent)
        step.node = self.child(parent, state, action)
        return step

    def offer(self, step: Step, successor: State) -> None:
        """Note a successor that the problem gave."""
        self._successors += 1
        if self._successors > SUCCESSORS_PER_STEP * max(self.max_steps, 1000):
            raise Cut(f"the recording was cut at {self._successors - 1:,} successors")
        step.successors.append(successor)

    def answer(self, solution: Solution) -> None:
        """Mark the latest step as this answer or, if its path is another, add a step that is."""
        self.answers.append(solution)
        step = self.steps[-1] if self.steps else None
        if not step or step.start or step.answer or step.node.path() != solution.states:
            if not solution.states:  # A user's procedure gave something that is no path.
                return
            step = self._step_to(solution.states)
        step.answer = len(self.answers)

    def end_at_last_answer(self) -> None:
        while self.steps and not self.steps[-1].answer:
            self.steps.pop()
        while self.nodes and self.nodes[-1].born >= len(self.steps):
            self.nodes.pop()

    def _step_to(self, states: tuple[State, ...]) -> Step:
        """Follow a path down the first tree that starts it, and add what it lacks."""
        self.max_steps += 2  # An answer that was found is never cut.
        node = next(
            (n for n in self.nodes if not (n.parent or n.side) and n.state == states[0]), None
        ) or self.root(states[0])
        step = self.begin(node)
        self.max_steps -= 2
        for other in self.nodes[node.index :]:
            if other.parent is node and states[other.depth : other.depth + 1] == (other.state,):
                node = other
        for state in states[node.depth + 1 :]:
            node = self.child(node, state)
        step.node = node
        return step

    def _check_length(self) -> None:
        if len(self.steps) > self.max_steps:  # step 0 is the start
            raise Cut(f"the recording was cut at {self.max_steps:,} steps (max_steps)")
