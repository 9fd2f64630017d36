"""What a session needs of whatever runs SWI-Prolog, such as a worker process."""

from collections.abc import Callable
from typing import Protocol

from pysearch.errors import LimitReached, WorkerDied
from pysearch.messages import bridge as say

MAX_ANSWER_BYTES = 64 * 2**20

Listener = Callable[[bytes, bytes], str | None]
"""Takes a line from Prolog, as its first word and the rest. To an `ask`, it returns the reply."""


class Transport(Protocol):
    """One SWI-Prolog, with `bridge/serve.pl` loaded. That file describes a transport's Prolog half.

    A transport is made from the number of bytes that Prolog may use. One whose Prolog can work
    at the same time as Python may also have a method `begin`, as `ProcessTransport` does.
    """

    @property
    def alive(self) -> bool:
        """Whether Prolog and its database are still there."""

    def run(self, number: int, request: str, listener: Listener, timeout: float | None) -> None:
        """Have Prolog handle a request, and give `listener` each line that it sends.

        While the listener works out a reply, it may call `run` again. If it raises, or a limit is
        reached (`LimitReached`), request `number` is stopped and closed, and the exception passes
        on. Once Prolog is gone, this raises `WorkerDied`.
        """

    def close(self) -> None:
        """End Prolog, even in the middle of a request."""


def answer_too_large() -> LimitReached:
    return LimitReached(say.ANSWER_TOO_LARGE(megabytes=MAX_ANSWER_BYTES >> 20), "size")


def note_loss(limit: LimitReached, death: WorkerDied) -> None:
    """Have a limit say, once, that it has cost the database."""
    if not limit.lost:
        limit.lost = True
        limit.message = say.LIMIT_AND_LOSS(limit=limit.message, loss=death)
