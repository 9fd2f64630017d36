"""Which Python values are terms, and the one walk over them."""

from collections.abc import Iterator
from fractions import Fraction
from numbers import Integral
from typing import Any

from pysearch.errors import TermError
from pysearch.terms.classes import CONS, MAX_DEPTH, Compound, String, Var, too_deep

ATOMIC = frozenset({int, float, str, String})
"""The types whose every value is a ground term as it stands."""

_INSTEAD: dict[type, str] = {
    bool: "the atom 'true' or 'false', or 1 or 0",
    type(None): "an atom, such as 'none'",
    set: "a sorted tuple",
    frozenset: "a sorted tuple",
    dict: "a tuple of Compound('-', (key, value))",
    bytes: "a str",
}


def plain(value: Any) -> Any:
    """The term that a value stands for, with its outermost part of an exact term type.

    A list or a namedtuple gives a tuple, an enum its base value, and `Fraction(2)` an int.
    """
    kind = type(value)
    if kind in ATOMIC or kind is tuple or kind is Var:
        return value
    if kind is Compound:
        return _plain_compound(value)
    if isinstance(value, tuple | list):
        return tuple(value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else Fraction(value)
    if isinstance(value, Integral) and kind is not bool:
        return int(value)
    instead = _INSTEAD.get(kind, "numbers, str (atoms), tuples (lists) and Compound")
    what = repr(value) if value is None or kind is bool else f"a value of type {kind.__name__}"
    raise TermError(f"{what} is not a Prolog term: use {instead}")


def is_cell(value: object) -> bool:
    """Whether this is a list cell written as a compound, as those of a partial list are."""
    return type(value) is Compound and value.name == CONS and len(value.args) == 2


def unchain(cell: Any) -> tuple[list[Any], Any]:
    """The items in a chain of list cells, and the tail that follows them."""
    items = []
    while is_cell(cell):
        head, cell = cell.args
        items.append(head)
    return items, cell


def chain(items: list[Any], tail: Any) -> Any:
    """The term `[Items|Tail]`."""
    if type(tail) is tuple:
        return (*items, *tail)
    for item in reversed(items):
        tail = Compound(CONS, (item, tail))
    return tail


def _plain_compound(compound: Compound) -> Any:
    name = compound.name
    if type(name) is not str:
        if not isinstance(name, str):
            raise TermError(f"the name of a Compound is a str, not {type(name).__name__}")
        return _plain_compound(Compound(plain(name), compound.args))
    if name == CONS:
        items, tail = unchain(compound)
        if isinstance(tail, tuple):
            return (*items, *tail)
    return compound


def children(term: Any) -> Any:
    """What lies one level inside a plain list or compound. A partial list ends with its tail."""
    if type(term) is tuple:
        return term
    if is_cell(term):
        items, tail = unchain(term)
        return (*items, tail)
    return term.args


def variables(term: object) -> Iterator[Var]:
    """Each occurrence of a variable, from left to right. The walk checks all that it passes."""
    stack = [iter((term,))]
    while stack:
        for part in stack[-1]:
            if type(part) in ATOMIC:
                continue
            part = plain(part)
            if type(part) is Var:
                yield part
            elif type(part) is Compound or (type(part) is tuple and part):
                if len(stack) > MAX_DEPTH:
                    raise too_deep()
                stack.append(iter(children(part)))
                break
        else:
            stack.pop()


def is_ground(term: object) -> bool:
    """Whether a term has no variables."""
    return _is_flat(term) or next(variables(term), None) is None


def check_term(value: object) -> None:
    """Raise `TermError` if the value is not a term, and `LimitReached` if it is too deep."""
    if not _is_flat(value):
        for _ in variables(value):
            pass


def _is_flat(value: object) -> bool:
    if type(value) is tuple:
        return ATOMIC.issuperset(map(type, value))
    if type(value) is Compound:
        return type(value.name) is str and ATOMIC.issuperset(map(type, value.args))
    return type(value) in ATOMIC
