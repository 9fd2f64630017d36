"""A problem that makes an event of each call that a Python procedure makes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pysearch.problem import Problem, Relations, State
from pysearch.runs import events
from pysearch.runs.engine import Job
from pysearch.runs.guards import MOVES, Function, counted_parts, parts_of, with_parts
from pysearch.runs.nodes import NodeWatcher


def observed(view: Problem | Relations, job: Job, nodes: NodeWatcher | None) -> Problem | Relations:
    if job.detail == "tests":
        parts = {name: _traced(name, getattr(view, name), job) for name in counted_parts(job)}
        return with_parts(view, parts)
    calls, parts = _Calls(job.emit, nodes or NodeWatcher(job.emit)), {}
    for name, part in parts_of(view).items():
        if job.detail == "everything" or name in ("is_goal", "estado_final"):
            parts[name] = partial(getattr(calls, name), part)
        elif name in MOVES:
            parts[name] = partial(calls.expansion, part, name == "predecessors")
    return with_parts(view, parts)


def _traced(name: str, function: Function, job: Job) -> Function:
    emit = job.emit
    event: Function = events.Tested
    if job.procedure.counts_expansions:
        event = partial(events.Expanded, backwards=name == "predecessors")

    def traced(state: State) -> Any:
        emit(event(state))
        return function(state)

    return traced


class _Calls:
    """A method for each part of a `Problem` and of its `Relations`, which it takes first."""

    def __init__(self, emit: events.Listener, nodes: NodeWatcher) -> None:
        self._emit, self._nodes = emit, nodes

    def estado_final(self, relation: Function, state: State) -> Iterator[None]:
        node = self._nodes.at_goal_test(state)
        self._emit(events.Tested(state))
        for success in self._answers(state, relation, state):
            self._emit(events.Reached(state))
            yield success
            self._nodes.current = node  # A whole other search may have run meanwhile.

    def coste(self, relation: Function, state: State, successor: State) -> Iterator[Any]:
        for cost in self._answers(state, relation, state, successor):
            self._emit(events.Priced(state, successor, cost))
            yield cost

    def heuristica(self, relation: Function, state: State) -> Iterator[Any]:
        for estimate in self._answers(state, relation, state):
            self._emit(events.Estimated(state, estimate))
            yield estimate

    def moves(
        self, relation: Function, state: State, backwards: bool = False, named: bool = True
    ) -> Iterator[Any]:
        node, emit = self._nodes.current, self._emit
        emit(events.Expanded(state, backwards, node))
        for move in self._answers(state, relation, state):
            action, successor = move if named else (None, move)
            emit(events.Generated(state, successor, action, node))
            yield move
        emit(events.Exhausted(state, node))

    def successors(self, relation: Function, state: State) -> Iterator[State]:
        return self.moves(relation, state, named=False)

    sucesor, ação = successors, moves

    def predecessors(self, function: Function, state: State) -> Iterator[State]:
        return self.moves(function, state, backwards=True, named=False)

    def expansion(self, relation: Function, backwards: bool, state: State) -> Any:
        """In place of any of the parts that give moves, when the moves need not be seen."""
        self._emit(events.Expanded(state, backwards, self._nodes.current))
        return relation(state)

    def is_goal(self, function: Function, state: State) -> bool:
        self._nodes.at_goal_test(state)
        self._emit(events.Tested(state))
        if is_goal := bool(self._answer(state, function, state)):
            self._emit(events.Reached(state))
        return is_goal

    def cost(self, function: Function, state: State, successor: State) -> Any:
        if (cost := self._answer(state, function, state, successor)) is not None:
            self._emit(events.Priced(state, successor, cost))
        return cost

    def heuristic(self, function: Function, state: State) -> Any:
        if (estimate := self._answer(state, function, state)) is not None:
            self._emit(events.Estimated(state, estimate))
        return estimate

    def _answer(self, about: State, function: Function, *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except Exception:
            self._emit(events.Broke(about))
            raise

    def _answers(self, about: State, relation: Function, *arguments: Any) -> Iterator[Any]:
        try:
            yield from relation(*arguments)
        except Exception:
            self._emit(events.Broke(about))
            raise
