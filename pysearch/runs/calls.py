"""A problem that makes an event of each call that a Python procedure makes."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from pysearch.problem import Problem, Relations, State
from pysearch.runs import events
from pysearch.runs.engine import Job
from pysearch.runs.guards import Function, counted_parts, parts_of, with_parts
from pysearch.runs.nodes import NodeWatcher


def observed(view: Problem | Relations, job: Job, nodes: NodeWatcher | None) -> Problem | Relations:
    if job.detail == "tests":
        parts = {name: _traced(name, getattr(view, name), job) for name in counted_parts(job)}
    else:
        calls = _Calls(job.emit, nodes or NodeWatcher(job.emit))
        parts = {name: partial(getattr(calls, name), part) for name, part in parts_of(view).items()}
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
        for success in self._asked(state, relation, state):
            self._emit(events.Reached(state))
            yield success
            self._nodes.current = node  # A whole other search may have run meanwhile.

    def coste(self, relation: Function, state: State, successor: State) -> Iterator[Any]:
        for cost in self._asked(state, relation, state, successor):
            self._emit(events.Priced(state, successor, cost))
            yield cost

    def heuristica(self, relation: Function, state: State) -> Iterator[Any]:
        for estimate in self._asked(state, relation, state):
            self._emit(events.Estimated(state, estimate))
            yield estimate

    def successors(
        self, relation: Function, state: State, backwards: bool = False
    ) -> Iterator[Any]:
        named = self.moves(lambda state: ((None, s) for s in relation(state)), state, backwards)
        return (successor for _, successor in named)

    def moves(self, relation: Function, state: State, backwards: bool = False) -> Iterator[Any]:
        node = self._nodes.current
        self._emit(events.Expanded(state, backwards, node))
        for action, successor in self._asked(state, relation, state):
            self._emit(events.Generated(state, successor, action, node))
            yield action, successor
        self._emit(events.Exhausted(state, node))

    sucesor, ação = successors, moves

    def predecessors(self, function: Function, state: State) -> Iterator[State]:
        return self.successors(function, state, backwards=True)

    def is_goal(self, function: Function, state: State) -> bool:
        return any(True for _ in self.estado_final(lambda s: [None] if function(s) else [], state))

    def cost(self, function: Function, state: State, successor: State) -> Any:
        return next(self.coste(_as_relation(function), state, successor), None)

    def heuristic(self, function: Function, state: State) -> Any:
        return next(self.heuristica(_as_relation(function), state), None)

    def _asked(self, about: State, relation: Function, *arguments: Any) -> Iterable[Any]:
        try:
            yield from relation(*arguments)
        except Exception:
            self._emit(events.Broke(about))
            raise


def _as_relation(function: Function) -> Function:
    return lambda *states: () if (value := function(*states)) is None else (value,)
