"""What the two engines have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from pysearch.catalog import Procedure
from pysearch.errors import ProblemError
from pysearch.logic import watching
from pysearch.problem import Part, State
from pysearch.search.limits import Limits
from pysearch.solution import Statistics

DEFAULT_BOUND = 5

Answer = tuple[Any, Statistics | None]


class Watcher(watching.Watcher, Protocol):
    """Sees a Python search from the outside, through its problem and its open lists."""

    def wrap(self, view: Any) -> Any: ...


@dataclass(frozen=True)
class Settings:
    """How to run. `draws` are random numbers to use before any of the engine's own."""

    limits: Limits = field(default_factory=Limits)
    bound: int | None = None
    seed: int | None = None
    trace: bool = False
    draws: Sequence[int] | None = None
    watcher: Watcher | None = None


class Engine(Protocol):
    """One search under way."""

    goal_tests: list[State]
    draws: list[int]
    files: tuple[Path, ...]

    @property
    def tests(self) -> int: ...

    def next_answer(self) -> Answer | None: ...

    def catch_up(self) -> None:
        """Bring `tests`, `goal_tests` and `draws` up to date."""

    def close(self) -> None: ...


def require(procedure: Procedure, name: str, missing: dict[Part, str]) -> None:
    if lacks := [missing[part] for part in procedure.needs if part in missing]:
        raise ProblemError(f"{procedure.id} cannot run on {name}: {'; '.join(lacks)}")
