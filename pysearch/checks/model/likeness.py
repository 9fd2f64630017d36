"""What the comparison of two models found, as data and in words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pysearch.checks.model.reports import route, texts
from pysearch.messages import models as say
from pysearch.problem import Problem, State
from pysearch.reading import Reading
from pysearch.solution import text

Aspect = Literal[
    "start", "goal test", "successors", "order of successors", "actions", "cost", "heuristic"
]

_DIFFER_AT_A_STATE = {
    "goal test": say.GOAL_TESTS_DIFFER,
    "successors": say.SUCCESSORS_DIFFER,
    "order of successors": say.ORDERS_DIFFER,
    "actions": say.ACTIONS_DIFFER,
    "heuristic": say.HEURISTICS_DIFFER,
}


@dataclass(frozen=True)
class ModelDifference:
    """What each model gives at the end of `path`: one value for each time that it succeeds."""

    aspect: Aspect
    path: tuple[State, ...]
    first: tuple[Any, ...]
    second: tuple[Any, ...]
    successor: State = None  # For a cost, the state that the move leads to.

    @property
    def state(self) -> State:
        """None where the start states themselves differ."""
        return self.path[-1] if self.path else None

    @property
    def part(self) -> str:
        """What differs, as the JSON names it."""
        if self.aspect == "cost":
            return f"cost of the move to {text(self.successor)}"
        return self.aspect

    def lines(self, one: str, other: str) -> Iterator[str]:
        """The difference in words, given the names of the two models."""
        state = text(self.state)
        if self.aspect == "start":
            yield say.STARTS_DIFFER(one=one, other=other)
        elif self.aspect == "cost":
            successor = text(self.successor)
            yield say.COSTS_DIFFER(one=one, other=other, state=state, successor=successor)
        else:
            yield _DIFFER_AT_A_STATE[self.aspect](one=one, other=other, state=state)
        nothing = "false" if self.aspect == "goal test" else say.NO_VALUES()
        width = max(len(one), len(other)) + 1
        for name, values in ((one, self.first), (other, self.second)):
            yield f"  {name + ':':{width}} {'; '.join(texts(values)) or nothing}"
        if len(self.path) > 1:
            yield say.REACHED_BY(path=route(self.path))


@dataclass(frozen=True, repr=False)
class Likeness:
    """Two models compared. `partial` says why the comparison ended early, if it did."""

    problem: str
    against: str
    states: int
    partial: str | None
    difference: ModelDifference | None
    reading: Reading
    against_reading: Reading
    drawn_by: Problem | None = field(default=None, compare=False)  # kept only for its drawing

    def __getstate__(self) -> dict[str, Any]:
        """A problem's functions may not pickle."""
        return {name: value for name, value in vars(self).items() if name != "drawn_by"}

    @property
    def complete(self) -> bool:
        return self.partial is None

    @property
    def ok(self) -> bool:
        """No difference was found, in the part that was seen."""
        return self.difference is None

    def as_json(self) -> dict[str, Any]:
        """With terms as `writeq` text."""
        data = self.__getstate__() | {"complete": self.complete, "ok": self.ok}
        data |= {name: vars(self)[name].as_json() for name in ("reading", "against_reading")}
        if found := self.difference:
            lists = {name: texts(vars(found)[name]) for name in ("path", "first", "second")}
            data["difference"] = {"part": found.part} | lists
        return data

    def __repr__(self) -> str:
        return "\n".join([*self.verdict(), *self.readings()])

    def _repr_html_(self) -> str:
        from pysearch.show.report import likeness_html

        return likeness_html(self)

    def readings(self) -> list[str]:
        both = (self.problem, self.reading), (self.against, self.against_reading)
        return [
            say.READING_OF(name=name, line=line) for name, read in both for line in read.lines()
        ]

    def verdict(self) -> list[str]:
        """The verdict, and then any details."""
        one, other = self.problem, self.against
        if self.difference:
            return [*self.difference.lines(one, other)]
        if self.partial:
            return [say.SAME_SO_FAR(one=one, other=other), say.PARTIAL(reason=self.partial)]
        return [say.SAME(self.states, one=one, other=other)]
