"""Prolog's `==`, and matching a pattern against a state."""

from operator import is_
from typing import Any

from pysearch.errors import TermError
from pysearch.terms.classes import MAX_DEPTH, Compound, Var, too_deep
from pysearch.terms.values import chain, is_cell, plain, unchain


def identical(a: Any, b: Any) -> bool:
    """Prolog's `==`, for which `1` is not `1.0`. Other values must have one type and be equal."""
    if a is b:
        return True
    kind = type(a)
    if kind is type(b):
        if kind is tuple:
            if len(a) == len(b) and all(map(is_, a, b)):
                return True
        elif kind is int or kind is str:
            return bool(a == b)
        elif kind is Compound:
            x, y = a.args, b.args
            if len(x) == 2 == len(y) and x[0] is y[0] and x[1] is y[1]:
                return bool(a.name == b.name)
    return _agree(a, b, None)


def matches(pattern: Any, state: Any) -> bool:
    """Whether some values of the pattern's variables make it identical to the state.

    >>> matches(Compound("-", (2, Var("_"))), Compound("-", (2, 3)))
    True
    """
    if type(pattern) is tuple and type(state) is tuple:
        for wanted, found in zip(pattern, state, strict=False):  # Most states fail here.
            if (type(wanted) is int or type(wanted) is str) and wanted != found:
                return False
    return _agree(pattern, state, {})


def _agree(left: Any, right: Any, bindings: dict[str, Any] | None) -> bool:
    """Walk two terms in step. With `bindings`, the variables on the left take values."""
    stack: list[Any] = [iter(((left, right),))]
    while stack:
        for a, b in stack[-1]:
            kind = type(a)
            if (kind is int or kind is str) and kind is type(b):
                if a != b:
                    return False
            elif kind is Var and bindings is not None:
                if not identical(bindings.setdefault(a.name, b), b):
                    return False
            elif a is not b:
                inside = _pair_up(a, b)
                if inside is False:
                    return False
                if inside is not True:
                    if len(stack) > MAX_DEPTH:
                        raise too_deep()
                    stack.append(inside)
                    break
        else:
            stack.pop()
    return True


def _pair_up(a: Any, b: Any) -> Any:
    """The pairs of parts still to compare, or True or False if the answer is already known."""
    try:
        a, b = plain(a), plain(b)
    except TermError:
        return type(a) is type(b) and bool(a == b)
    kind = type(a)
    if kind is Compound and is_cell(a):
        return _pair_up_partial_list(a, b)
    if kind is not type(b):
        return False
    if kind is tuple:
        return len(a) == len(b) and (not a or zip(a, b, strict=True))
    if kind is Compound:
        return a.name == b.name and len(a.args) == len(b.args) and zip(a.args, b.args, strict=True)
    if kind is float:
        return a.hex() == b.hex()  # NaN is itself, and -0.0 is not 0.0.
    return a == b


def _pair_up_partial_list(cell: Compound, other: Any) -> Any:
    items, tail = unchain(cell)
    others, end = (list(other), ()) if type(other) is tuple else unchain(other)
    size = len(items)
    if len(others) < size:
        return False
    return zip([*items, tail], [*others[:size], chain(others[size:], end)], strict=True)
