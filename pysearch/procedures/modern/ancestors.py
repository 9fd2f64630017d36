"""The cycle check of a depth-first search, in constant time."""

from pysearch.problem import State
from pysearch.procedures.modern.common import Node


class Ancestors(dict[State, Node]):
    """The states on the path that the search is following, each with its node, oldest first."""

    def add(self, node: Node) -> None:
        """Go one step deeper."""
        self[node[0]] = node

    def back_to(self, parent: Node | None) -> None:
        """Forget the nodes below `parent`, as Prolog does when it backtracks."""
        while self and next(reversed(self.values())) is not parent:
            self.popitem()
