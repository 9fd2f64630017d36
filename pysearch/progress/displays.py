"""Where progress is shown: on a line of the terminal, or under a notebook's cell."""

import sys
from typing import Any, NamedTuple, Protocol, TextIO


class Status(NamedTuple):
    """`total` is None where the end is not known in advance."""

    text: str
    done: int
    total: int | None


class Display(Protocol):
    def __call__(self, status: Status | None, /) -> None:
        """Show this status in place of the last one. None takes it away."""


def default_display(errors: TextIO | None) -> Display | None:
    """None if nobody is watching, as when `errors` goes to a file."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if hasattr(shell, "kernel"):
        return _UnderTheCell(sys.modules["IPython.display"].DisplayHandle())
    return _OnOneLine(errors) if errors and errors.isatty() else None


class _OnOneLine:
    def __init__(self, terminal: TextIO) -> None:
        self._terminal, self._width = terminal, 0

    def __call__(self, status: Status | None) -> None:
        from shutil import get_terminal_size

        text = status.text[1 - get_terminal_size().columns :] if status else ""
        print(text.ljust(self._width), end="\r", file=self._terminal, flush=True)
        self._width = len(text)


class _UnderTheCell:
    def __init__(self, handle: Any) -> None:
        self._handle, self._show = handle, handle.display

    def __call__(self, status: Status | None) -> None:
        self._show(_as_output(status) if status else {}, raw=True)
        self._show = self._handle.update


def _as_output(status: Status) -> dict[str, str]:
    from html import escape

    amount = f' value="{status.done}" max="{status.total}"' if status.total else ""
    bar = f"<progress{amount}></progress> {escape(status.text)}"
    return {"text/plain": status.text, "text/html": bar}
