"""Whether a Python function only reads, so that nobody can tell if or when it was called.

It does if its code assigns to nothing but its own variables, and all that it can reach is plain
data and functions like it. Whatever is not known to be harmless counts as an effect.
"""

import builtins
import math
from dis import Instruction, get_instructions
from fractions import Fraction
from functools import partial
from inspect import getargs
from itertools import pairwise
from operator import add, contains, eq, ge, getitem, gt, le, lt, mul, ne, sub
from types import BuiltinMethodType, CodeType, FunctionType, NoneType
from typing import Any

from pysearch.terms import Compound, String

_CONSTANTS = frozenset({int, float, Fraction, bool, str, bytes, String, range, NoneType})
_CONTAINERS = frozenset({tuple, list, set, frozenset})
_HARMLESS = {
    *map(id, (abs, all, any, chr, divmod, isinstance, len, max, min, ord, pow, round, sorted, sum)),
    *map(id, (bool, dict, float, frozenset, int, list, range, set, str, tuple)),
    *map(id, (enumerate, filter, map, reversed, zip, math)),
    *map(id, (add, sub, mul, eq, ne, lt, le, gt, ge, contains, getitem)),
}
_READERS = {"args", "name", "count", "get", "index", "items", "keys", "values", "__getitem__"}
_ATTRIBUTES = _READERS | {name for name in dir(math) if not name.startswith("_")}
_WRITING = ("STORE_", "DELETE_", "IMPORT_", "LOAD_BUILD_CLASS", "MATCH_CLASS")
_MOST_PARTS = 200_000  # Looking through more would take longer than most searches.


def has_no_effects(value: Any) -> bool:
    """Whether it is plain data, or a function that only reads when it is given plain data."""
    seen, waiting = set(), [value]
    for value in waiting:
        if type(value) in _CONSTANTS or id(value) in seen or id(value) in _HARMLESS:
            continue
        seen.add(id(value))
        parts = _parts(value)
        if parts is None or len(waiting) > _MOST_PARTS:
            return False
        if not _CONSTANTS.issuperset(map(type, parts)):
            waiting += parts
    return True


def _parts(value: Any) -> Any:
    """All that can be reached from a value in one step, or None if it may have effects itself."""
    kind = type(value)
    if kind in _CONTAINERS:
        return value
    if kind is dict:
        return [*value, *value.values()]
    if kind is Compound:
        return value.args
    if kind is partial:
        return [value.func, value.args, value.keywords]
    if kind is BuiltinMethodType and value.__name__ in _ATTRIBUTES:
        return [value.__self__]
    return _used_by(value) if kind is FunctionType else None


def _used_by(function: FunctionType) -> list[Any] | None:
    if (names := _globals_read(function.__code__)) is None:
        return None
    scope = vars(builtins) | function.__globals__
    try:
        used = [scope[name] for name in names]
        used += [cell.cell_contents for cell in function.__closure__ or ()]
    except (KeyError, ValueError):  # A name has no value yet.
        return None
    return [*used, function.__defaults__, function.__kwdefaults__]


def _globals_read(code: CodeType) -> set[str] | None:
    """The global names that the code uses, or None if it may change something."""
    steps = list(get_instructions(code))
    names: set[str] = set()
    for step, following in pairwise(steps):
        if _writes(step, code) or (_updates(step) and not _is_total(following, steps, code)):
            return None
        if step.opname == "LOAD_GLOBAL":
            names.add(step.argval)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            if (inner := _globals_read(constant)) is None:
                return None
            names |= inner
    return names


def _writes(step: Instruction, code: CodeType) -> bool:
    if step.opname.startswith("STORE_FAST"):
        return False
    if step.opname == "STORE_DEREF":
        return step.argval in code.co_freevars
    if "ATTR" in step.opname or "METHOD" in step.opname:
        return not (step.opname.startswith("LOAD_") and step.argval in _ATTRIBUTES)
    return step.opname.startswith(_WRITING)


def _updates(step: Instruction) -> bool:
    """Whether it is `+=` or the like, which changes a list or a set in place."""
    return step.opname == "BINARY_OP" and step.argrepr.endswith("=")


def _is_total(store: Instruction, steps: list[Instruction], code: CodeType) -> bool:
    """Whether it stores in a variable that is only ever set to a constant, or updated."""
    if not (names := _stored(store)):
        return False
    total = names[0]
    return total not in getargs(code).args and all(
        _stored(step)[0] == total
        and not step.is_jump_target
        and (before.opname in ("LOAD_CONST", "LOAD_SMALL_INT") or _updates(before))
        for before, step in pairwise(steps)
        if total in _stored(step)
    )


def _stored(step: Instruction) -> tuple[str, ...]:
    """The local variables that it sets. Since Python 3.13, one step may do the work of two."""
    if step.opname == "STORE_FAST_STORE_FAST":
        return tuple(step.argval)
    if step.opname == "STORE_FAST_LOAD_FAST":
        return (step.argval[0],)
    return (step.argval,) if step.opname == "STORE_FAST" else ()
