"""The open lists of the modern procedures. None of them compares states."""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush

from pysearch.logic import OpenList
from pysearch.problem import Number, State
from pysearch.procedures.modern.common import Node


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
    """Nodes, least priority first, and the newest first among equals.

    Nodes of equal priority share a bucket, and only the priorities go in a heap. Ties are common,
    so most nodes come and go with no work on the heap.
    """

    def __init__(self) -> None:
        self._priorities: list[Number] = []
        self._buckets: dict[Number, list[Node]] = {}

    def __iter__(self) -> Iterator[Node]:
        for priority in sorted(self._priorities):
            yield from reversed(self._buckets[priority])

    def add(self, priority: Number, node: Node) -> None:
        bucket = self._buckets.get(priority)
        if bucket is None:
            self._buckets[priority] = [node]
            heappush(self._priorities, priority)
        else:
            bucket.append(node)

    def drain(self) -> Iterator[Node]:
        """Take nodes until none is left. More may be added between one and the next."""
        priorities, buckets = self._priorities, self._buckets
        while priorities:
            bucket = buckets[priorities[0]]
            if len(bucket) == 1:
                del buckets[heappop(priorities)]
            yield bucket.pop()
