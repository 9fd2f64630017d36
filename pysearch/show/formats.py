"""A table as a file: LaTeX, Markdown or CSV. Whatever a cell holds stays text."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from string import Template

from pysearch.sheet import sheet
from pysearch.show.tables import Grid
from pysearch.show.tex import escaped

_LONG_WORD, _PIECE = re.compile(r"(\S{32,})"), re.compile(".{1,8}")
_PAGE = 150  # characters on a line of the page
_MARKDOWN_SIGN = re.compile(r"[\\`*_\[\]<>|&~$#]")
_LIKE_A_DATE = re.compile(r"\d+([-/:]\d+){1,2}")  # A spreadsheet reads the state 4-3 as a day.


def as_latex(grid: Grid) -> str:
    """A whole document, whose table can be copied into another."""
    rows = [list(grid.columns), *(line.cells for line in grid.lines)]
    headings = (rf"\textbf{{{_tex(heading)}}}" for heading in grid.columns)
    template = Template(Path(__file__).with_name("table.tex").read_text(encoding="utf-8"))
    letters = {*"".join([grid.title, *grid.notes, *(cell for row in rows for cell in row)])}
    return template.substitute(
        letters="".join(_stand_in(c) for c in sorted(letters) if c > "~" and c.isprintable()),
        title=_tex(grid.title),
        columns=_tex_columns(grid, rows),
        headings=" & ".join(headings),
        rows="\n".join(" & ".join(map(_tex, row)) + r" \\" for row in rows[1:]),
        notes="\n\n".join(map(_tex, grid.notes)),
    )


def as_markdown(grid: Grid) -> str:
    rule = "|".join("--:" if kind == "number" else "---" for kind in grid.columns.values())
    rows = [_markdown_row(grid.columns), f"|{rule}|", *(_markdown_row(x.cells) for x in grid.lines)]
    blocks = [f"**{_markdown(grid.title)}**", "\n".join(rows), *map(_markdown, grid.notes)]
    return "\n\n".join(blocks) + "\n"


def as_csv(grid: Grid) -> str:
    """The notes follow the table, after an empty row."""
    headings = grid.csv_headings or list(grid.columns)
    rows = [headings, *([*map(_not_a_date, line.cells)] for line in grid.lines)]
    notes = [[], *([note] for note in [grid.title, *grid.notes])]
    return sheet([*rows, *notes], ",", longest=None)


FORMATS: dict[str, Callable[[Grid], str]] = {".tex": as_latex, ".md": as_markdown, ".csv": as_csv}


def _tex(text: str) -> str:
    """A long word may be broken, so that it stays in its column."""
    parts = _LONG_WORD.split(text)
    parts[::2] = map(escaped, parts[::2])
    parts[1::2] = (r"\allowbreak{}".join(map(escaped, _PIECE.findall(w))) for w in parts[1::2])
    return "".join(parts)


def _stand_in(letter: str) -> str:
    return rf"\standin{{{letter}}}{{{ord(letter):04X}}}" + "\n"


def _tex_columns(grid: Grid, rows: list[list[str]]) -> str:
    """As wide as their cells if those fit the page. Otherwise the widest give way."""
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    most = next(w for w in range(_PAGE, 0, -1) if sum(min(w, each) for each in widths) <= _PAGE)
    return " ".join(
        "r" if kind == "number" else f"L{{{min(width, most) / _PAGE * 0.92:.3f}}}"
        for kind, width in zip(grid.columns.values(), widths, strict=True)
    )


def _markdown(text: str) -> str:
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", " ".join(text.splitlines()))


def _markdown_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(_markdown, cells))} |"


def _not_a_date(cell: str) -> str:
    return f"'{cell}" if _LIKE_A_DATE.fullmatch(cell) else cell
