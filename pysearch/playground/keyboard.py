"""A program's standard input: the lines that the student has typed so far."""

import io
import time

from pysearch.playground.events import Events


class Keyboard(io.StringIO):
    """A worker cannot wait for a key. So, if it `asks`, the run ends where the lines do.

    The page then gets another line from the student, and runs the program again.
    """

    def __init__(self, typed: str | None, asks: bool, events: Events) -> None:
        super().__init__(typed.removesuffix("\n") + "\n" if typed else "")
        self._asks, self._events = asks, events

    def isatty(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._echoed(super().readline(size)) or self._ask()

    def read(self, size: int | None = -1, /) -> str:
        text = self._echoed(super().read(size))
        return text if len(text) == size else text + self._ask()

    def _echoed(self, text: str) -> str:
        self._events.write(text)
        return text

    def _ask(self) -> str:
        if self._asks:
            self._events.flush()
            self._events.send("result", result={"asks": True})
            while True:  # The page ends this worker. The program could catch an exception.
                time.sleep(1)
        return ""
