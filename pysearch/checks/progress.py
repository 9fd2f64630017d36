"""Telling a progress bar how much is done."""

from collections.abc import Callable
from itertools import count

Progress = Callable[[int, int], None]
"""Told how much is done, and how much there is in all."""


def ticker(progress: Progress | None, total: int) -> Callable[[], None]:
    """A function to call each time that one more of `total` is done."""
    done = count(1)
    return lambda: progress(next(done), total) if progress else None
