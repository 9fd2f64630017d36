"""The first states that a goal over From and To leads to."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from pysearch.problem import State
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.parts import pattern_text
from pysearch.terms import Compound, Var, is_ground, writeq

USUAL_SIZE = 60  # states expanded

_MOST_MOVES = 500  # from one state, as in probe.pl
_ARITHMETIC = {"+", "*", "sqrt", "abs"}


class Edge(NamedTuple):
    """A move, with its states by their position."""

    source: int
    target: int
    results: tuple[Any, ...]


@dataclass(frozen=True)
class Sample:
    """`results` names the variables whose values each edge has."""

    states: tuple[State, ...] = ()
    edges: tuple[Edge, ...] = ()
    results: tuple[str, ...] = ()
    end: str = "broken"  # or "complete" or "partial": see probe.pl

    @cached_property
    def successors(self) -> dict[str, set[str]]:
        """For each state that is known to have been expanded, by text."""
        texts = [pattern_text(state) for state in self.states]
        expanded = len(texts) if self.end == "complete" else self._last_source + 1
        found: dict[str, set[str]] = {text: set() for text in texts[:expanded]}
        for source, target, _ in self.edges:
            if source != target:
                found[texts[source]].add(texts[target])
        return found

    @property
    def _last_source(self) -> int:
        return self.edges[-1].source if self.edges else -1

    @property
    def branches(self) -> bool:
        return any(len(following) > 1 for following in self.successors.values())

    @property
    def is_endless(self) -> bool:
        """The start has as many moves as a trial takes, as when a variable is left to grow."""
        return sum(edge.source == 0 for edge in self.edges) >= _MOST_MOVES

    @cached_property
    def is_open(self) -> bool:
        return not is_ground(self.states)

    def liveliness(self, goals: Sequence[bool]) -> float:
        """The share of the states reached that go on, or are goals. An action does neither."""
        sources = {edge.source for edge in self.edges}
        seen = range(1, len(self.states) if self.end != "partial" else self._last_source + 1)
        return sum(n in sources or goals[n] for n in seen) / len(seen) if seen else 0

    def agrees_with(self, other: "Sample") -> bool:
        mine, theirs = self.successors, other.successors
        return all(mine[state] == theirs[state] for state in mine.keys() & theirs.keys())

    def column(self, name: str) -> list[Any]:
        position = self.results.index(name)
        return [edge.results[position] for edge in self.edges]

    def moves(self) -> list[tuple[State, State, Any]]:
        """From, To and Action."""
        has_names = "Action" in self.results
        actions = self.column("Action") if has_names else [Var("_")] * len(self.edges)
        ends = [(self.states[edge.source], self.states[edge.target]) for edge in self.edges]
        return [(*pair, action) for pair, action in zip(ends, actions, strict=True)]


def explore(survey: Survey, text: str, start: State, size: int = USUAL_SIZE) -> Sample:
    """It is empty where the goal cannot be tried."""
    if start is None or not survey.may_try(text):
        return Sample()
    names = survey.described(text).names
    results = tuple(sorted(n for n in names if n in ("Action", "Cost") or n.startswith("Out")))
    goal = "pysearch_probe:explore(T, R, S, Most, States, Moves, End)"
    [row] = survey.prolog.all(goal, T=text, R=results, S=start, Most=size)
    return Sample(row["States"], tuple(Edge(*move) for move in row["Moves"]), results, row["End"])


def is_numeric(value: Any) -> bool:
    """A number, or a sum that gives one."""
    if isinstance(value, Compound) and value.name in _ARITHMETIC:
        return all(map(is_numeric, value.args))
    return isinstance(value, int | float | Fraction)


def is_like(state: State, other: State) -> bool:
    """Whether they have one shape, as alike/2 in probe.pl."""
    if isinstance(state, Compound):
        shape = state.name, len(state.args)
        return isinstance(other, Compound) and (other.name, len(other.args)) == shape
    if isinstance(state, tuple):
        return isinstance(other, tuple)
    return not isinstance(other, Compound | tuple | Var)


def fields(state: State) -> tuple[State, ...]:
    """The items of a list or of (A, B, C), or the arguments of a compound."""
    if isinstance(state, Compound) and state.name == ",":
        first, rest = state.args
        return (first, *fields(rest)) if getattr(rest, "name", "") == "," else state.args
    return state if isinstance(state, tuple) else getattr(state, "args", ())


def framed(state: State, parts: Sequence[str]) -> str:
    """The text of a term like `state`, with those fields."""
    inside = ", ".join(parts)
    if not isinstance(state, Compound):
        return f"[{inside}]"
    return f"({inside})" if state.name == "," else f"{writeq(state.name)}({inside})"
