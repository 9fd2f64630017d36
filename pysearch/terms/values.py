"""Which Python values are terms, and how to go through their parts."""

from collections.abc import Iterator
from fractions import Fraction
from numbers import Integral
from typing import Any

from pysearch.errors import TermError
from pysearch.messages import terms as say
from pysearch.terms.classes import CONS, MAX_DEPTH, Compound, String, Var, too_deep

ATOMIC = frozenset({int, float, str, String})
"""The types whose every value is a ground term as it stands."""


def plain(value: Any) -> Any:
    """The value as one of the types that terms are made of. Its parts are not converted.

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
    raise TermError(_why_not_a_term(value))


def _why_not_a_term(value: object) -> str:
    match value:
        case None:
            return say.NONE()
        case bool():
            return say.BOOL(value=value)
        case set() | frozenset():
            return say.SET()
        case dict():
            return say.DICT()
        case bytes():
            return say.BYTES()
    return say.NOT_A_TERM(type=type(value).__name__)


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
            raise TermError(say.NAME_TYPE(type=type(name).__name__))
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
    """Each occurrence of a variable, from left to right. Raises at a part that is not a term."""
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
