"""The options of a search. Every command takes them under the same names."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from math import inf
from typing import Any, Self

from pysearch.errors import Error
from pysearch.limits import Limits
from pysearch.messages import graphs
from pysearch.messages import runs as say
from pysearch.problem import State

Folder = str | os.PathLike[str] | None


class Typed(str):
    """Text from the command line. It is read once the kind of the problem's states is known."""


@dataclass(frozen=True)
class Options:
    """None leaves a choice to the problem or the procedure."""

    start: State = None
    goal: State = None
    move: str | None = None
    is_goal: str | None = None
    heuristic: Any = None  # a Prolog goal or, for other problems, a name, file, dict or function
    use: str | None = None
    direction: str | None = None
    cost_from: str | None = None
    decimal: str | None = None
    entry: str | None = None
    prolog_dir: Folder = None
    seed: int | None = None
    engine: str | None = None
    bound: int | None = None
    ties: str | None = None
    repeated: str | None = None
    test_when: str | None = None
    weight: float | None = None
    max_tests: float | None = None
    timeout: float = Limits.timeout
    memory: float = Limits.memory

    def __post_init__(self) -> None:
        if self.engine not in (None, "python", "prolog"):
            raise Error(say.NO_SUCH_ENGINE(engine=self.engine))
        if self.bound is not None and self.bound < 0:
            raise Error(say.NEGATIVE_BOUND(bound=self.bound))
        if self.direction not in (None, "one-way", "two-way"):
            raise Error(graphs.BAD_DIRECTION(given=self.direction))
        if self.decimal not in (None, "point", "comma"):
            raise Error(graphs.BAD_DECIMAL(given=self.decimal))
        self.limits()

    @classmethod
    def of(cls, **given: Any) -> Self:
        """From a user's keywords, in which None for a limit lifts it."""
        if unknown := given.keys() - _NAMES:
            raise Error(say.NO_SUCH_OPTION(names=", ".join(sorted(unknown))))
        lifted: dict[str, Any] = {name: inf for name in _LIMITS if given.get(name, inf) is None}
        return cls(**given | lifted)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def limits(self, usual_tests: float = inf) -> Limits:
        tests = usual_tests if self.max_tests is None else self.max_tests
        return Limits(tests, self.timeout, self.memory)


_NAMES = {field.name for field in fields(Options)}
_LIMITS = [field.name for field in fields(Limits)]


def flag(name: str) -> str:
    """An option's name on the command line."""
    return "--" + name.replace("_", "-")


def as_flags(values: Mapping[str, object]) -> list[str]:
    """Options, by their Python names, as the words of a command."""
    return [word for name, value in values.items() for word in (flag(name), str(value))]


def from_flags(words: Sequence[str]) -> dict[str, str]:
    """The inverse of `as_flags`, with each value still as text."""
    names = (word.removeprefix("--").replace("-", "_") for word in words[::2])
    return dict(zip(names, words[1::2], strict=True))
