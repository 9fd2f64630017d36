"""A stand-in for each kind of open list. It does what the list does, and tells a follower."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from pysearch.logic import Frontier, SortedFrontier
from pysearch.problem import Number, State
from pysearch.procedures.modern.frontiers import PriorityQueue, Queue, Stack
from pysearch.search.watch.lists import ListFollower
from pysearch.search.watch.recording import BACKWARD, FORWARD


class Watched:
    follower: ListFollower


class WatchedFrontier(Watched, Frontier):
    def __init__(self, nodes: Iterable[Any] = ()) -> None:
        super().__init__(nodes)
        self.follower.opened(self)

    def take(self, index: int = 0) -> Any:
        self.follower.take(index=index, source=self)
        return super().take(index)

    def to_back(self, nodes: list[Any]) -> Self:
        self._place(nodes, len(self))
        return super().to_back(nodes)

    def to_front(self, nodes: list[Any]) -> Self:
        self._place(nodes, 0)
        return super().to_front(nodes)

    def _place(self, nodes: list[Any], first: int) -> None:
        for position, node in enumerate(nodes, first):
            self.follower.enter(self.follower.node_for(node), position)
        self.follower.placing = False


class WatchedSortedFrontier(Watched, SortedFrontier):
    _started = False

    def take(self) -> Any:
        self.follower.take()
        return super().take()

    def merge(self, nodes: list[Any]) -> None:
        for entry in nodes:
            value, path = entry
            if self._started:
                node = self.follower.enter_sorted(path.head, self.sort_key(entry), merge_twins=True)
            else:
                node, self._started = self.follower.start(path.head), True
                self.follower.keys.append(self.sort_key(entry))
            # A problem may give several costs or estimates, so only the entry knows its own.
            if node and type(value) is tuple:
                node.f, node.g = value
            elif node:
                setattr(node, self.follower.recording.value or "g", value)
        super().merge(nodes)


class WatchedQueue(Watched, Queue):
    def __init__(self, states: Iterable[State]) -> None:
        super().__init__(states)
        steps = self.follower.recording.steps
        self.side = BACKWARD if steps and steps[-1].start else FORWARD  # the second of a pair
        for state in self:
            self.follower.start(state, self.side or None)

    def take(self) -> State:
        self.follower.take(self.side)
        return super().take()

    def add(self, state: State) -> None:
        self.follower.enter(self.follower.child(state), len(self))
        super().add(state)


class WatchedStack(Watched, Stack):
    def __init__(self, nodes: Iterable[Any]) -> None:
        super().__init__(nodes)
        self.follower.start(self[0][0])

    def take(self) -> Any:
        self.follower.take()
        return super().take()

    def to_front(self, nodes: list[Any]) -> None:
        for position, node in enumerate(nodes):
            self.follower.enter(self.follower.child(node[0]), position)
        super().to_front(nodes)


class WatchedPriorityQueue(Watched, PriorityQueue):
    def add(self, priority: Number, node: Any) -> None:
        state, parent, _ = node
        if parent is None:
            self.follower.start(state)
            self.follower.keys.append(priority)
        else:
            self.follower.enter_sorted(state, priority, merge_twins=False)
        super().add(priority, node)

    def drain(self) -> Iterator[Any]:
        for node in super().drain():
            self.follower.take()
            yield node


STAND_INS: dict[type, type[Watched]] = {
    Frontier: WatchedFrontier,
    SortedFrontier: WatchedSortedFrontier,
    Queue: WatchedQueue,
    Stack: WatchedStack,
    PriorityQueue: WatchedPriorityQueue,
}
