"""Open lists."""

from collections import deque
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, Self

from pysearch.logic.bag import TermBag
from pysearch.logic.path import Path
from pysearch.logic.watching import Watchable
from pysearch.problem import State

Node = Any


class OpenList(Watchable):
    """The base of every open list. Iteration gives the nodes in the order that `take` would."""

    @staticmethod
    def state_of(node: Node) -> State:
        """The state of a node: the head of a path, or the first field of anything else."""
        return node.head if type(node) is Path else node[0]


class CourseFrontier(OpenList):
    """An open list that can say whether a state is open. The first `has` builds an index."""

    _states: TermBag | None = None

    def has(self, state: State) -> bool:
        """Whether some open node is at this state."""
        if self._states is None:
            self._states = TermBag(map(self.state_of, self._stored()))
        return state in self._states

    def _stored(self) -> Iterable[Node]:
        raise NotImplementedError


class Frontier(CourseFrontier, deque[Node]):
    """A list of open nodes that grows at either end."""

    first: Node = property(itemgetter(0))  # `[Node|_]`: the first node, which stays

    def take(self, index: int = 0) -> Node:
        """`[Node|Rest]`: remove the first node, or the one at `index`, and return it."""
        node = self[index]
        del self[index]
        if self._states is not None:
            self._states.remove(self.state_of(node))
        return node

    def to_back(self, nodes: list[Node]) -> Self:
        """`append(Open, Nodes, Next)`."""
        self.extend(nodes)
        if self._states is not None:
            self._states.extend(map(self.state_of, nodes))
        return self

    def to_front(self, nodes: list[Node]) -> Self:
        """`append(Nodes, Open, Next)`."""
        self.extendleft(nodes[::-1])
        if self._states is not None:
            self._states.extend(map(self.state_of, nodes))
        return self

    def select(self, path: Path) -> Iterator["Frontier"]:
        """`select/3`: a copy without that path, once for each place at which it stands."""
        for index, other in enumerate(self):
            if other is path or (other.head == path.head and other.identical(path)):
                rest = Frontier(self)
                rest.take(index)
                yield rest

    def _stored(self) -> Iterable[Node]:
        return self
