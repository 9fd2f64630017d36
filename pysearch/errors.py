"""Everything that pysearch raises on purpose."""

from collections.abc import Sequence
from typing import Any, Literal

Limit = Literal["tests", "time", "memory", "size"]


class Error(Exception):
    """The base of every pysearch error. `file` and `line` say where, if that is known."""

    answers: Sequence[Any] = ()
    """Those that `Prolog.all` had found before the error."""

    suggestions: Sequence[Sequence[str]] = ()
    """Where a file can be read in several ways: for each, the options that say so, best first."""

    lost: bool = False
    """Whether the Prolog that raised this is gone, and its database with it."""

    def __init__(self, message: str, *, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class TermError(Error, ValueError):
    """Text that does not read as a term, or a Python value that is not one."""


class ProblemError(Error):
    """A problem that is malformed, or lacks a part that the procedure needs."""


class PrologError(Error):
    """An exception in Prolog, or a file that did not load. `term` is what was thrown."""

    term: object = None


class WorkerDied(PrologError):
    """The process that ran SWI-Prolog is gone, and its database with it."""

    lost = True

    halted: bool = False
    """Whether it ended because the Prolog program called `halt`."""


class PrologNotFound(Error):
    """There is no usable SWI-Prolog. The message says how to get one."""


class LimitReached(Error):
    """Work stopped at a limit, so nothing is known about the answers beyond it."""

    def __init__(self, message: str, limit: Limit = "size") -> None:
        super().__init__(message)
        self.limit = limit


class StackFull(LimitReached):
    """Python's recursion went too deep."""
