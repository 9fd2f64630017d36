"""From the events of one of our Python procedures to a `Recording` with its tree and open lists."""

from math import inf

from pysearch.catalog import Procedure
from pysearch.problem import Number, State
from pysearch.runs import events
from pysearch.runs.recorder import Recorder
from pysearch.runs.recording import Edit, Node, Turn
from pysearch.solution import Solution

KEPT_IN_ORDER = 12  # nodes at the front of a shuffled list; all of them would take quadratic room


def shows_nodes(procedure: Procedure, engine: str) -> bool:
    return engine == "python" and not procedure.is_users


def recorder_for(procedure: Procedure, engine: str | None, start: State, steps: float) -> Recorder:
    """One that keeps as much as can be seen of that search."""
    if shows_nodes(procedure, engine or procedure.engine):
        return TreeRecorder(procedure, steps)
    return Recorder(procedure, start, steps)


class TreeRecorder(Recorder):
    """A step is the turn of one node. A procedure may test the first node before it takes one."""

    def __init__(self, procedure: Procedure, max_steps: float = inf) -> None:
        super().__init__(procedure, None, max_steps)
        self.recording.has_tree = True
        self._nodes: dict[int | None, Node] = {}
        self._turns: dict[int | None, Turn] = {}  # the latest of each node
        self._lists: list[list[Node]] = [[], []]
        self._trees = 0
        self._bound: Number = None
        self._untaken = False  # the latest step has begun, and its node is not taken yet
        self._tests_early = bool(procedure.convention and procedure.convention.tests_early)
        self._successor_tested: State = None
        self._handlers |= {
            events.Round: self._round,
            events.Opened: self._opened,
            events.Taken: self._taken,
            events.Dropped: self._dropped,
            events.Rearranged: self._rearranged,
        }

    def _round(self, event: events.Round) -> None:
        self._bound = event.bound

    def _dropped(self, event: events.Dropped) -> None:
        self._step.discarded = event.reason

    def _rearranged(self, event: events.Rearranged) -> None:
        if event.backtracked and not self._untaken:
            self._begin_untaken(self._step.node)
        self._rearrange([self._nodes[number] for number in event.nodes])

    def _opened(self, event: events.Opened) -> None:
        parent, begins_tree = self._nodes.get(event.parent), event.parent is None and not event.side
        in_a_list = event.position is not None or self.recording.lists > 0
        has_own_step = begins_tree or not in_a_list
        self._check_length(has_own_step)
        self._trees += begins_tree
        node = self._child(parent, event.state, born=len(self.recording.steps) - (not has_own_step))
        self._nodes[event.node] = node
        node.side, node.action = event.side, event.action
        self._values.give(node, event.g, event.priority)
        if begins_tree:
            self._start(node)
        elif parent and in_a_list:
            self._step.added.append(node)
        if event.position is not None:
            self.recording.lists = max(self.recording.lists, node.side + 1)
            self._enter(node, event.position)

    def _child(self, parent: Node | None, state: State, born: int) -> Node:
        node = self._node(state, born)
        node.parent, node.tree = parent, parent.tree if parent else self._trees
        node.depth = (parent.depth or 0) + 1 if parent else 0
        return node

    def _start(self, root: Node) -> None:
        step = self._begin(root)
        step.start, step.bound, self._untaken = True, self._bound, False
        for nodes in self._lists:
            while nodes:
                self._leave(nodes[-1], len(nodes) - 1)

    def _taken(self, event: events.Taken) -> None:
        node = self._nodes[event.node]
        step = self._turns[event.node] = self._step if self._untaken else self._begin(node)
        step.node, self._untaken = node, False
        if self.recording.lists:
            self._leave(node, self._lists[node.side].index(node))

    def _tested(self, event: events.Tested) -> None:
        if self._is_generating():
            self._successor_tested = event.state
            return
        step = self._step
        if self.recording.lists and (step.start or step.expanded or step.tested):
            step = self._begin_untaken(self._lists[0][0])
        step.tested = step.node

    def _reached(self, event: events.Reached) -> None:
        if self._is_generating():  # The goal never gets into the open list.
            parent = self._step
            step = self._begin(parent.node)
            born = len(self.recording.steps) - 2
            step.node = step.tested = self._child(parent.node, self._successor_tested, born)
            parent.added.append(step.node)
        self._step.goal = True

    def _is_generating(self) -> bool:
        """Whether the state that is being tested is a successor just given, as in breadth_first."""
        return self._tests_early and self._step.expanded

    def _source(self, event: events.Expanded | events.Generated | events.Exhausted) -> object:
        return event.node

    def _turn_to_expand(self, event: events.Expanded | events.Generated) -> Turn:
        return self._turns[event.node]

    def _turn_of_answer(self, solution: Solution) -> Turn:
        """óptima_1 answers with a goal that it reached earlier, and bidirectional with no node."""
        step = self._step
        if step.goal and not step.answer and step.node.path() == solution.states:
            self._untaken = False
            return step
        goals = (step.tested for step in self.recording.steps if step.goal and step.tested)
        node = next((goal for goal in goals if goal.path() == solution.states), step.node)
        self._untaken = False
        return self._begin(node, may_cut=False)

    def _begin_untaken(self, node: Node) -> Turn:
        step = self._begin(node)
        self._untaken = True
        return step

    def _rearrange(self, wanted: list[Node]) -> None:
        """Edit the open list until it has these nodes, and the first few of them in their order."""
        nodes = self._lists[0]
        if nodes == wanted:
            return
        before, after = set(nodes), set(wanted)
        for position in reversed(range(len(nodes))):
            if nodes[position] not in after:
                self._leave(nodes[position], position)
        reordered = nodes != [node for node in wanted if node in before]
        for position, node in enumerate(wanted):
            if node not in before:
                self._enter(node, position)
        if reordered:
            self.recording.shuffled = True
            for position, node in enumerate(wanted[:KEPT_IN_ORDER]):
                if nodes[position] is not node:
                    self._leave(node, nodes.index(node))
                    self._enter(node, position)

    def _enter(self, node: Node, position: int) -> None:
        self._lists[node.side].insert(position, node)
        self._step.edits.append(Edit(node, position, True))

    def _leave(self, node: Node, position: int) -> None:
        del self._lists[node.side][position]
        self._step.edits.append(Edit(node, position, False))
