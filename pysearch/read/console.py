"""Standard streams for a user's code that runs with nobody watching."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, NoReturn

_KEPT = 10_000  # characters


class AsksForInput(BaseException):
    """Not an `Exception`, so that a loop that asks again after a bad reply ends too."""


class UnattendedStreams(io.TextIOBase):
    """Standard streams with nobody at them. `printed` has the end of what was written."""

    encoding = "utf-8"
    printed = ""

    def write(self, text: str) -> int:
        self.printed = (self.printed + text)[-_KEPT:]
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        raise AsksForInput

    readline = read

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often begin by setting the encoding."""


@contextmanager
def standard_streams(stream: Any) -> Iterator[None]:
    """Put one stream in the place of all three."""
    stdin, sys.stdin = sys.stdin, stream
    try:
        with redirect_stdout(stream), redirect_stderr(stream):
            yield
    finally:
        sys.stdin = stdin
