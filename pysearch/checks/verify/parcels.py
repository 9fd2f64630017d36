"""Replies on their way out of a user's process: one line of JSON each, checked on arrival.

Unlike a pickle, it can run no code, and what it builds is no larger than its text. A value is a
JSON scalar, or a list that begins with the name of its class.
"""

import json
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pysearch.catalog import Guarantees, Procedure
from pysearch.checks.deeds import Fault, Misbehaved
from pysearch.errors import Error, Limit, LimitReached
from pysearch.reading import Reading, Role
from pysearch.runs.events import Event
from pysearch.solution import Statistics
from pysearch.terms import Compound, String, Var

_MAX_DEPTH, _MAX_INTEGER = 100, 10**1000
_SHORT = 4096  # bytes


class Malformed(Exception):
    """What arrived is not what was asked for."""


class Foreign:
    """An object of the user's, of which only the text is known."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


class Claim(NamedTuple):
    """An answer as it was given. Whether it is a path, and its cost, are for the parent to say."""

    answer: Any
    statistics: Statistics | None


class _Form(NamedTuple):
    """How a class is taken apart and put together. `kinds` are the types of its parts."""

    apart: Callable[[Any], Any]
    together: Callable[..., Any]
    kinds: tuple[Any, ...] | None = None


def _form_of_record(record: Any) -> _Form:
    names = [each.name for each in fields(record)] if is_dataclass(record) else record._fields
    hints = get_type_hints(record)
    kinds = tuple(hints[name] for name in names)
    if issubclass(record, tuple):
        return _Form(iter, record, kinds)
    return _Form(lambda value: [getattr(value, name) for name in names], record, kinds)


def _misbehaved(message: str, fault: Fault, suggestions: tuple[tuple[str, ...], ...]) -> Misbehaved:
    deed = Misbehaved(message, fault)
    deed.suggestions = suggestions
    return deed


_RECORDS = Claim, Procedure, Guarantees, Statistics, String, Var, *get_args(Event)
_FORMS: dict[type, _Form] = {
    tuple: _Form(iter, lambda *items: items),
    list: _Form(iter, lambda *items: list(items)),
    dict: _Form(dict.items, lambda *pairs: dict(pairs)),
    Compound: _Form(lambda term: (term.name, term.args), Compound, (str, tuple)),
    Fraction: _Form(Fraction.as_integer_ratio, Fraction, (int, int)),
    type(Path()): _Form(lambda path: [str(path)], Path, (str,)),
    Foreign: _Form(lambda value: [value.text], Foreign, (str,)),
    Misbehaved: _Form(
        lambda deed: (deed.message, deed.fault, tuple(map(tuple, deed.suggestions))),
        _misbehaved,
        (str, Fault, tuple[tuple[str, ...], ...]),
    ),
    LimitReached: _Form(lambda limit: (limit.message, limit.limit), LimitReached, (str, Limit)),
    Reading: _Form(lambda it: (dict(it), it.notes), Reading, (dict[Role, str], tuple[str, ...])),
    **{record: _form_of_record(record) for record in _RECORDS},
}
_BY_NAME = {kind.__name__: form for kind, form in _FORMS.items()}
_SCALARS = {str, float, bool, NoneType}


def packed(value: object) -> bytes:
    return json.dumps(_plain(value, _MAX_DEPTH), separators=(",", ":")).encode() + b"\n"


def unpacked(line: bytes, kind: Any) -> Any:
    """A value of the type `kind`, such as `tuple[str, ...] | Misbehaved`, or else `Malformed`."""
    return _remembered(line, kind) if len(line) < _SHORT else _unpacked(line, kind)


def _unpacked(line: bytes, kind: Any) -> Any:
    try:
        value = _built(json.loads(line), _MAX_DEPTH + 1)
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError, Error):
        raise Malformed from None
    if not _test_for(kind)(value):
        raise Malformed
    return value


# Sound searches reply alike, so a class sends each line many times.
_remembered = lru_cache(4096)(_unpacked)


def _plain(value: Any, depth: int) -> Any:
    kind = type(value)
    if kind in _SCALARS or (kind is int and abs(value) < _MAX_INTEGER):
        return value
    if depth == 0 or kind is int:
        return ["Foreign", "..."]
    if kind not in _FORMS:
        if not isinstance(value, tuple | list | deque):
            return ["Foreign", repr(value)[:1000]]
        kind = tuple
    parts = _FORMS[kind].apart(value)
    return [kind.__name__, *[p if type(p) in _SCALARS else _plain(p, depth - 1) for p in parts]]


def _built(data: Any, depth: int) -> Any:
    if type(data) is dict or (type(data) is list and depth == 0):
        raise Malformed
    if type(data) is not list:
        return data
    form = _BY_NAME[data[0]]
    parts = [part if type(part) in _SCALARS else _built(part, depth - 1) for part in data[1:]]
    if form.kinds is not None:
        for part, kind in zip(parts, form.kinds, strict=True):
            if kind is not Any and not _test_for(kind)(part):
                raise Malformed
    return form.together(*parts)


@cache
def _test_for(kind: Any) -> Callable[[Any], bool]:
    """Whether a value is of a type, as an annotation writes it."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda value: True
    if origin is None:
        return lambda value: isinstance(value, int | float if kind is float else kind)
    if origin is Literal:
        return lambda value: value in arguments
    if origin is Callable:
        return lambda value: False
    tests = [_test_for(each) for each in arguments if each is not ...]
    if origin in (Union, UnionType):
        return lambda value: type(value) in arguments or any(test(value) for test in tests)
    if origin in (dict, Mapping):
        keys, values = tests
        return lambda it: type(it) is dict and all(keys(k) and values(v) for k, v in it.items())
    if origin is tuple and ... not in arguments:
        return lambda it: (
            type(it) is tuple
            and len(it) == len(tests)
            and all(test(part) for test, part in zip(tests, it, strict=True))
        )
    return lambda value: isinstance(value, origin) and all(map(tests[0], value))
