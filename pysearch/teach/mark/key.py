"""The right answer: a recorded search, and its order of expansion."""

from dataclasses import dataclass
from functools import cached_property

from pysearch.catalog import Procedure
from pysearch.options import Options
from pysearch.problem import State
from pysearch.read import Model
from pysearch.runs import LiveRun, Run
from pysearch.runs.recording import Recording
from pysearch.runs.tree_recorder import recorder_for

MAX_STEPS = 5000


@dataclass(frozen=True)
class Key:
    run: Run
    recording: Recording

    @cached_property
    def turns(self) -> list[int]:
        """The steps of the recording that expand a node or find the goal."""
        return [n for n, step in enumerate(self.recording.steps) if step.expanded or step.goal]

    @cached_property
    def order(self) -> list[State]:
        steps = (self.recording.steps[n] for n in self.turns)
        return [(step.tested if step.goal and step.tested else step.node).state for step in steps]

    @property
    def ends_at_goal(self) -> bool:
        return bool(self.run.answers and self.turns) and self.recording.steps[self.turns[-1]].goal

    def right_orders(self) -> list[list[State]]:
        """The order with the goal at its end and without it, since both count as right."""
        if self.ends_at_goal:
            return [self.order, self.order[:-1]]
        return [self.order, *([*self.order, *found.states[-1:]] for found in self.run.answers)]

    def states(self) -> list[State]:
        """All that the search met, some of them many times."""
        generated = (state for step in self.recording.steps for state in step.successors)
        on_paths = (state for answer in self.run.answers for state in answer.states)
        return [*(node.state for node in self.recording.nodes), *generated, *on_paths]


def key_to(model: Model, procedure: Procedure, options: Options) -> Key:
    """Up to the first answer. An error is raised, and a limit leaves the order unfinished."""
    recorder = recorder_for(procedure, options.engine, model.problem.initial, MAX_STEPS)
    run = LiveRun(model, procedure, options, "everything", recorder).run()
    if run.end == "error" and run.stopped_by:
        raise run.stopped_by
    return Key(run, recorder.recording)
