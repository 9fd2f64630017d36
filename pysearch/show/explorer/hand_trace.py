"""The table that exams ask for: step, current, successors, open, closed."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from pysearch.catalog import Procedure
from pysearch.messages import tables as say
from pysearch.runs import Run
from pysearch.runs.recording import Node, Recording, Turn
from pysearch.runs.tree_recorder import KEPT_IN_ORDER
from pysearch.show.distinct import number_writer
from pysearch.show.tables import Grid, Line
from pysearch.solution import text

MOST_IN_A_CELL = 30

_DISCARDS = {
    "closed": say.IS_CLOSED,
    "dearer": say.IS_DEARER,
    "on the path": say.IS_ON_ITS_PATH,
    "beyond the bound": say.IS_BEYOND,
}


def hand_trace(run: Run, recording: Recording, last: int, is_brief: bool = False) -> Grid:
    """The steps up to `last`. Each line has the lists as that step left them.

    A brief one, for a narrow column, has no closed list, no sums and no parents.
    """
    with_closed = not is_brief and recording.has_tree and run.procedure.closed
    lists = ([say.PATH], [say.OPEN], [say.OPEN_FORWARDS, say.OPEN_BACKWARDS])
    others = [say.SUCCESSORS, *lists[recording.lists], *[say.CLOSED] * with_closed]
    if not recording.has_tree:
        others = [say.DID, say.SUCCESSORS]
    headings = [say.STEP, say.CURRENT, *others]
    columns = {heading(): "number" if heading is say.STEP else "code" for heading in headings}
    cells, lines = Cells(recording, run.procedure, last, is_brief), []
    for index, (step, open_lists) in enumerate(islice(recording.open_lists(), last + 1)):
        current = cells.current(step)
        kind = "marked" if step.answer else "faint" * bool(step.discarded)
        if run.end == "error" and step is recording.steps[-1]:
            current, kind = say.IS_BROKEN(node=current), "bad"
        ends_here = index == last and step.answer > 0
        rest = cells.rest(step, open_lists, ends_here)
        closed = ["" if ends_here else cells.closed(step)] if with_closed else []
        lines.append(Line([str(index), current, *rest, *closed], kind))
    notes = cells.notes(recording.steps[: last + 1])
    return Grid("", columns, lines, notes, [heading.english for heading in headings])


def closes(step: Turn, procedure: Procedure) -> bool:
    """The operators course closes a node when it takes it, and the others when they expand it."""
    return step.expanded or (procedure.counts and not step.start)


class Cells:
    """Writes the cells of one recording, a step at a time."""

    def __init__(
        self, recording: Recording, procedure: Procedure, last: int, is_brief: bool
    ) -> None:
        self._is_brief, self._has_sums = is_brief, recording.value == "f" and not is_brief
        self._recording, self._procedure = recording, procedure
        self._most_open = KEPT_IN_ORDER if recording.shuffled else MOST_IN_A_CELL
        nodes = [node for node in recording.nodes if node.born <= last]
        self._names = {node: text(node.state) for node in nodes}
        self._number = number_writer(value for n in nodes for value in (n.g, n.h, n.f))
        self._weight = procedure.convention.weight if procedure.convention else 1
        self._waiting: Counter[str] = Counter()  # how many open nodes each state has
        self._closed: dict[str, None] = {}

    def current(self, step: Turn) -> str:
        if step.start:
            bound = self._number(step.bound)
            return say.START_WITHIN(bound=bound) if bound else say.START()
        node = self._label(step.node, self._worked_out(step.node))
        if step.tested and step.tested is not step.node:
            return say.TESTED_ANOTHER(node=node, tested=self._names[step.tested])
        if step.answer or step.goal:
            return (say.IS_ANSWER if step.answer else say.IS_GOAL)(node=node)
        return _DISCARDS[step.discarded](node=node) if step.discarded else node

    def rest(self, step: Turn, open_lists: list[list[Node]], ends_here: bool) -> list[str]:
        """The successors, and the open lists or the path; with no tree, what was asked."""
        if not open_lists:
            given = "" if ends_here else _given(step)
            has_tree = self._recording.has_tree
            return [given, self._path(step.node)] if has_tree else [_deeds(step, ends_here), given]
        if ends_here:
            return [""] * (1 + len(open_lists))
        for node, _, enters in step.edits:
            self._waiting[self._names[node]] += 1 if enters else -1
        added = (self._label(node, self._worked_out(node), is_new=True) for node in step.added)
        return [_listed(added, len(step.added)), *map(self._open, open_lists)]

    def closed(self, step: Turn) -> str:
        """The states closed since the latest start, in that order."""
        if step.start:
            self._closed.clear()
        elif closes(step, self._procedure):
            self._closed[self._names[step.node]] = None
        return _latest(reversed(self._closed), len(self._closed))

    def notes(self, shown: list[Turn]) -> list[str]:
        value, notes = self._recording.value, []
        if self._has_sums:
            notes.append(say.IN_BRACKETS_AS_A_SUM(sum=self._sum("g", "h", " + ")))
        elif value:
            notes.append(say.IN_BRACKETS(value=value))
        if not self._recording.lists and any(step.partial for step in shown):
            notes.append(say.PARTIAL())
        return notes

    def _open(self, nodes: list[Node]) -> str:
        labels = (self._label(node, self._value(node)) for node in nodes)
        return _listed(labels, len(nodes), self._most_open)

    def _label(self, node: Node, value: str, is_new: bool = False) -> str:
        """A node that shares the open list with another of its state is told by its parent."""
        state = self._names[node]
        if node.parent and not (is_new or self._is_brief) and self._waiting[state] > 1:
            parent = self._names[node.parent]
            if value:
                return say.VALUED_TWIN(state=state, value=value, parent=parent)
            return say.TWIN(state=state, parent=parent)
        return f"{state}({value})" if value else state

    def _value(self, node: Node) -> str:
        name = self._recording.value
        return self._number(getattr(node, name)) if name else ""

    def _worked_out(self, node: Node) -> str:
        """f as the sum that it is, where both its parts are known."""
        g, h, f = node.g, node.h, node.f
        if not self._has_sums or None in (g, h, f) or g + self._weight * h != f:
            return self._value(node)
        return f"{self._sum(self._number(g), self._number(h), '+')}={self._number(f)}"

    def _sum(self, g: str, h: str, plus: str) -> str:
        return f"{g}{plus}{h}" if self._weight == 1 else f"{g}{plus}{self._weight}·{h}"

    def _path(self, node: Node) -> str:
        return _latest((self._names[each] for each in node.ancestry()), (node.depth or 0) + 1)


def _given(step: Turn) -> str:
    given = _listed(map(text, step.successors), len(step.successors))
    return ", ".join(filter(None, [given, "..." * step.partial]))


def _deeds(step: Turn, ends_here: bool) -> str:
    expanded = say.EXPANDED_BACKWARDS() if step.backwards else say.EXPANDED()
    deeds = [say.TESTED()] * bool(step.tested) + [expanded] * (step.expanded and not ends_here)
    return ", ".join(deeds)


def _listed(labels: Iterable[str], count: int, most: int = MOST_IN_A_CELL) -> str:
    items = ", ".join(islice(labels, most))
    return say.AND_MORE(items=items, more=count - most) if count > most else items


def _latest(newest_first: Iterable[str], count: int) -> str:
    items = ", ".join(reversed([*islice(newest_first, MOST_IN_A_CELL)]))
    hidden = count - MOST_IN_A_CELL
    return say.EARLIER(earlier=hidden, items=items) if hidden > 0 else items
