"""Tables that print as text and display in a notebook."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from pysearch.show.page import fragment

STYLE = Path(__file__).with_name("tables.css")
WIDEST_PADDING = 64  # a longer cell pushes the rest of its own line only
WIDEST_LIST = 52  # a longer list goes on below, unless it is in the last column
_LEFT = ' style="text-align:left"'  # inline, so that it holds where style sheets are removed


class Line(NamedTuple):
    cells: list[str]
    kind: str = ""  # "bad", "faint" or "marked"; the cells say the same in words


@dataclass(repr=False)
class Grid:
    """`columns` gives each heading its kind: "number", "code" or "text"."""

    title: str
    columns: dict[str, str]
    lines: list[Line]
    notes: list[str] = field(default_factory=list)
    csv_headings: list[str] = field(default_factory=list)  # the same in every language

    def __repr__(self) -> str:
        rows = [list(self.columns), *(row for line in self.lines for row in self._wrapped(line))]
        widths = [min(max(map(len, column)), WIDEST_PADDING) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        pads = [str.rjust if kind == "number" else str.ljust for kind in self.columns.values()]
        written = (
            "  ".join(pad(cell, width) for pad, cell, width in zip(pads, row, widths, strict=True))
            for row in rows
        )
        return "\n".join([self.title, *map(str.rstrip, written), *self.notes])

    def _repr_html_(self) -> str:
        return fragment(self.html(), [STYLE])

    def html(self) -> str:
        caption = f"<caption>{escape(self.title)}</caption>" if self.title else ""
        body = "".join(self._row("td", line) for line in self.lines)
        notes = "".join(f'<p class="ps-footnote">{escape(note)}</p>' for note in self.notes)
        return (
            f'<div class="ps-wide"><table class="ps-table">{caption}'
            f"<thead>{self._row('th', Line(list(self.columns)))}</thead>"
            f"<tbody>{body}</tbody></table></div>{notes}"
        )

    def _wrapped(self, line: Line) -> Iterator[list[str]]:
        inner = zip(self.columns.values(), line.cells[:-1], strict=False)
        parts = [_in_lines(cell) if kind == "code" else [cell] for kind, cell in inner]
        return map(list, zip_longest(*parts, line.cells[-1:], fillvalue=""))

    def _row(self, tag: str, line: Line) -> str:
        cells = "".join(
            f'<{tag} class="ps-{kind}"{_LEFT * (kind != "number")}>{escape(cell)}</{tag}>'
            for kind, cell in zip(self.columns.values(), line.cells, strict=True)
        )
        return f'<tr class="ps-{line.kind}">{cells}</tr>' if line.kind else f"<tr>{cells}</tr>"


def _in_lines(cell: str) -> list[str]:
    """A list, broken only after its commas."""
    first, *others = cell.split(", ")
    lines = [first]
    for item in others:
        if len(lines[-1]) + len(item) + 3 <= WIDEST_LIST:
            lines[-1] += f", {item}"
        else:
            lines[-1:] = f"{lines[-1]},", item
    return lines
