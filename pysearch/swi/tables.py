"""A batch of answers, from the columns that `bridge/tables.pl` made of it."""

import gc
from collections.abc import Iterable
from itertools import islice, repeat
from typing import Any

from pysearch.swi.wire import decode
from pysearch.terms import Compound
from pysearch.terms.classes import compounds


def read_rows(text: bytes) -> tuple[list[dict[str, Any]], int]:
    """The answers in a line, each with its variables' names, and their size as text."""
    collecting = gc.isenabled()
    try:
        gc.disable()  # Terms hold no cycles, so a search for them would be wasted.
        names, count, column = decode(text)
        return _rows(names, count, column), len(text) + _spared(column, count)
    finally:
        if collecting:
            gc.enable()


def _spared(column: Compound, count: int) -> int:
    """The least text that was spared by sending shared parts once. They still take up memory."""
    kind, content = column.name, column.args[-1]
    if kind == "each":
        return 0
    if kind == "ragged":
        return _spared(content, sum(column.args[0]))
    return 2 * count + (0 if kind == "same" else sum(_spared(part, count) for part in content))


def _rows(names: tuple[str, ...], count: int, column: Compound) -> list[dict[str, Any]]:
    if column.name != "list":
        return [dict(zip(names, row)) for row in read_column(column, count)]  # noqa: B905 (it is slow)
    rows: list[dict[str, Any]] = [{} for _ in range(count)]
    for name, values in zip(names, column.args[0], strict=True):
        for row, value in zip(rows, read_column(values, count), strict=True):
            row[name] = value
    return rows


def read_column(column: Compound, count: int) -> Iterable[Any]:
    """The `count` terms that a column stands for."""
    kind, content = column.name, column.args[-1]
    if kind == "each":
        return content  # type: ignore[no-any-return]
    if kind == "same":
        return repeat(content, count)
    if kind == "ragged":
        lengths = column.args[0]
        items = iter(read_column(content, sum(lengths)))
        return [tuple(islice(items, length)) for length in lengths]
    parts = zip(*[read_column(part, count) for part in content], strict=True)
    return parts if kind == "list" else compounds(column.args[0], parts)
