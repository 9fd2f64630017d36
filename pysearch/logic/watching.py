"""How a search lets itself be watched. With nobody watching, none of this does anything."""

from contextvars import ContextVar
from typing import Any, Literal, Protocol, Self

from pysearch.problem import Number

Reason = Literal["closed", "dearer", "on the path", "beyond the bound"]


class Watcher(Protocol):
    def stand_in(self, kind: type) -> type:
        """A subclass that does what `kind` does, and tells the watcher."""

    def began_round(self, bound: Number) -> None: ...

    def dropped(self, reason: Reason) -> None: ...


watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Watchable:
    """A place where nodes wait. A watcher gets to put a stand-in of its own there."""

    def __new__(cls, *args: Any) -> Self:
        watching = watcher.get()
        return super().__new__(watching.stand_in(cls) if watching else cls)


def begin_round(bound: Number) -> None:
    """Say that the search starts afresh, and will go no further than `bound`."""
    if watching := watcher.get():
        watching.began_round(bound)


def drop(reason: Reason) -> None:
    """Say why the node just taken is not going to be expanded."""
    if watching := watcher.get():
        watching.dropped(reason)
