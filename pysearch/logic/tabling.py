"""Remembering the answers of a goal, where Prolog would work them out again."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from typing import Any, TypeVar

from pysearch.logic.path import NIL, Path
from pysearch.problem import Number

T = TypeVar("T")

# A path's `table` maps each relation to the other arguments of its last call, and the answers.
NO_TABLE: Mapping[object, Any] = {}
NOT_KEPT = None, ()


def tabled(relation: Callable[..., Iterable[T]]) -> Callable[..., tuple[T, ...]]:
    """`:- table`, for a relation whose last argument is a non-empty path: it runs once for each.

    Unlike Prolog's, this table keeps the order of the answers, and any repeated ones. The tails
    of a path are done first, shortest first, so recursion on the tail never goes deep:

    >>> @tabled
    ... def length(path):
    ...     return [1] if path.tail is NIL else [n + 1 for n in length(path.tail)]
    >>> length(Path.of(range(10_000)))
    (10000,)
    """

    @wraps(relation)
    def answers(*arguments: Any) -> Any:
        path, others = arguments[-1], arguments[:-1]
        kept_for, found = getattr(path, "table", NO_TABLE).get(relation, NOT_KEPT)
        return found if kept_for == others else _fill(relation, others, path)

    return answers


def _fill(relation: Callable[..., Iterable[T]], others: Any, path: Path) -> tuple[T, ...]:
    """Run the relation on the tails that lack its answers, and then on the path."""
    lacking = []
    while path is not NIL:
        table = getattr(path, "table", {})
        kept_for, _ = table.get(relation, NOT_KEPT)
        if kept_for == others:
            break
        path.table = table
        lacking.append(path)
        path = path.tail
    for path in reversed(lacking):
        found = tuple(relation(*others, path))
        path.table[relation] = others, found
    return found


class Values:
    """The numbers that a goal gives, sorted so that a smaller one is found with no search.

    >>> list(Values([3, 1, 2]).less_than(3))
    [1, 2]
    """

    def __init__(self, goal: Iterable[Number]) -> None:
        self._sorted = sorted(goal)

    def less_than(self, limit: Number) -> Iterator[Number]:
        """`Goal, Value < Limit`."""
        for value in self._sorted:
            if not value < limit:
                return
            yield value
