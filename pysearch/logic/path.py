"""Reverse paths: linked lists that share their tails, as Prolog's do."""

from collections.abc import Iterator
from typing import Any

from pysearch.problem import State
from pysearch.terms import identical, order_key


class Path:
    """`[Head|Tail]`: the states so far, newest first.

    >>> path = Path("c", Path("b", Path("a")))
    >>> path.head, "a" in path.tail, path.reverse()
    ('c', True, ('a', 'b', 'c'))
    """

    __slots__ = ("_depth", "_seen", "head", "tail")
    _depth: int

    def __init__(self, head: State, tail: "Path | None" = None) -> None:
        self.head = head
        self.tail: Path = NIL if tail is None else tail
        self._seen: dict[State, int] | None = None

    def __repr__(self) -> str:
        return f"<Path {list(self)}>"

    def __iter__(self) -> Iterator[State]:
        path = self
        while path is not NIL:
            yield path.head
            path = path.tail

    def __contains__(self, state: State) -> bool:
        """`memberchk/2`. It walks only as far back as the search has ever seen that state."""
        earliest = (self._seen or self._index()).get(state)
        if earliest is None:
            return False
        path = self
        while path._depth >= earliest:
            if path.head == state and identical(path.head, state):
                return True
            path = path.tail
        return False

    def __lt__(self, other: "Path") -> bool:
        """`@<`, the standard order."""
        mine, theirs = self._first_difference(other)
        if mine is NIL or theirs is NIL:
            return theirs is not NIL
        return bool(order_key(mine.head) < order_key(theirs.head))

    def identical(self, other: "Path") -> bool:
        """`==/2`."""
        mine, theirs = self._first_difference(other)
        return mine is theirs

    def reverse(self) -> tuple[Any, ...]:
        """`reverse/2`: the states from the start to the head."""
        return tuple(self)[::-1]

    def _first_difference(self, other: "Path") -> "tuple[Path, Path]":
        mine = self
        while mine is not other and mine is not NIL and other is not NIL:
            if mine.head != other.head or not identical(mine.head, other.head):
                break
            mine, other = mine.tail, other.tail
        return mine, other

    def _index(self) -> dict[State, int]:
        """Enter this path in the table of least depths that all paths from its start share."""
        new, path = [], self
        while path._seen is None:
            new.append(path)
            path = path.tail
        seen, depth = path._seen or {}, path._depth
        for path in reversed(new):
            path._seen = seen
            path._depth = depth = depth + 1
            if seen.setdefault(path.head, depth) > depth:
                seen[path.head] = depth
        return seen


NIL: Path = Path.__new__(Path)
"""`[]`, the empty path."""
NIL._seen, NIL._depth = {}, 0
