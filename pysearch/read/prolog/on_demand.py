"""A sequence that is computed only as far as it is read."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any


class OnDemand(Sequence[Any]):
    """What `produce` yields. Each item is produced once."""

    def __init__(self, produce: Callable[[], Iterator[Any]]) -> None:
        self._produce = produce
        self._known: list[Any] = []

    @cached_property
    def _rest(self) -> Iterator[Any]:
        return self._produce()

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and index >= 0:
            self._known += islice(self._rest, max(index + 1 - len(self._known), 0))
        else:
            self._known += self._rest
        return self._known[index]

    def __len__(self) -> int:
        return len(self[:])
