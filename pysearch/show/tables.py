"""Tables that print as text and display in a notebook."""

from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import NamedTuple

from pysearch.show.page import fragment

STYLE = Path(__file__).with_name("tables.css")
WIDEST_PADDING = 64  # a longer cell pushes the rest of its own line only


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

    def __repr__(self) -> str:
        rows = [list(self.columns), *(line.cells for line in self.lines)]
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

    def _row(self, tag: str, line: Line) -> str:
        cells = "".join(
            f'<{tag} class="ps-{kind}">{escape(cell)}</{tag}>'
            for kind, cell in zip(self.columns.values(), line.cells, strict=True)
        )
        return f'<tr class="ps-{line.kind}">{cells}</tr>' if line.kind else f"<tr>{cells}</tr>"
