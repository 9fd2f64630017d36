"""States as a user's search gets them. A heap of `(f, state)` compares them, so `<` must work."""

import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from numbers import Real
from typing import Any, Literal

from pysearch.problem import State
from pysearch.solution import text
from pysearch.terms import Compound

Guise = Literal["states", "names", "letters"]
"""What a search can work on: any states, only strings, or only strings of one letter."""

_COMPARISONS = "__lt__", "__le__", "__gt__", "__ge__"
_NUMBERS = frozenset({int, float})


class _Ordered:
    """Marks a subclass of tuple, str or a number that can be compared with any other state."""

    __slots__ = ()


class _Name(str):
    """A state's text, for a search that only works on strings."""

    state: State


class _Letter(_Name):
    """A name that does not fall apart in `set(start)` or `path[-1]`, as one letter would not."""

    def __iter__(self) -> Iterator[str]:
        yield self

    def __len__(self) -> int:
        return 1

    def __getitem__(self, index: Any) -> Any:
        return [self][index]


class HandedStates:
    """Hands out states that are equal to the plain ones, and hash and work as they do.

    A class that has no order of its own is lent one, which lasts as long as the `with` block.
    """

    def __init__(self, start: State, form: Guise = "states") -> None:
        self._form = form
        # Numbers, strings and tuples of numbers need no help among their own kind.
        self._usual = _NUMBERS if type(start) in _NUMBERS else {type(start)} & {str, tuple}
        self._unordered: set[type] = set()
        self._lent: list[type] = []
        self._ages: dict[Any, int] = {}

    def __enter__(self) -> None:
        for kind in self._unordered:
            self._lend_order(kind)

    def __exit__(self, *exception: object) -> None:
        while self._lent:
            kind = self._lent.pop()
            for name in _COMPARISONS:
                delattr(kind, name)

    def handed(self, state: State) -> State:
        kind: Any = type(state)
        if self._form != "states":
            name = (_Name if self._form == "names" else _Letter)(
                state if kind is str else text(state)
            )
            name.state = state
            return name
        if kind is tuple and not _NUMBERS.issuperset(map(type, state)):
            return _OrderedTuple(state)
        if kind in self._usual:
            return state
        if kind is str or kind in _NUMBERS:
            return _ordered(kind)(state)
        if kind is tuple or (isinstance(state, tuple) and hasattr(kind, "_fields")):
            return tuple.__new__(_ordered(kind), state)
        if kind not in self._unordered:
            self._unordered.add(kind)
            self._lend_order(kind)
        return state

    def _lend_order(self, kind: type) -> None:
        if all(getattr(kind, name) is getattr(object, name) for name in _COMPARISONS):
            with suppress(TypeError):  # Python's own classes cannot be changed.
                for name in _COMPARISONS:
                    setattr(kind, name, _comparison(name, self._ages))
                self._lent.append(kind)


def plain(state: Any) -> State:
    """The state that was handed out as this."""
    if type(state) is _OrderedTuple:
        return tuple(state)
    if isinstance(state, _Ordered):
        kind: Any = type(state).__bases__[0]
        return tuple.__new__(kind, state) if isinstance(state, tuple) else kind(state)
    return state.state if isinstance(state, _Name) else state


@cache
def _ordered(kind: type) -> Any:
    def comparison(name: str) -> Callable[[Any, Any], Any]:
        own, by_key = getattr(kind, name), _comparison(name, None)

        def compare(a: Any, b: Any) -> Any:
            try:
                result = own(a, b)
            except TypeError:
                return by_key(a, b)
            return by_key(a, b) if result is NotImplemented else result

        return compare

    methods = {name: comparison(name) for name in _COMPARISONS}
    return type(kind.__name__, (kind, _Ordered), {"__slots__": (), **methods})


def _comparison(name: str, ages: dict[Any, int] | None) -> Callable[[Any, Any], Any]:
    compare = getattr(operator, name)
    return lambda a, b: compare(_key(a, ages), _key(b, ages))


def _key(value: Any, ages: dict[Any, int] | None) -> tuple[Any, ...]:
    """Numbers, then text, tuples and compounds. Other objects go in the order first compared."""
    if isinstance(value, str):
        return 1, plain(value)
    if isinstance(value, int | float | Real):
        return 0, plain(value)
    if isinstance(value, tuple):
        return 2, [_key(item, ages) for item in value]
    if isinstance(value, Compound):
        return 3, len(value.args), value.name, _key(value.args, ages)
    return 4, repr(value) if ages is None else ages.setdefault(value, len(ages))


_OrderedTuple = _ordered(tuple)
