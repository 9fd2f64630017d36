"""The piece of work that a person is waiting for.

No thread keeps time. Whatever takes long calls `pulse` now and then, and that draws the status.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import get_ident
from time import monotonic
from typing import ClassVar, Self

from pysearch.messages import progress as say
from pysearch.progress.displays import Display, Status, default_display

QUIET = 1.0  # Seconds. Work that takes less shows nothing.
_BETWEEN_UPDATES = 0.25

_chosen: ContextVar[Display | None] = ContextVar("display")


class Work:
    """`with Work(title, total) as work:`, and then `work.advance()` as each part is done.

    With no total, `so_far()` may say how much is done. Only the outermost work is shown.
    """

    shown: ClassVar["Work | None"] = None

    def __init__(
        self, title: str, total: int | None = None, so_far: Callable[[], str] | None = None
    ) -> None:
        self.title, self.total, self.so_far, self.done = title, total, so_far, 0
        self._display: Display | None = None
        self._errors = sys.stderr  # The work itself may redirect it.
        self._thread, self._began = get_ident(), monotonic()
        self._next_update = self._began + QUIET

    def __enter__(self) -> Self:
        Work.shown = Work.shown or self
        return self

    def __exit__(self, *exception: object) -> None:
        if Work.shown is self:
            Work.shown = None
        if self._display:
            self._display(None)

    def advance(self) -> None:
        self.done += 1
        pulse()

    def update(self) -> None:
        now = monotonic()
        if now < self._next_update or get_ident() != self._thread:
            return
        self._next_update = now + _BETWEEN_UPDATES
        self._display = self._display or _chosen.get(default_display(self._errors))
        if self._display:
            self._display(Status(self._text(int(now - self._began)), self.done, self.total))

    def _text(self, seconds: int) -> str:
        if self.total:
            return say.PART_DONE(work=self.title, done=self.done, total=self.total, seconds=seconds)
        if self.so_far:
            return say.SO_FAR(work=self.title, amount=self.so_far(), seconds=seconds)
        return say.GOING_ON(work=self.title, seconds=seconds)


def pulse() -> None:
    """Bring the display up to date, if it is time to."""
    if work := Work.shown:
        work.update()


@contextmanager
def shown_on(display: Display | None) -> Iterator[None]:
    """Show progress there, or with None nowhere, in place of the terminal or the notebook."""
    token = _chosen.set(display)
    try:
        yield
    finally:
        _chosen.reset(token)
