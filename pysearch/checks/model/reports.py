"""What the check of one model found, as data and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pysearch.messages import counts
from pysearch.messages import models as say
from pysearch.problem import Number, Problem, State
from pysearch.reading import Reading
from pysearch.solution import text

Kind = Literal[
    "singleton",
    "never equal",
    "not states",
    "error",
    "not ground",
    "no cost",
    "negative cost",
    "no estimate",
    "several estimates",
    "overestimate",
    "inconsistent",
]

_FAULTS = {
    "singleton": say.SINGLETON,
    "never equal": say.NEVER_EQUAL,
    "not states": say.NOT_STATES,
    "error": say.ERROR,
    "several estimates": say.SEVERAL_ESTIMATES,
    "not ground": say.NOT_GROUND,
    "no cost": say.NO_COST,
    "negative cost": say.NEGATIVE_COST,
    "no estimate": say.NO_ESTIMATE,
    "overestimate": say.OVERESTIMATE,
    "inconsistent": say.INCONSISTENT,
}
_CHECKS = {
    "singleton": say.FOR_SINGLETONS,
    "never equal": say.FOR_NEVER_EQUAL,
    "not states": say.FOR_NOT_STATES,
    "error": say.FOR_ERRORS,
    "not ground": say.FOR_NOT_GROUND,
    "no cost": say.FOR_NO_COST,
    "negative cost": say.FOR_NEGATIVE_COST,
    "no estimate": say.FOR_NO_ESTIMATE,
    "several estimates": say.FOR_SEVERAL_ESTIMATES,
    "overestimate": say.FOR_OVERESTIMATES,
    "inconsistent": say.FOR_INCONSISTENCY,
}
_SHOWN = 12  # A path of more states than this is shown without its middle.


class Figures(NamedTuple):
    """The numbers that show a fault, along the states of its example."""

    estimates: tuple[Number, ...] = ()
    costs: tuple[Number, ...] = ()  # of the moves between them
    left: tuple[Number, ...] = ()  # the least cost found from each to a goal


@dataclass(frozen=True)
class ModelFault:
    """One kind of fault, how often it was met, and an example: its states, and in words."""

    kind: Kind
    count: int
    states: tuple[State, ...]
    example: str
    file: str | None = None
    line: int | None = None
    figures: Figures = field(default=Figures(), compare=False)

    def as_json(self) -> dict[str, Any]:
        data = vars(self) | {"states": texts(self.states)}
        del data["figures"]
        return data

    def __str__(self) -> str:
        return _FAULTS[self.kind](self.count, example=self.example)


@dataclass(frozen=True, repr=False)
class ModelReport:
    """`partial` says why the check did not see everything. `path` reaches a goal for `cost`,
    and `cheapest` says whether it is proved that no path costs less.
    """

    problem: str
    states: int = 0
    moves: int = 0
    goals: int = 0
    partial: str | None = None
    cost: Number | None = None
    path: tuple[State, ...] = ()
    cheapest: bool = False
    has_cost: bool = True
    has_heuristic: bool = False
    faults: tuple[ModelFault, ...] = ()
    checked: tuple[Kind, ...] = ()  # the kinds of fault that were looked for
    reading: Reading = field(default_factory=Reading)
    drawn_by: Problem | None = field(default=None, compare=False)  # kept only for its drawing

    def __getstate__(self) -> dict[str, Any]:
        """A problem's functions may not pickle."""
        return {name: value for name, value in vars(self).items() if name != "drawn_by"}

    @property
    def complete(self) -> bool:
        return self.partial is None

    @property
    def reachable(self) -> bool | None:
        """Whether a goal can be reached, or None if the check ended too soon to say."""
        return True if self.goals else False if self.complete else None

    @property
    def ok(self) -> bool:
        """Nothing wrong was found, in the part that was seen."""
        return not self.faults and self.reachable is not False

    def as_json(self) -> dict[str, Any]:
        """With terms as `writeq` text."""
        plain = type(self.cost) in (int, float, type(None))
        return self.__getstate__() | {
            "complete": self.complete,
            "reachable": self.reachable,
            "ok": self.ok,
            "reading": self.reading.as_json(),
            "cost": self.cost if plain else text(self.cost),
            "path": texts(self.path),
            "faults": [fault.as_json() for fault in self.faults],
        }

    def __repr__(self) -> str:
        partial = [say.PARTIAL(reason=self.partial)] if self.partial else []
        path = [f"  {route(self.path)}"] if self.path else []
        faults = [say.FAULT(fault=fault) for fault in self.faults] or [self.all_clear]
        return "\n".join([self.size, *partial, self.outlook, *path, *faults, *self.small_print()])

    def _repr_html_(self) -> str:
        from pysearch.show.report import model_html

        return model_html(self)

    def small_print(self) -> list[str]:
        checked = say.CHECKED(kinds=", ".join(_CHECKS[kind]() for kind in self.checked))
        return [checked] * (not self.faults) + self.reading.lines()

    @property
    def size(self) -> str:
        sizes = counts.STATES(self.states), counts.MOVES(self.moves), counts.GOALS(self.goals)
        return f"{self.problem}: {', '.join(sizes)}"

    @property
    def all_clear(self) -> str:
        """What can be said if no fault was found."""
        if self.partial:
            return say.NO_FAULTS_SO_FAR()
        return say.NO_FAULTS_IN_HEURISTIC() if self.has_heuristic else say.NO_FAULTS()

    @property
    def outlook(self) -> str:
        if not self.reachable:
            return say.NO_GOAL() if self.complete else say.NO_GOAL_SO_FAR()
        if self.cost is None:
            return say.GOAL_WITHOUT_COST()
        if self.has_cost:
            return (say.CHEAPEST if self.cheapest else say.CHEAPEST_SO_FAR)(cost=text(self.cost))
        return (say.SHORTEST if self.cheapest else say.SHORTEST_SO_FAR)(cost=text(self.cost))


def route(path: Sequence[State]) -> str:
    """A path on one line, without the middle of a long one."""
    if len(path) <= _SHOWN:
        return " -> ".join(texts(path))
    return say.LONG_PATH(first=route(path[:3]), hidden=len(path) - 6, last=route(path[-3:]))


def texts(values: Sequence[Any]) -> list[str]:
    return [text(value) for value in values]
