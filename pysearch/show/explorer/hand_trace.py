"""The table that exams ask for: step, current, successors, open."""

from collections.abc import Iterable, Iterator
from itertools import islice

from pysearch.search.watch import Node, Recording, Step
from pysearch.search.watch.lists import KEPT_IN_ORDER
from pysearch.show.tables import Grid, Line, number
from pysearch.solution import text

MOST_IN_A_CELL = 30


def hand_trace(title: str, recording: Recording, last: int) -> Grid:
    """The steps up to `last`. Each line has the open list as that step left it."""
    lists = (["path"], ["open"], ["open forwards", "open backwards"])[recording.lists]
    columns = {"step": "number", **dict.fromkeys(["current", "successors", *lists], "code")}
    cells = Cells(recording)
    lines = [
        Line(
            [str(index), cells.current(step), *cells.lists(step, open_lists, index == last)],
            "marked" if step.answer else "faint" if step.discarded else "",
        )
        for index, (step, open_lists) in enumerate(islice(recording.open_lists(), last + 1))
    ]
    notes = [f"In brackets: {recording.value}."] if recording.value else []
    return Grid(title, columns, lines, notes)


class Cells:
    """Writes the cells of one recording, and each node's label only once."""

    def __init__(self, recording: Recording) -> None:
        self.value = recording.value
        self.most_open = KEPT_IN_ORDER if recording.shuffled else MOST_IN_A_CELL
        self.labels: dict[Node, str] = {}

    def label(self, node: Node) -> str:
        if node not in self.labels:
            value = number(getattr(node, self.value)) if self.value else ""
            self.labels[node] = text(node.state) + (f"({value})" if value else "")
        return self.labels[node]

    def current(self, step: Step) -> str:
        if step.start:
            return "(start)"
        written = self.label(step.node)
        if step.tested and step.tested is not step.node:
            return f"{written} (tested {text(step.tested.state)})"
        if step.answer or step.goal:
            return f"{written} {'answer' if step.answer else 'goal'}"
        return f"{written} discarded" if step.discarded else written

    def lists(self, step: Step, open_lists: list[list[Node]], final: bool) -> list[str]:
        """The successors, then the open lists or, where there is none, the path."""
        if final and step.answer:
            return ["", *([""] * len(open_lists) or [self.path(step.node)])]
        if not open_lists:
            return [_listed(map(text, step.successors), len(step.successors)), self.path(step.node)]
        return [
            _listed(map(self.label, step.added), len(step.added)),
            *(_listed(map(self.label, nodes), len(nodes), self.most_open) for nodes in open_lists),
        ]

    def path(self, node: Node) -> str:
        newest = [text(each.state) for each in islice(_ancestry(node), MOST_IN_A_CELL)]
        hidden = node.depth + 1 - len(newest)
        return (f"{hidden:,} earlier, " if hidden else "") + ", ".join(reversed(newest))


def _listed(labels: Iterable[str], count: int, most: int = MOST_IN_A_CELL) -> str:
    more = f" and {count - most:,} more" if count > most else ""
    return ", ".join(islice(labels, most)) + more


def _ancestry(node: Node | None) -> Iterator[Node]:
    while node:
        yield node
        node = node.parent
