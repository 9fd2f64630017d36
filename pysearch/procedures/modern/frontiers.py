"""The open lists of the modern procedures."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any

from pysearch.logic import OpenList
from pysearch.problem import Number, State
from pysearch.procedures.modern.common import Node
from pysearch.procedures.modern.convention import Ties
from pysearch.terms import order_key


class Queue(OpenList, deque[State]):
    """States, first in, first out."""

    add = deque.append
    take = deque.popleft

    @staticmethod
    def state_of(node: State) -> State:
        return node


class Stack(OpenList, deque[Node]):
    """Nodes, last in, first out."""

    take = deque.popleft

    def to_front(self, nodes: list[Node]) -> None:
        self.extendleft(reversed(nodes))


class PriorityQueue(OpenList):
    """Nodes, least priority first. `ties` says which goes first among equals.

    Nodes of equal priority share a bucket, and only the priorities go in a heap. Ties are common,
    so most nodes come and go with no work on the heap.
    """

    def __init__(self, ties: Ties) -> None:
        self.newest_first, self.by_state = ties == "lifo", ties == "alphabetical"
        self._priorities: list[Any] = []
        self._buckets: dict[Any, Any] = {}  # each a stack, or else a queue

    def __iter__(self) -> Iterator[Node]:
        for priority in sorted(self._priorities):
            bucket = self._buckets[priority]
            yield from reversed(bucket) if self.newest_first else bucket

    def add(self, priority: Number, node: Node) -> None:
        if self.by_state:
            priority = priority, order_key(node[0])
        bucket = self._buckets.get(priority)
        if bucket is None:
            self._buckets[priority] = [node] if self.newest_first else deque([node])
            heappush(self._priorities, priority)
        else:
            bucket.append(node)

    def drain(self) -> Iterator[Node]:
        """Take nodes until none is left. More may be added between one and the next."""
        priorities, buckets, newest_first = self._priorities, self._buckets, self.newest_first
        while priorities:
            bucket = buckets[priorities[0]]
            if len(bucket) == 1:
                del buckets[heappop(priorities)]
            yield bucket.pop() if newest_first else bucket.popleft()
