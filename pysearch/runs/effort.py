"""How long a search's open list gets and how deep it goes, found without a `Recording`."""

from pysearch.catalog import Procedure
from pysearch.runs import events


class Effort:
    """A listener for the detail "nodes". `depth` is that of the deepest node tested or expanded."""

    def __init__(self, procedure: Procedure) -> None:
        self.most_open = self.depth = 0
        self._tests_early = bool(procedure.convention and procedure.convention.tests_early)
        self._depths: list[int] = []  # of each node, by its number
        self._open: list[int] = []
        self._taken: int | None = None  # the node whose turn it is
        self._is_expanded = False  # that node

    def __call__(self, event: events.Event) -> None:
        if type(event) is events.Opened:
            self._opened(event)
        elif type(event) is events.Taken:
            self._taken, self._is_expanded = event.node, False
            if self._open:
                self.most_open = max(self.most_open, len(self._open))
                self._open.remove(event.node)
        elif type(event) is events.Tested:
            self._tested()
        elif type(event) is events.Expanded and event.node is not None:
            self._is_expanded = True
            self.depth = max(self.depth, self._depths[event.node])
        elif type(event) is events.Rearranged:
            self._open = list(event.nodes)
        elif type(event) is events.Reached and self._is_generating() and self._taken is not None:
            self.depth = max(self.depth, self._depths[self._taken] + 1)

    def _opened(self, event: events.Opened) -> None:
        self._depths.append(0 if event.parent is None else self._depths[event.parent] + 1)
        if event.parent is None and not event.side:
            self._open, self._taken, self._is_expanded = [], None, False
        if event.position is not None:
            self._open.insert(event.position, event.node)

    def _tested(self) -> None:
        """A procedure may test the first open node before it takes one."""
        if self._is_generating():
            return
        node = self._taken
        if node is None or self._is_expanded:
            node, self.most_open = self._open[0], max(self.most_open, len(self._open))
        self.depth = max(self.depth, self._depths[node])

    def _is_generating(self) -> bool:
        """Whether a goal test is of a successor just given, as in breadth_first."""
        return self._tests_early and self._is_expanded
