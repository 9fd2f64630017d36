"""A list with a quick `delete/3`."""

from collections import defaultdict
from collections.abc import Iterable

from pysearch.logic.path import Path
from pysearch.problem import State
from pysearch.terms import identical

PlanNode = tuple[State, Path]  # State:Actions


class NodeList(list[PlanNode]):
    """`State:Actions` nodes. To find the copies of one, it looks only at those of its state."""

    def __init__(self, nodes: Iterable[PlanNode]) -> None:
        super().__init__(nodes)
        self._by_state: dict[State, list[PlanNode]] = defaultdict(list)
        for node in self:
            self._by_state[node[0]].append(node)

    def delete_at(self, index: int) -> PlanNode:
        """`nth0(Index, List, Node), delete(List, Node, Rest)`: every copy of the node goes."""
        node = state, actions = self.pop(index)
        for other in self._by_state[state]:
            if other is not node and other[1].identical(actions) and identical(other[0], state):
                self[:] = [kept for kept in self if kept is not other]
        return node
