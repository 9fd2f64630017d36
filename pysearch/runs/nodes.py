"""Events about nodes, from stand-ins for the places where our procedures keep them.

Each stand-in does what its base class does, and tells the watcher. In all our procedures, the
nodes that are opened after one is taken are its children.
"""

from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count, cycle
from typing import Any, Self

from pysearch.logic import NIL, Frontier, Path, SortedFrontier
from pysearch.logic.control import ChoicePoints
from pysearch.logic.watching import Reason
from pysearch.problem import Number, State
from pysearch.procedures.modern.frontiers import PriorityQueue, Queue, Stack
from pysearch.runs import events
from pysearch.terms import order_key


class NodeWatcher:
    """`current` is the node whose turn it is."""

    def __init__(self, emit: events.Listener, two_way: bool = False) -> None:
        self.emit = emit
        self.sides = cycle((0, 1) if two_way else (0,))
        self.current: int | None = None
        self.has_list = False
        self.calling: _ChoicePoints | None = None  # has made a call whose state is not known yet
        self.frontier: Frontier | None = None  # the one that the events so far describe
        self.placing = False  # a node was taken from it, and its children are not placed yet
        self.known: dict[int, tuple[int, object]] = {}  # a Frontier's nodes, kept alive, by id
        self._numbers = count()
        self._stand_ins: dict[type, type] = {}

    def stand_in(self, kind: type) -> type:
        if kind is ChoicePoints and self.has_list:
            return kind
        self.has_list = kind is not ChoicePoints
        if kind not in self._stand_ins:
            self._stand_ins[kind] = type(kind.__name__, (_STAND_INS[kind],), {"watcher": self})
        return self._stand_ins[kind]

    def began_round(self, bound: Number) -> None:
        self.emit(events.Round(bound))

    def dropped(self, reason: Reason) -> None:
        self.emit(events.Dropped(reason))

    def open(self, state: State, is_root: bool = False, **details: Any) -> int:
        node = next(self._numbers)
        self.emit(events.Opened(node, None if is_root else self.current, state, **details))
        return node

    def take(self, node: int) -> None:
        self.current = node
        self.emit(events.Taken(node))

    def at_goal_test(self, state: State) -> int | None:
        """A recursive procedure begins each call by testing its state."""
        if self.calling is not None:
            calls, self.calling = self.calling.nodes, None
            self.current = calls[-1] if calls else None
            calls.append(self.open(state, is_root=not calls))
            self.take(calls[-1])
        return self.current


class _StandIn:
    watcher: NodeWatcher


class _ChoicePoints(_StandIn, ChoicePoints):
    def __init__(self, calls: Iterable[Any]) -> None:
        super().__init__(calls)
        self.nodes: list[int] = []
        self.watcher.calling = self

    def append(self, call: Any) -> None:
        super().append(call)
        self.watcher.calling = self

    def pop(self, *index: Any) -> Any:
        self.nodes.pop()
        return super().pop()


class _Frontier(_StandIn, Frontier):
    """A new one is a fresh start, the last one in another order, or a copy to backtrack to."""

    def __init__(self, nodes: Iterable[Any] = ()) -> None:
        super().__init__(nodes)
        watcher = self.watcher
        if len(self) == 1 and _is_root(self.first) and _key(self.first) not in watcher.known:
            watcher.known.clear()
            self._number(self.first, is_root=True, position=0)
            watcher.frontier, watcher.placing = self, False
        elif watcher.placing:
            self._show(backtracked=False)

    def take(self, index: int = 0) -> Any:
        if self.watcher.frontier is not self:
            self._show(backtracked=True)
        self.watcher.take(self._number(self[index]))
        self.watcher.placing = True
        return super().take(index)

    def to_back(self, nodes: list[Any]) -> Self:
        self._place(nodes, len(self))
        return super().to_back(nodes)

    def to_front(self, nodes: list[Any]) -> Self:
        self._place(nodes, 0)
        return super().to_front(nodes)

    def _place(self, nodes: list[Any], first: int) -> None:
        for position, node in enumerate(nodes, first):
            self._number(node, position=position)
        self.watcher.placing = False

    def _show(self, backtracked: bool) -> None:
        self.watcher.emit(events.Rearranged(tuple(map(self._number, self)), backtracked))
        self.watcher.frontier, self.watcher.placing = self, False

    def _number(self, node: Any, **details: Any) -> int:
        """A node is a path, or a state with its actions. One that is new is opened."""
        known = self.watcher.known
        if _key(node) not in known:
            action = None if type(node) is Path or _is_root(node) else node[1].head
            number = self.watcher.open(self.state_of(node), action=action, **details)
            known[_key(node)] = number, node
        return known[_key(node)][0]


def _key(node: Any) -> int:
    """A shuffle may rebuild a node, but never its list of actions."""
    return id(node if type(node) is Path or _is_root(node) else node[1])


def _is_root(node: Any) -> bool:
    return (node.tail if type(node) is Path else node[1]) is NIL


class _Sorted(_StandIn):
    """Keeps the keys and numbers of the waiting nodes in order, which a heap does not."""

    def __init__(self, *nodes: Any) -> None:
        self.keys: list[Any] = []
        self.numbers: list[int] = []
        super().__init__(*nodes)

    def _enter(self, key: Any, position: int, state: State, **details: Any) -> None:
        self.keys.insert(position, key)
        self.numbers.insert(position, self.watcher.open(state, position=position, **details))

    def _leave(self) -> None:
        del self.keys[0]
        self.watcher.take(self.numbers.pop(0))


class _SortedFrontier(_Sorted, SortedFrontier):
    def take(self) -> Any:
        self._leave()
        return super().take()

    def merge(self, nodes: list[Any]) -> None:
        for value, path in nodes:
            key = self.sort_key((value, path))
            position = bisect_left(self.keys, key)
            if position == len(self.keys) or key < self.keys[position]:  # Twins are merged.
                priority, g = value if type(value) is tuple else (value, None)
                is_root = path.tail is NIL
                self._enter(key, position, path.head, is_root=is_root, priority=priority, g=g)
        super().merge(nodes)


class _PriorityQueue(_Sorted, PriorityQueue):
    def add(self, priority: Number, node: Any) -> None:
        state, parent, g = node
        key = (priority, order_key(state)) if self.by_state else priority
        position = (bisect_left if self.newest_first else bisect_right)(self.keys, key)
        self._enter(key, position, state, is_root=parent is None, priority=priority, g=g)
        super().add(priority, node)

    def drain(self) -> Iterator[Any]:
        for node in super().drain():
            self._leave()
            yield node


class _Queue(_StandIn, Queue):
    """A two-way search makes its forward queue, and then its backward one."""

    def __init__(self, states: Iterable[State]) -> None:
        super().__init__(states)
        self.side = next(self.watcher.sides)
        self.numbers = deque(
            self.watcher.open(state, is_root=True, side=self.side, position=position)
            for position, state in enumerate(self)
        )

    def take(self) -> State:
        self.watcher.take(self.numbers.popleft())
        return super().take()

    def add(self, state: State) -> None:
        self.numbers.append(self.watcher.open(state, side=self.side, position=len(self)))
        super().add(state)


class _Stack(_StandIn, Stack):
    def __init__(self, nodes: Iterable[Any]) -> None:
        super().__init__()
        self.numbers: deque[int] = deque()
        self.to_front(list(nodes))

    def take(self) -> Any:
        self.watcher.take(self.numbers.popleft())
        return super().take()

    def to_front(self, nodes: list[Any]) -> None:
        numbers = [
            self.watcher.open(state, is_root=parent is None, position=position, g=g)
            for position, (state, parent, g) in enumerate(nodes)
        ]
        self.numbers.extendleft(reversed(numbers))
        super().to_front(nodes)


_STAND_INS: dict[type, type[_StandIn]] = {
    ChoicePoints: _ChoicePoints,
    Frontier: _Frontier,
    SortedFrontier: _SortedFrontier,
    Queue: _Queue,
    Stack: _Stack,
    PriorityQueue: _PriorityQueue,
}
