"""Reverse paths: linked lists that share their tails, as Prolog's do."""

from collections.abc import Iterator, Sequence
from typing import Any

from pysearch.problem import State
from pysearch.terms import identical, order_key


class Path:
    """`[Head|Tail]`: the states so far, newest first.

    >>> path = Path("c", Path("b", Path("a")))
    >>> path.head, "a" in path.tail, path.reverse()
    ('c', True, ('a', 'b', 'c'))
    """

    __slots__ = ("_depth", "_key", "_seen", "head", "table", "tail")
    _depth: int  # set by `_index`
    table: dict[object, Any]  # set by `tabled`, on the paths that it is used on

    def __init__(self, head: State, tail: "Path | None" = None) -> None:
        self.head = head
        self.tail: Path = NIL if tail is None else tail
        self._seen: dict[State, int] | None = None  # see `_index`
        self._key: bytes | None = None  # see `head_key`

    @staticmethod
    def of(states: Sequence[State]) -> "Path":
        """The list of these states, with the first as its head."""
        path = NIL
        for state in reversed(states):
            path = Path(state, path)
        return path

    def __repr__(self) -> str:
        return f"<Path {list(self)}>"

    def __iter__(self) -> Iterator[State]:
        path = self
        while path is not NIL:
            yield path.head
            path = path.tail

    def __contains__(self, state: State) -> bool:
        """`memberchk/2`. It stops at the least depth at which any path has had that state."""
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
        mine = self
        while mine is not other and mine is not NIL and other is not NIL:
            a, b = mine._key or mine.head_key(), other._key or other.head_key()
            if a != b:
                return a < b
            mine, other = mine.tail, other.tail
        return mine is NIL and other is not NIL

    def head_key(self) -> bytes:
        """The place of the head in the standard order, worked out once."""
        if self._key is None:
            self._key = order_key(self.head)
        return self._key

    def identical(self, other: "Path") -> bool:
        """`==/2`."""
        mine = self
        while mine is not other and mine is not NIL and other is not NIL:
            if mine.head != other.head or not identical(mine.head, other.head):
                return False
            mine, other = mine.tail, other.tail
        return mine is other

    def reverse(self) -> tuple[Any, ...]:
        """`reverse/2`: the states from the start to the head."""
        return tuple(self)[::-1]

    def _index(self) -> dict[State, int]:
        """Note the head's depth in `_seen`, and return that.

        All the paths from one start share one `_seen`, which has the least depth of each state.
        """
        if self is NIL:
            return {}
        if self.tail._seen is None:
            self.tail._index_from_start()
        self._seen = seen = self.tail._seen or {}
        self._depth = depth = self.tail._depth + 1
        if seen.setdefault(self.head, depth) > depth:
            seen[self.head] = depth
        return seen

    def _index_from_start(self) -> None:
        """Index this path and its tails, shortest first, with no recursion."""
        new, path = [], self
        while path._seen is None:
            new.append(path)
            path = path.tail
        for path in reversed(new):
            path._index()


NIL: Path = Path.__new__(Path)
"""`[]`, the empty path."""
NIL._seen, NIL._depth = {}, 0
