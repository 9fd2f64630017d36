"""The clock of timeouts. It stands still while its thread waits for input."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic


class _Waited(threading.local):
    seconds = 0.0


_waited = _Waited()


def working_time() -> float:
    """Seconds, as `time.monotonic` gives them, less those that this thread has spent `waiting`."""
    return monotonic() - _waited.seconds


@contextmanager
def waiting() -> Iterator[None]:
    """Stop the clock."""
    start = monotonic()
    try:
        yield
    finally:
        _waited.seconds += monotonic() - start
