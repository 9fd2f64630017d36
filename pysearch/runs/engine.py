"""What the two engines are given, and what they give."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pysearch.catalog import Procedure
from pysearch.limits import Budget
from pysearch.options import Options
from pysearch.runs.events import Detail, Listener
from pysearch.runs.tracing.moments import LineTrace
from pysearch.solution import Statistics

Answer = tuple[Any, Statistics | None]


class Job(NamedTuple):
    """`draws` are random numbers to use before any of the engine's own."""

    procedure: Procedure
    options: Options
    budget: Budget
    detail: Detail
    emit: Listener
    draws: Sequence[int]
    moments: int = 0  # how many to trace, line by line


class Engine(Protocol):
    """One search under way. It emits each event before it gives the next answer."""

    files: tuple[Path, ...]
    entry: str | None  # how a user's procedure is called
    draws: list[int]
    returns_one: bool
    is_ours: bool  # no file of a user's takes part in the procedure

    def next_answer(self) -> Answer | None: ...

    def line_trace(self) -> LineTrace | None: ...

    def close(self) -> None: ...
