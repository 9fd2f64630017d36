"""The standard streams of a port: only the start of what it prints is kept, and it has no input."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from pysearch.checks.deeds import Fault
from pysearch.read.console import standard_streams

MAX_PRINTED = 4_000_000
"""Characters on one problem. Each write counts as a line, however short it is."""
_LINE = 40
KEPT = 2000
"""Characters of it that a counterexample shows."""


class Streams(io.TextIOBase):
    """All three at once. `fault` stays set, even if the port catches the exception."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.printed = 0
        self.start = ""
        self.fault: Fault | None = None

    def write(self, text: str) -> int:
        self.printed += max(len(text), _LINE)
        self.start += text[: KEPT + 1 - len(self.start)]
        if self.printed > MAX_PRINTED:
            self._refuse("floods")
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        self._refuse("reads input")

    readline = read

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often begin by setting the encoding."""

    def _refuse(self, fault: Fault) -> NoReturn:
        self.fault = fault
        raise OSError(fault)


@contextmanager
def closed_streams() -> Iterator[Streams]:
    streams = Streams()
    with standard_streams(streams):
        yield streams
