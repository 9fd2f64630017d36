"""The text of a `%%prolog` cell, split into its program and its queries."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_LAYOUT = re.compile(r"(?:\s+|%[^\n]*|/\*.*?\*/)*+", re.DOTALL)


class CellQuery(NamedTuple):
    """A query, from its `?-` to its full stop, and the line on which it starts."""

    text: str
    line: int


class Cell(NamedTuple):
    """A cell runs from top to bottom, as a file does.

    `program` has the clauses and directives, each on the line that it had in the cell. An `inner`
    query has clauses after it, so it must run during the load: in `program` it is the directive
    `:- pysearch_cells:query(Index)`. The `final` queries run once the program is loaded.
    """

    program: str
    inner: list[CellQuery]
    final: list[CellQuery]


def split(text: str, ends: Sequence[int]) -> Cell:
    """Split a cell whose sentences end at these offsets."""
    program: list[str] = []
    inner: list[CellQuery] = []
    waiting: list[CellQuery] = []
    written = 1  # The line that the program has reached.
    for sentence, line in _sentences(text, ends):
        if sentence.startswith("?-"):
            waiting.append(CellQuery(sentence, line))
            continue
        calls = [
            (f":- pysearch_cells:query({i}).", q.line) for i, q in enumerate(waiting, len(inner))
        ]
        for part, start in (*calls, (sentence, line)):
            program += "\n" * (start - written), part, " "
            written = start + part.count("\n")
        inner += waiting
        waiting = []
    return Cell("".join(program), inner, waiting)


def _sentences(text: str, ends: Sequence[int]) -> Iterator[tuple[str, int]]:
    """Each clause, directive and query, without the comments before it, and its line."""
    line = 1
    for start, end in pairwise((0, *ends)):
        layout = _LAYOUT.match(text, start, end)
        assert layout
        if sentence := text[layout.end() : end].rstrip():
            yield sentence, line + layout[0].count("\n")
        line += text.count("\n", start, end)
