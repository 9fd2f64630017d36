"""Counts: in words for a report, and of the work done for a progress bar."""

from collections.abc import Callable
from itertools import count

Progress = Callable[[int, int], None]
"""Told how much is done, and how much there is in all."""


def counted(number: int, noun: str) -> str:
    """Such as "1 move" or "1,200 moves"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ticker(progress: Progress | None, total: int) -> Callable[[], None]:
    """A function to call each time that one more of `total` is done."""
    done = count(1)
    return lambda: progress(next(done), total) if progress else None
