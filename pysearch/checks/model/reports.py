"""What a check found, as data that reads as text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pysearch.checks.counting import counted
from pysearch.problem import Number, State
from pysearch.solution import text

Kind = Literal[
    "not ground", "no cost", "negative cost", "no estimate", "overestimate", "inconsistent"
]

_HEADINGS: dict[Kind, tuple[str, str]] = {
    "not ground": ("a state is not ground", "case"),
    "no cost": ("a cost is missing", "move"),
    "negative cost": ("a cost is negative", "move"),
    "no estimate": ("a heuristic value is missing", "state"),
    "overestimate": ("the heuristic overestimates", "state"),
    "inconsistent": ("the heuristic is inconsistent", "move"),
}
_SHOWN = 12  # states of a path


@dataclass(frozen=True)
class Fault:
    """One kind of fault, how often it was met, and an example: its states, and in words."""

    kind: Kind
    count: int
    states: tuple[State, ...]
    example: str

    def __str__(self) -> str:
        heading, unit = _HEADINGS[self.kind]
        return f"{heading} ({counted(self.count, unit)}): {self.example}"


@dataclass(frozen=True, repr=False)
class Report:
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
    faults: tuple[Fault, ...] = ()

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
        return vars(self) | {
            "complete": self.complete,
            "reachable": self.reachable,
            "ok": self.ok,
            "cost": self.cost if plain else text(self.cost),
            "path": _texts(self.path),
            "faults": [vars(fault) | {"states": _texts(fault.states)} for fault in self.faults],
        }

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        sizes = (self.states, "state"), (self.moves, "move"), (self.goals, "goal")
        yield f"{self.problem}: {', '.join(counted(*size) for size in sizes)}"
        if self.partial:
            yield f"partial check: {self.partial}"
        yield self._outlook()
        yield from (f"fault: {fault}" for fault in self.faults)
        if not self.faults and self.partial:
            yield "no faults in the states reached; the others were not checked"
        elif not self.faults:
            sound = "; the heuristic is admissible and consistent"
            yield f"no faults{sound if self.has_heuristic else ''}"

    def _outlook(self) -> str:
        if not self.reachable:
            return "no goal is reachable" if self.complete else "no goal among the states reached"
        if self.cost is None:
            return "a goal is reachable, but by no path whose moves all have a cost"
        claim = "the cheapest cost is" if self.cheapest else "the cheapest cost found is"
        unit = "" if self.has_cost else " (at 1 for each move)"
        return f"a goal is reachable; {claim} {text(self.cost)}{unit}\n  {route(self.path)}"


@dataclass(frozen=True)
class Difference:
    """What each model gives for `part` at the end of `path`: one value for each success."""

    part: str
    path: tuple[State, ...]
    first: tuple[Any, ...]
    second: tuple[Any, ...]

    @property
    def state(self) -> State:
        """None where the start states themselves differ."""
        return self.path[-1] if self.path else None


@dataclass(frozen=True, repr=False)
class Likeness:
    """Two models compared. `partial` says why the comparison ended early, if it did."""

    problem: str
    against: str
    states: int
    partial: str | None
    difference: Difference | None

    @property
    def complete(self) -> bool:
        return self.partial is None

    @property
    def ok(self) -> bool:
        """No difference was found, in the part that was seen."""
        return self.difference is None

    def as_json(self) -> dict[str, Any]:
        """With terms as `writeq` text."""
        data = vars(self) | {"complete": self.complete, "ok": self.ok}
        if found := self.difference:
            lists = {name: _texts(vars(found)[name]) for name in ("path", "first", "second")}
            data["difference"] = {"part": found.part} | lists
        return data

    def __repr__(self) -> str:
        both, found = f"{self.problem} and {self.against}", self.difference
        if found is None and self.partial:
            return f"{both} are the same so far\npartial check: {self.partial}"
        if found is None:
            return f"{both} are the same at all {counted(self.states, 'state')}"
        place = f" at {text(found.state)}" if found.path else ""
        lines = [f"{both} differ{place}, in the {found.part}"]
        nothing = "false" if found.part == "goal test" else "none"
        width = max(len(self.problem), len(self.against)) + 1
        for name, values in ((self.problem, found.first), (self.against, found.second)):
            lines.append(f"  {name + ':':{width}} {'; '.join(_texts(values)) or nothing}")
        if len(found.path) > 1:
            lines.append(f"reached by {route(found.path)}")
        return "\n".join(lines)


def route(path: Sequence[State]) -> str:
    """A path on one line, without the middle of a long one."""
    if len(path) <= _SHOWN:
        return " -> ".join(_texts(path))
    return f"{route(path[:3])} -> ({len(path) - 6:,} more) -> {route(path[-3:])}"


def _texts(values: Sequence[Any]) -> list[str]:
    return [text(value) for value in values]
