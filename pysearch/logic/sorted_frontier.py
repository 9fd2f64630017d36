"""An open list in the order of `sort/2`."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from pysearch.logic.frontier import CourseFrontier, Node
from pysearch.logic.path import Path
from pysearch.problem import Number, State
from pysearch.terms import order_key

Entry = tuple[bytes, Path, Node]  # a node, after the two things that order it
Bucket = tuple[list[Node], list[Entry]]  # the nodes not yet sorted, and a heap of the others


class SortedFrontier(CourseFrontier):
    """`Value-Path` nodes, as if sorted after each change: standard order, identical nodes merged.

    A value is a number, or a pair such as `(f, g)` for `F/G`. Nodes with the same number, or
    the same f, share a bucket. Most nodes are never taken, so a bucket is sorted only in its turn.
    """

    def __init__(self, nodes: Iterable[Node] = ()) -> None:
        self._numbers: list[Number] = []  # a heap of the buckets' numbers
        self._buckets: dict[Number, Bucket] = {}
        self.merge(list(nodes))

    def __bool__(self) -> bool:
        return bool(self._numbers)

    def __iter__(self) -> Iterator[Node]:
        previous = None
        for entry in sorted(map(self.sort_key, self._stored())):
            if previous is None or previous < entry:
                yield entry[-1]
            previous = entry

    @staticmethod
    def state_of(node: Node) -> State:
        return node[1].head

    @staticmethod
    def sort_key(node: Node) -> Entry:
        """What orders a node. The path is compared only where value and head are both equal."""
        value, path = node
        return order_key(value) + path.head_key(), path, node

    def merge(self, nodes: list[Node]) -> None:
        """`append(Open, Nodes, All), sort(All, Next)`."""
        for node in nodes:
            value = node[0]
            number = value[0] if type(value) is tuple else value
            if bucket := self._buckets.get(number):
                bucket[0].append(node)
            else:
                self._buckets[number] = [node], []
                heappush(self._numbers, number)
        if self._states is not None:
            self._states.extend(map(self.state_of, nodes))

    def take(self) -> Node:
        """`[Node|Rest]`: remove the least node, and return it."""
        unsorted, heap = self._buckets[self._numbers[0]]
        while unsorted:
            heappush(heap, self.sort_key(unsorted.pop()))
        least, copies = heappop(heap), 1
        while heap and not least < heap[0]:  # sort/2 would have removed these duplicates
            heappop(heap)
            copies += 1
        if not heap:
            del self._buckets[heappop(self._numbers)]
        if self._states is not None:
            for _ in range(copies):
                self._states.remove(least[1].head)
        return least[-1]

    def _stored(self) -> Iterator[Node]:
        for unsorted, heap in self._buckets.values():
            yield from unsorted
            yield from (entry[-1] for entry in heap)
