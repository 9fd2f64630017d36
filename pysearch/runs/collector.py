"""Keeping Python's cycle collector out of a search's way."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARELY = 200_000  # Objects made between two collections. A search makes many, and few cycles.


@contextmanager
def rare_collections() -> Iterator[None]:
    """Where searches overlap, the first one raises the threshold and puts it back.

    Leave it only once a search is closed, if you can: the next collection would visit every node.
    """
    usual = gc.get_threshold()
    if not 0 < usual[0] < _RARELY:
        yield
        return
    try:
        gc.set_threshold(_RARELY)
        yield
    finally:
        gc.set_threshold(*usual)
