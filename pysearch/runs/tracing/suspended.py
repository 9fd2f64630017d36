"""The generators that wait to be resumed."""

from itertools import islice
from weakref import ref

from pysearch.runs.tracing.moments import MOST_WAITING, Waiting


class Suspended:
    """A key is to live as long as its generator does, so that an abandoned one leaves by itself."""

    def __init__(self) -> None:
        self._waiting: dict[ref[object], Waiting] = {}
        self._gone: list[ref[object]] = []

    def add(self, key: object, waiting: Waiting) -> None:
        self._waiting[ref(key, self._gone.append)] = waiting

    def discard(self, key: object) -> None:
        self._waiting.pop(ref(key), None)

    def newest(self) -> tuple[tuple[Waiting, ...], int]:
        """A few, the newest first, and how many there are in all."""
        while self._gone:
            self._waiting.pop(self._gone.pop(), None)
        return tuple(islice(reversed(self._waiting.values()), MOST_WAITING)), len(self._waiting)
