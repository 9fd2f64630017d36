"""From events to a `Recording`."""

from collections.abc import Callable
from math import inf
from typing import Any

from pysearch.catalog import Procedure
from pysearch.errors import LimitReached
from pysearch.messages import limits as say
from pysearch.problem import State
from pysearch.runs import events
from pysearch.runs.recording import Node, Recording, Turn
from pysearch.runs.values import NodeValues
from pysearch.solution import Solution, text

SUCCESSORS_PER_STEP = 40  # on average; beyond that, a recording is cut early


class Recorder:
    """A listener. It keeps what any search shows: the states that it tested and expanded."""

    def __init__(self, procedure: Procedure, start: State, max_steps: float = inf) -> None:
        self.recording = Recording()
        self.max_steps = self._most_steps = max_steps
        self.steps_after_an_answer = inf  # in which to find another
        self._values = NodeValues(procedure, self.recording)
        self._start_state = start
        self._successors = 0
        self._expansions: dict[object, Turn] = {}
        self._step: Turn  # the latest
        self._handlers: dict[type, Callable[[Any], None]] = {
            events.Tested: self._tested,
            events.Reached: self._reached,
            events.Expanded: self._expanded,
            events.Generated: self._generated,
            events.Exhausted: self._exhausted,
            events.Priced: self._values.note,
            events.Estimated: self._values.note,
            events.Broke: self._broke,
            events.Answered: self._answered,
            events.Ended: self._ended,
        }

    def __call__(self, event: events.Event) -> None:
        self._handlers[type(event)](event)

    def _expanded(self, event: events.Expanded) -> None:
        step = self._expansions[self._source(event)] = self._turn_to_expand(event)
        step.expanded, step.partial, step.backwards = True, True, event.backwards

    def _exhausted(self, event: events.Exhausted) -> None:
        self._expansions[self._source(event)].partial = False

    def _broke(self, event: events.Broke) -> None:
        self.recording.broke_at = (event.state,)

    def _answered(self, event: events.Answered) -> None:
        self.recording.answers.append(event.solution)
        self._turn_of_answer(event.solution).answer = len(self.recording.answers)
        soon = len(self.recording.steps) + self.steps_after_an_answer
        self.max_steps = min(self._most_steps, soon)

    def _ended(self, event: events.Ended) -> None:
        recording, how = self.recording, event.how
        if how != "error":  # The search got over any error that there was.
            recording.broke_at = ()
        if recording.steps and how in ("error", "limit"):
            step = self._step
            is_midway = not (step.tested or step.expanded) or (step.partial and recording.lists > 0)
            recording.is_unfinished = how == "error" or (is_midway and not step.discarded)
        self._values.fill_in()

    def _source(self, event: events.Expanded | events.Generated | events.Exhausted) -> object:
        """What tells one expansion from another."""
        return text(event.state)

    def _tested(self, event: events.Tested) -> None:
        step = self._visit(event.state)
        step.tested = step.node

    def _reached(self, event: events.Reached) -> None:
        self._step.goal = True

    def _turn_to_expand(self, event: events.Expanded | events.Generated) -> Turn:
        steps = self.recording.steps
        just_tested = steps and not self._step.expanded and not self._step.start
        if just_tested and text(self._step.node.state) == text(event.state):
            return self._step
        return self._visit(event.state)

    def _generated(self, event: events.Generated) -> None:
        self._successors += 1
        if self._successors > SUCCESSORS_PER_STEP * max(self.max_steps, 1000):
            raise LimitReached(say.TOO_MANY_SUCCESSORS(self._successors - 1))
        if (step := self._expansions.get(self._source(event))) is None:
            # A search that applies operators one by one never asks for a state's moves as such.
            step = self._expansions[self._source(event)] = self._turn_to_expand(event)
            step.expanded = step.partial = True
        step.successors.append(event.successor)
        if step is not self._step:  # The search has backtracked to ask for it.
            step.late = step.late or []
            step.late.append(len(self.recording.steps))

    def _turn_of_answer(self, solution: Solution) -> Turn:
        """The step that tested its last state, if that is the latest. Otherwise it has its own."""
        last = solution.states[-1] if solution.states else solution.answer
        if self.recording.steps:
            step = self._step
            if step.tested and not step.answer and text(step.node.state) == text(last):
                return step
        return self._visit(last, may_cut=False)

    def _visit(self, state: State, may_cut: bool = True) -> Turn:
        if not self.recording.steps:
            self._begin(self._node(self._start_state)).start = True
        self._check_length(may_cut)
        return self._begin(self._node(state, born=len(self.recording.steps)), may_cut)

    def _node(self, state: State, born: int = 0) -> Node:
        self.recording.nodes.append(Node(len(self.recording.nodes), state, born))
        return self.recording.nodes[-1]

    def _begin(self, node: Node, may_cut: bool = True) -> Turn:
        self._check_length(may_cut)
        self._step = Turn(node)
        self.recording.steps.append(self._step)
        return self._step

    def _check_length(self, may_cut: bool = True) -> None:
        if may_cut and len(self.recording.steps) > self.max_steps:  # Step 0 is the start.
            raise LimitReached(say.TOO_MANY_STEPS(int(self.max_steps)))
