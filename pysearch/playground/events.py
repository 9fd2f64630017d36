"""What the page is told while a request runs, so that Stop loses none of it."""

import io
import json
from collections.abc import Callable

from pysearch.messages import commands
from pysearch.messages import hosted as say
from pysearch.progress import Status

MOST_LINES, MOST_PRINTED = 5_000, 500_000
_LONGEST_ANSWER = 20_000


class Events(io.TextIOBase):
    """It also serves as standard output and standard error, which it sends a line at a time."""

    encoding = "utf-8"

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._line = ""
        self._lines = self._printed = 0
        self._is_full = False

    def send(self, kind: str, **fields: object) -> None:
        self._post(json.dumps({"kind": kind, **fields}))

    def answer(self, text: str) -> None:
        self.flush()
        if len(text) > _LONGEST_ANSWER:
            text = commands.CUT_SHORT(text=text[:_LONGEST_ANSWER])
        self.send("answer", text=text)

    def progress(self, status: Status | None) -> None:
        if status:
            self.send("progress", **status._asdict())

    def write(self, text: str) -> int:
        if not self._is_full:
            self._line += text
            if "\n" in text or len(self._line) > MOST_PRINTED:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if not self._line:
            return
        text, room, self._line = self._line, MOST_PRINTED - self._printed, ""
        self._lines, self._printed = self._lines + 1, self._printed + len(text)
        if self._lines > MOST_LINES or self._printed > MOST_PRINTED:
            self._is_full = True
            text = f"{text[:room]}\n{say.TOO_MUCH_OUTPUT()}\n"
        self.send("output", text=text)

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often begin by setting the encoding."""
