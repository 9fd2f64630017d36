"""Prolog's standard order of terms, as bytes that compare the same way."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf
from struct import Struct
from typing import Any

from pysearch.terms.cache import CACHEABLE, Cache
from pysearch.terms.classes import CONS, MAX_DEPTH, Compound, String, Var, too_deep
from pysearch.terms.values import children, is_cell, plain

# A key starts with its kind. A compound's goes on with its arity, its name and its arguments.
_VAR, _NAN, _NEGATIVE, _POSITIVE, _STRING, _NIL, _ATOM, _COMPOUND = (bytes([n]) for n in range(8))
# A number's key has the nearest float, and then whether the number is below it, is that float,
# is an integer or a fraction equal to it, or is above it.
_BELOW, _FLOAT, _EQUAL, _ABOVE = (bytes([n]) for n in range(4))

_INVERT = bytes(range(255, -1, -1))
# Adds 1 to each byte of a text, so that 0 can mark its end. UTF-8 has no 0xff to overflow.
_SKIP_ZERO = bytes(range(1, 256)) + b"\xff"

_pack_float = Struct(">d").pack
_all_cached = CACHEABLE.issuperset


def order_key(term: Any) -> bytes:
    """A key that sorts as `msort/2` does, and is equal only for identical terms.

    >>> sorted([(1,), "a", 1, 1.0, ()], key=order_key)
    [1.0, 1, (), 'a', (1,)]

    No key is a prefix of another, so keys that are joined sort as the sequences of terms do.
    """
    kind = type(term)
    if kind is tuple:
        if _all_cached(map(type, term)):
            return b"".join(map(_item_key, term)) + _NIL
    elif kind is int or kind is str:
        return _constant_key(term)
    elif kind is float:
        return _float_key(term)
    elif kind is Compound and len(args := term.args) == 2:
        left, right = args
        if type(left) in CACHEABLE and type(right) in CACHEABLE:
            return _functor_key((term.name, 2)) + _constant_key(left) + _constant_key(right)
    return _nested_key(term)


def _nested_key(term: Any) -> bytes:
    key: list[bytes] = []
    # Each level has the parts still to do, what goes before each of them, and what ends the level.
    stack = [(iter((term,)), b"", b"")]
    while stack:
        parts, before, end = stack[-1]
        for part in parts:
            key.append(before)
            if type(part) in CACHEABLE:
                key.append(_constant_key(part))
                continue
            part = plain(part)
            if type(part) is not Compound and (type(part) is not tuple or not part):
                key.append(_leaf_key(part))
                continue
            if len(stack) > MAX_DEPTH:
                raise too_deep()
            if type(part) is tuple:
                if _all_cached(map(type, part)):
                    key.append(b"".join(map(_item_key, part)) + _NIL)
                    continue
                stack.append((iter(part), _CELL, _NIL))
            else:
                stack.append((_enter_compound(part, key), b"", b""))
            break
        else:
            key.append(end)
            stack.pop()
    return b"".join(key)


def _enter_compound(compound: Any, key: list[bytes]) -> Iterator[Any]:
    if is_cell(compound):
        return _partial_list(compound, key)
    key.append(_functor_key((compound.name, len(compound.args))))
    args: tuple[Any, ...] = compound.args
    return iter(args)


def _partial_list(cell: Compound, key: list[bytes]) -> Iterator[Any]:
    *items, tail = children(cell)
    for item in items:
        key.append(_CELL)
        yield item
    yield tail


def _leaf_key(term: Any) -> bytes:
    kind = type(term)
    if kind is str:
        return _ATOM + _text(term)
    if kind is float:
        return _float_key(term)
    if kind is String:
        return _STRING + _text(term.text)
    if kind is Var:
        return _VAR + _text(term.name)
    return _NIL if kind is tuple else _rational_key(term)


def _text(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass").translate(_SKIP_ZERO) + b"\0"


def _float_key(number: float, standing: bytes = _FLOAT) -> bytes:
    if number != number:
        return _NAN
    bits = _pack_float(number)
    if bits[0] < 0x80:
        return _POSITIVE + bits + standing
    return _NEGATIVE + bits.translate(_INVERT) + standing


def _rational_key(number: int | Fraction) -> bytes:
    try:
        nearest = float(number)
    except OverflowError:
        nearest = inf if number > 0 else -inf
    if number == nearest:
        return _float_key(nearest, _EQUAL)
    exact = _continued_fraction(abs(number.numerator), number.denominator)
    standing = _BELOW if number < nearest else _ABOVE
    return _float_key(nearest, standing) + (exact if number > 0 else exact.translate(_INVERT))


def _continued_fraction(numerator: int, denominator: int) -> bytes:
    """Bytes that sort as positive fractions do: the coefficients a, b, c... of a + 1/(b + 1/c...).

    A greater b, d... makes the fraction smaller, so their bytes are inverted.
    """
    coefficients = []
    while denominator:
        whole, rest = divmod(numerator, denominator)
        coefficients.append(_natural(whole))
        numerator, denominator = denominator, rest
    coefficients.append(b"\xff")  # The end is an infinite coefficient.
    coefficients[1::2] = [code.translate(_INVERT) for code in coefficients[1::2]]
    return b"".join(coefficients)


def _natural(number: int) -> bytes:
    size = (number.bit_length() + 7) // 8
    return size.to_bytes(4) + number.to_bytes(size)


def _encode_functor(functor: tuple[str, int]) -> bytes:
    name, arity = functor
    return _COMPOUND + arity.to_bytes(4) + _text(plain(Compound(name, ())).name)


_CELL = _encode_functor((CONS, 2))
_constant_key = Cache(_leaf_key).__getitem__
_item_key = Cache(lambda item: _CELL + _leaf_key(item)).__getitem__
_functor_key = Cache(_encode_functor).__getitem__
