"""The table that exams ask for: step, current, successors, open."""

from collections.abc import Iterable
from itertools import islice

from pysearch.messages import tables as say
from pysearch.runs.recording import Node, Recording, Turn
from pysearch.runs.tree_recorder import KEPT_IN_ORDER
from pysearch.show.tables import Grid, Line
from pysearch.solution import number, text

MOST_IN_A_CELL = 30


def hand_trace(title: str, recording: Recording, last: int, is_broken: bool) -> Grid:
    """The steps up to `last`. Each line has the open list as that step left it."""
    lists = ([say.PATH()], [say.OPEN()], [say.OPEN_FORWARDS(), say.OPEN_BACKWARDS()])
    headings = [say.SUCCESSORS(), *lists[recording.lists]]
    if not recording.has_tree:
        headings = [say.DID(), say.SUCCESSORS()]
    columns = {say.STEP(): "number", **dict.fromkeys([say.CURRENT(), *headings], "code")}
    cells, lines = Cells(recording), []
    for index, (step, open_lists) in enumerate(islice(recording.open_lists(), last + 1)):
        current, kind = (
            cells.current(step),
            "marked" if step.answer else "faint" * bool(step.discarded),
        )
        if is_broken and step is recording.steps[-1]:
            current, kind = say.IS_BROKEN(node=current), "bad"
        lines.append(
            Line([str(index), current, *cells.rest(step, open_lists, index == last)], kind)
        )
    return Grid(title, columns, lines, _notes(recording, recording.steps[: last + 1]))


def _notes(recording: Recording, shown: list[Turn]) -> list[str]:
    notes = [say.IN_BRACKETS(value=recording.value)] if recording.value else []
    if not recording.lists and any(step.partial for step in shown):
        notes.append(say.PARTIAL())
    if not recording.has_tree:
        numbers = [step.answer for step in shown if step.answer]
        notes += [say.ANSWER(number=n, answer=recording.answers[n - 1]) for n in numbers]
        notes.append(say.NOT_OBSERVED())
    return notes


class Cells:
    """Writes the cells of one recording, and each node's label only once."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.most_open = KEPT_IN_ORDER if recording.shuffled else MOST_IN_A_CELL
        self.labels: dict[Node, str] = {}

    def label(self, node: Node) -> str:
        if node not in self.labels:
            value = number(getattr(node, self.recording.value)) if self.recording.value else ""
            self.labels[node] = text(node.state) + (f"({value})" if value else "")
        return self.labels[node]

    def current(self, step: Turn) -> str:
        if step.start:
            return say.START() if step.bound is None else say.START_WITHIN(bound=number(step.bound))
        node = self.label(step.node)
        if step.tested and step.tested is not step.node:
            return say.TESTED_ANOTHER(node=node, tested=text(step.tested.state))
        if step.answer or step.goal:
            return (say.IS_ANSWER if step.answer else say.IS_GOAL)(node=node)
        return say.IS_DISCARDED(node=node) if step.discarded else node

    def rest(self, step: Turn, open_lists: list[list[Node]], final: bool) -> list[str]:
        """The successors, and the open lists or the path; with no tree, what was asked."""
        ends_here = final and step.answer
        given = "" if ends_here else _listed(map(text, step.successors), len(step.successors))
        if step.partial and not ends_here:
            given = f"{given}, ..." if given else "..."
        if not self.recording.has_tree:
            expanded = say.EXPANDED_BACKWARDS() if step.backwards else say.EXPANDED()
            deeds = [say.TESTED()] * bool(step.tested) + [expanded] * (
                step.expanded and not ends_here
            )
            return [", ".join(deeds), given]
        if not open_lists:
            return [given, self.path(step.node)]
        if ends_here:
            return [""] * (1 + len(open_lists))
        return [
            _listed(map(self.label, step.added), len(step.added)),
            *(_listed(map(self.label, nodes), len(nodes), self.most_open) for nodes in open_lists),
        ]

    def path(self, node: Node) -> str:
        newest = [text(each.state) for each in islice(node.ancestry(), MOST_IN_A_CELL)]
        hidden, items = (node.depth or 0) + 1 - len(newest), ", ".join(reversed(newest))
        return say.EARLIER(earlier=hidden, items=items) if hidden else items


def _listed(labels: Iterable[str], count: int, most: int = MOST_IN_A_CELL) -> str:
    items = ", ".join(islice(labels, most))
    return say.AND_MORE(items=items, more=count - most) if count > most else items
