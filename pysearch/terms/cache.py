"""Remembering how the atoms and the small numbers in terms are spelt."""

from collections.abc import Callable
from typing import Any, AnyStr

CACHEABLE = frozenset({int, str})
"""Values of these types are equal only when identical, unlike 1 and 1.0."""

_MOST_ENTRIES = 20_000
_LONGEST = 200


class Cache(dict[Any, AnyStr]):
    """Short texts that were computed lately. A hit costs one dict look-up and no Python call."""

    def __init__(self, compute: Callable[[Any], AnyStr]) -> None:
        self.compute: Callable[[Any], AnyStr] = compute

    def __missing__(self, value: Any) -> AnyStr:
        text = self.compute(value)
        if len(text) <= _LONGEST:
            if len(self) >= _MOST_ENTRIES:
                self.clear()
            self[value] = text
        return text
