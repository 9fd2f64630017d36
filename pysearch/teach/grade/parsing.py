"""Parsing a student's Python in the grader, which never runs it."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_one_at_a_time = Lock()


@contextmanager
def quietly() -> Iterator[None]:
    """Without warnings about its style. They are silenced for all threads at once."""
    with _one_at_a_time, warnings.catch_warnings(action="ignore"):
        yield
