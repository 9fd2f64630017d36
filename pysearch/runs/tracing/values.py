"""Python's values as short text. It runs no code of the user's, which might change the run."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from types import GeneratorType, ModuleType
from typing import Any

from pysearch.logic import OpenList, Path, TermBag
from pysearch.problem import Relations
from pysearch.runs.tracing.moments import shortened
from pysearch.solution import Statistics
from pysearch.terms import Compound, String

_MOST_ITEMS = 24
_MOST_PARTS = 120  # values in one text, however they are nested
_DEPTH = 5
_SCALARS: tuple[Any, ...] = bool, int, float, str, bytes, Fraction, range, type(None)
_BRACKETS: dict[Any, str] = {
    list: "[{}]",
    deque: "[{}]",
    tuple: "({})",
    set: "{{{}}}",
    frozenset: "{{{}}}",
}
_OUR_DATA = OpenList, Path, TermBag, Statistics, Compound, String, str, tuple, int, float
_LIBRARIES = "pysearch.", "threading", "_thread"


def is_data(value: object) -> bool:
    """Functions, modules and the problem are not worth showing."""
    kind = type(value)
    if callable(value) or kind in (ModuleType, Relations):
        return False
    is_ours = issubclass(kind, _OUR_DATA) or _is_from(kind, "pysearch.procedures")
    return is_ours or not _is_from(kind, *_LIBRARIES)


def _is_from(definition: object, *packages: str) -> bool:
    return str(getattr(definition, "__module__", "")).startswith(packages)


def shown(value: object) -> str:
    """Paths and open lists are written as lists, in the order in which Prolog has them."""
    return shortened(_BriefWriter().text(value, _DEPTH))


class _BriefWriter:
    def __init__(self) -> None:
        self._room = _MOST_PARTS

    def text(self, value: Any, depth: int) -> str:
        self._room -= 1
        kind = type(value)
        for scalar in _SCALARS:
            if issubclass(kind, scalar):
                with suppress(ValueError):  # An integer may be too long to write.
                    return str(scalar.__repr__(value))
        if depth == 0 or self._room < 0:
            return "…"
        return self._compound(value, kind, depth - 1)

    def _compound(self, value: Any, kind: type, depth: int) -> str:
        if isinstance(value, Compound):
            return f"{value.name}({self._each(value.args, depth)})"
        if kind is GeneratorType:
            return f"<{value.__name__}>"
        if issubclass(kind, Path | OpenList | TermBag) and _is_from(
            type(value).__iter__, "pysearch."
        ):
            return f"[{self._each(value, depth)}]"
        if issubclass(kind, dict):
            pairs: Any = dict.items(value)
            texts = (f"{self.text(k, depth)}: {self.text(v, depth)}" for k, v in pairs)
            return f"{{{self._joined(texts)}}}"
        for base, brackets in _BRACKETS.items():
            if issubclass(kind, base):
                items = self._each(base.__iter__(value), depth)
                if base is tuple and tuple.__len__(value) == 1:
                    items += ","
                return brackets.format(items) if items or "{{" not in brackets else "set()"
        texts = (f"{name}={self.text(field, depth)}" for name, field in _fields(value))
        return f"{kind.__name__}({self._joined(texts)})"

    def _each(self, values: Iterable[object], depth: int) -> str:
        return self._joined(self.text(value, depth) for value in values)

    def _joined(self, texts: Iterator[str]) -> str:
        kept: list[str] = []
        for text in islice(texts, _MOST_ITEMS + 1):
            if len(kept) == _MOST_ITEMS or self._room < 0:
                return ", ".join([*kept, "…"])
            kept.append(text)
        return ", ".join(kept)


def _fields(value: object) -> Iterator[tuple[str, object]]:
    """From its `__dict__` and its slots, so that no property is called."""
    try:
        state: Any = object.__getstate__(value)
    except TypeError:
        return
    for fields in state if isinstance(state, tuple) else [state]:
        for name, field in (fields or {}).items():
            if is_data(field):
                yield name, field
