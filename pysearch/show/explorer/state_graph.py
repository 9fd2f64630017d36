"""The graph of a problem's states: all of it if it is small, or else the part that a search met."""

import io
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Literal

from pysearch.checks.model.space import Space
from pysearch.limits import Limits
from pysearch.luck import Luck
from pysearch.problem import Number, Problem, State
from pysearch.read import Model
from pysearch.read.prolog.problem import has_effects
from pysearch.runs.recording import Recording
from pysearch.solution import text

MOST_STATES, MOST_MOVES = 100, 600  # of a whole graph
FIRST_MET = 50  # states, of any other
SECONDS = 3.0  # to ask a problem for its whole graph

Extent = Literal["whole", "met", "first met"]


@dataclass
class StateGraph:
    """States are known by their text. A cost or an estimate is None where there is none to show."""

    extent: Extent
    states: dict[str, State] = field(default_factory=dict)  # a start is first
    moves: dict[tuple[str, str], Number] = field(default_factory=dict)
    estimates: dict[str, Number] = field(default_factory=dict)
    starts: list[str] = field(default_factory=list)
    goals: list[str] = field(default_factory=list)  # those known before the search finds them

    def add(self, state: State) -> str:
        self.states.setdefault(name := text(state), state)
        return name


def part_met(recording: Recording, most: int = FIRST_MET) -> StateGraph:
    """Only what the problem told the search. It is asked nothing more."""
    graph = StateGraph("met")
    graph.starts.append(graph.add(recording.steps[0].node.state))
    for states in _meetings(recording):
        names = [*map(text, states)]
        if len(graph.states) + sum(name not in graph.states for name in {*names}) > most:
            graph.extent = "first met"
            break
        graph.states.update(zip(names, states, strict=True))
        if len(names) == 2:
            graph.moves[names[0], names[1]] = recording.told(*states)
    graph.estimates = {name: recording.told(state) for name, state in graph.states.items()}
    return graph


def _meetings(recording: Recording) -> Iterator[tuple[State, ...]]:
    """The state of each step, and then each move that it was given."""
    for step in recording.steps:
        here = step.node.state
        yield (here,)
        yield from ((other, here) if step.backwards else (here, other) for other in step.successors)


def state_graph(model: Model, recording: Recording, may_ask: bool) -> StateGraph:
    """The problem is asked only after the search, and never if it is known to have side effects."""
    if may_ask and not has_effects(model.problem):
        met = part_met(recording, MOST_STATES)
        whole = _whole(model) if met.extent == "met" else None
        if whole and _bears_out(whole, met, recording):
            return whole
    return part_met(recording)


def _whole(model: Model) -> StateGraph | None:
    try:
        with redirect_stdout(io.StringIO()), Luck(0):
            space = Space(model.for_python(), MOST_STATES, Limits(timeout=SECONDS))
    except (Exception, SystemExit):  # The problem's own code may fail where no search went.
        return None
    if space.limit or space.errors or space.not_ground:
        return None
    graph = _of_space(space, model.problem)
    is_told_apart = len(graph.states) == len(space.states)
    return graph if is_told_apart and len(graph.moves) <= MOST_MOVES else None


def _of_space(space: Space, problem: Problem) -> StateGraph:
    graph = StateGraph("whole")
    names, has_costs = [*map(graph.add, space.states)], "cost" not in problem.missing
    for source, target, cost in space.moves():
        graph.moves[names[source], names[target]] = cost if has_costs else None
    graph.estimates = {name: node.estimate for name, node in zip(names, space.nodes, strict=True)}
    graph.starts = [names[number] for number in space.starts]
    graph.goals = [name for name, node in zip(names, space.nodes, strict=True) if node.is_goal]
    return graph


def _bears_out(whole: StateGraph, met: StateGraph, recording: Recording) -> bool:
    """Whether the problem says now what it told the search. One with a memory, or luck, may not."""
    if not (met.states.keys() <= whole.states.keys() and met.moves.keys() <= whole.moves.keys()):
        return False
    costs = ((cost, whole.moves[move]) for move, cost in met.moves.items())
    estimates = ((h, whole.estimates[name]) for name, h in met.estimates.items())
    goals = {text(step.tested.state) for step in recording.steps if step.goal and step.tested}
    is_same = all(None in (then, now) or then == now for then, now in (*costs, *estimates))
    return is_same and goals <= {*whole.goals}
