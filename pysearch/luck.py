"""Making users' Python repeat its random choices."""

from typing import Any


class Luck:
    """Inside `with`, the `random` module follows `seed`. Outside, it is as the program had it.

    Entering again goes on with the same sequence. With no seed, nothing changes.
    """

    def __init__(self, seed: int | None) -> None:
        self._waiting: Any = None  # the state of the sequence that is not in use
        if seed is not None:
            from random import Random

            self._waiting = Random(seed).getstate()

    def __enter__(self) -> None:
        self._swap()

    def __exit__(self, *exception: object) -> None:
        self._swap()

    def _swap(self) -> None:
        if self._waiting is not None:
            import random

            in_use = random.getstate()
            random.setstate(self._waiting)
            self._waiting = in_use
