"""What a function uses besides its arguments: global variables, and defaults that it changes."""

import builtins
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dis import get_instructions
from functools import partial
from inspect import isfunction, isroutine, unwrap
from types import CodeType, ModuleType
from typing import Any

Function = Callable[..., Any]

_DEPTH = 3  # as far as the list inside a queue object


def namespace_of(function: Function) -> dict[str, Any]:
    return getattr(unwrap(function), "__globals__", {})


def names_mentioned(function: Function) -> set[str]:
    """The global variables and the attributes that its own code mentions."""
    inner = function.func if isinstance(function, partial) else function
    return _names(getattr(unwrap(inner), "__code__", None))


def globals_used(function: Function) -> dict[str, Any]:
    """By the function, or by the functions and classes of its file that it uses."""
    namespace = namespace_of(function)
    used: dict[str, Any] = {}
    waiting = [function]
    while waiting:
        for name in sorted(names_mentioned(waiting.pop()) & namespace.keys() - used.keys()):
            value = used[name] = namespace[name]
            members = vars(value).values() if isinstance(value, type) else [value]
            waiting += [f for f in members if isfunction(f) and namespace_of(f) is namespace]
    return used


def globals_unset(function: Function) -> set[str]:
    """The global variables that it reads, and that have no value."""
    code = getattr(unwrap(function), "__code__", None)
    steps = get_instructions(code) if code else ()
    read = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
    return read - namespace_of(function).keys() - vars(builtins).keys()


@contextmanager
def replaced(namespace: dict[str, Any], values: dict[str, Any]) -> Iterator[None]:
    before = {name: namespace[name] for name in values if name in namespace}
    namespace.update(values)
    try:
        yield
    finally:
        for name in values:
            del namespace[name]
        namespace.update(before)


class Snapshot:
    """What a function could remember from one call to the next, such as a global `visited`."""

    def __init__(self, function: Function) -> None:
        used = globals_used(function)
        self._steps: list[Function] = [partial(namespace_of(function).update, used)]
        for value in (function, *used.values()):
            for kept in (value, *(getattr(value, "__defaults__", None) or ())):
                self._note(kept, _DEPTH)

    def restore(self) -> None:
        for step in self._steps:
            step()

    def _note(self, value: Any, depth: int) -> None:
        if isinstance(value, list | deque):
            self._steps += [value.clear, partial(value.extend, [*value])]
        elif isinstance(value, dict | set):
            self._steps += [value.clear, partial(value.update, value.copy())]
        elif depth and not (isroutine(value) or isinstance(value, type | ModuleType)):
            attributes = getattr(value, "__dict__", {})
            self._steps.append(partial(attributes.update, attributes.copy()))
            for attribute in attributes.values():
                self._note(attribute, depth - 1)


def _names(code: object) -> set[str]:
    if not isinstance(code, CodeType):
        return set()
    return set(code.co_names).union(*map(_names, code.co_consts))
