"""Following a procedure through its open lists, of which a copy is kept in true order."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import Any

from pysearch.logic import NIL, Frontier, Path
from pysearch.problem import State
from pysearch.search.watch.paths import Move
from pysearch.search.watch.recording import FORWARD, Edit, Node, Recording, Step

KEPT_IN_ORDER = 12  # nodes at the front of a shuffled list; all of them would take quadratic room


class ListFollower:
    """Each node taken is a step, and what enters the list during it are that node's children."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.lists: list[list[Node]] = [[], []]
        self.keys: list[Any] = []  # of a sorted list, in step with it
        self.known: dict[int, tuple[Node, object]] = {}  # a Frontier's entries, kept alive, by key
        self.frontier: Frontier | None = None  # the one that the copy matches
        self.placing = False  # a node was taken, and its children have not been placed yet
        self.generating = False
        self.looking = False  # the first node was tested, and none has been taken yet

    @property
    def step(self) -> Step:
        return self.recording.steps[-1]

    # What the procedure asks of the problem

    def starts(self, states: Iterable[State]) -> Iterable[State]:
        return states

    def test(self, state: State) -> Step:
        if self.generating:  # Breadth first tests each state as it is generated.
            return self.step
        if not self.placing:
            self.recording.begin(self.lists[FORWARD][0])
            self.looking = True
            self._count_open()
        self.step.tested = self.step.node
        return self.step

    def passed(self, step: Step) -> None:
        if self.generating:
            found = self.recording.begin_at_child(step.node, step.successors[-1])
            step.added.append(found.node)
            step = found
            step.tested = step.node
        step.goal, self.looking = True, False

    def resumed(self, step: Step) -> None:
        pass

    def expand(self, state: State, moves: Iterable[Move]) -> Iterator[Move]:
        step = self.step
        step.expanded = True
        for move in moves:
            self.recording.offer(step, move[1])
            self.generating = True
            yield move
            self.generating = False

    # What it does to an open list

    def start(self, state: State, side: int | None = None) -> Node:
        """A new tree with new lists or, given a side, one more root."""
        root = self.recording.root(state, side)
        if side is None:
            for nodes in self.lists:
                while nodes:
                    self._leave(nodes[-1].side, len(nodes) - 1)
            self.keys.clear()
            self.known.clear()
        self.placing = self.generating = self.looking = False
        self.recording.lists = max(self.recording.lists, root.side + 1)
        self.enter(root, len(self.lists[root.side]))
        return root

    def take(self, side: int = FORWARD, index: int = 0, source: Frontier | None = None) -> None:
        step = self.step if self.looking else self.recording.begin(self.step.node)
        if source is not None and source is not self.frontier:
            self.match(source)
        self._count_open()
        step.node = self._leave(side, index)
        del self.keys[:1]
        self.placing, self.generating, self.looking = True, False, False

    def child(self, state: State, action: object = None) -> Node:
        node = self.recording.child(self.step.node, state, action)
        self.step.added.append(node)
        return node

    def enter(self, node: Node, position: int) -> None:
        self.lists[node.side].insert(position, node)
        self.step.edits.append(Edit(node, position, True))

    def enter_sorted(self, state: State, key: Any, merge_twins: bool) -> Node | None:
        """A child goes before those of equal key, or is merged with one."""
        position = bisect_left(self.keys, key)
        if merge_twins and position < len(self.keys) and not key < self.keys[position]:
            return None
        node = self.child(state)
        self.keys.insert(position, key)
        self.enter(node, position)
        return node

    def opened(self, frontier: Frontier) -> None:
        """A new Frontier is a fresh start, the old list reordered, or a copy to take from."""
        if (
            len(frontier) == 1
            and _is_root(frontier.first)
            and _key(frontier.first) not in self.known
        ):
            root = self.start(frontier.state_of(frontier.first))
            self.known[_key(frontier.first)] = root, frontier.first
            self.frontier = frontier
        elif self.placing:
            self.match(frontier)
            self.placing = False

    def node_for(self, entry: Any) -> Node:
        """The node of an entry of a Frontier: a path, or a state with its actions."""
        if _key(entry) not in self.known:
            action = None if type(entry) is Path else entry[1].head
            self.known[_key(entry)] = self.child(Frontier.state_of(entry), action), entry
        return self.known[_key(entry)][0]

    def match(self, frontier: Frontier) -> None:
        """Edit the copy until it is this list, as after backtracking or a shuffle."""
        previous, self.frontier = self.frontier, frontier
        if not self.placing and previous and list(previous) == list(frontier):
            return  # a plain copy
        wanted, nodes = list(map(self.node_for, frontier)), self.lists[FORWARD]
        before, after = set(nodes), set(wanted)
        for position in reversed(range(len(nodes))):
            if nodes[position] not in after:
                self._leave(FORWARD, position)
        reordered = nodes != [node for node in wanted if node in before]
        for position, node in enumerate(wanted):
            if node not in before:
                self.enter(node, position)
        if reordered:
            self.recording.shuffled = True
            for position, node in enumerate(wanted[:KEPT_IN_ORDER]):
                if nodes[position] is not node:
                    self.enter(self._leave(FORWARD, nodes.index(node)), position)

    def _count_open(self) -> None:
        self.recording.most_open = max(self.recording.most_open, sum(map(len, self.lists)))

    def _leave(self, side: int, position: int) -> Node:
        node = self.lists[side].pop(position)
        self.step.edits.append(Edit(node, position, False))
        return node


def _key(entry: Any) -> int:
    """A shuffle may rebuild an entry, but never its list of actions."""
    return id(entry if type(entry) is Path or _is_root(entry) else entry[1])


def _is_root(entry: Any) -> bool:
    return (entry.tail if type(entry) is Path else entry[1]) is NIL
