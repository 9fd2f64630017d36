"""Two sources as a table: a row for each pair, with a ribbon from each line to its counterpart."""

from html import escape
from string import ascii_lowercase
from typing import NamedTuple

from pysearch.show.side_by_side.pairing import Pair
from pysearch.show.side_by_side.source import Definition, Line
from pysearch.show.side_by_side.ties import ties

_COLOURS = 4
_MARGIN = 7  # Columns before the code, for a line's number and letter.
_COLUMNS = 140  # For the code of both sides together.
_NARROWEST = 30

# Inline, so that they hold where style sheets are removed: notebooks align cells to the right.
_LEFT = 'style="text-align:left;vertical-align:top"'
_PRE = '<pre style="white-space:pre;margin:0">'


class _Mark(NamedTuple):
    tie: int
    clause: int

    @property
    def attributes(self) -> str:
        colour = self.clause % _COLOURS
        return f'class="ps-c{colour}" data-tie="{self.tie}" data-clause="{self.clause}"'


def listing(pairs: list[Pair], titles: tuple[str, str]) -> str:
    """The table. Lines are wrapped here, not by the browser, so that ribbons know their ends."""
    left = _longest([definition for pair in pairs for definition in pair.reference])
    right = _longest([definition for pair in pairs for definition in pair.port])
    left = min(left, max(_COLUMNS // 2, _COLUMNS - right))
    right = min(right, _COLUMNS - left)
    sizes = (
        f"--ps-columns:{left + right + 2 * _MARGIN};"
        f"--ps-left:{left + _MARGIN}fr;--ps-right:{right + _MARGIN}fr"
    )
    return (
        f'<div class="ps-listing"><table style="{sizes}">'
        f"<tr><th {_LEFT}>{titles[0]}</th><th></th><th {_LEFT}>{titles[1]}</th></tr>"
        f"{''.join(_row(pair, left, right) for pair in pairs)}</table></div>"
    )


def untied(definitions: list[Definition]) -> str:
    """Lines that have no counterpart, under the name of their file."""
    files: dict[str, str] = {}
    for definition in definitions:
        code = (line for line in definition.lines if line.text.strip())
        lines = "".join(f"<samp>{line.number:>3} </samp>{line.html()}\n" for line in code)
        files[definition.file] = files.get(definition.file, "") + lines
    return "".join(
        f"<small>{escape(file)}</small><pre>{lines}</pre>" for file, lines in files.items() if lines
    )


def _row(pair: Pair, left_width: int, right_width: int) -> str:
    tied = ties(pair)
    marks = _marks(pair, tied)
    left, starts = _column(pair.reference, left_width, marks)
    right, ends = _column(pair.port, right_width, marks)
    ribbons = "".join(
        f'<path {marks[line].attributes} d="{_curve(starts[line], ends[target])}"/>'
        for line, target in tied.items()
    )
    height = max(left.count("\n"), right.count("\n"), 1)
    return (
        f'<tr class="ps-pair"><td {_LEFT}>{_PRE}{left}</pre></td><td><svg width="0" height="0" '
        f'style="--ps-lines:{height}" viewBox="0 0 2 {2 * height}" preserveAspectRatio="none">'
        f"{ribbons}</svg></td><td {_LEFT}>{_PRE}{right}</pre></td></tr>"
    )


def _marks(pair: Pair, tied: dict[Line, Line]) -> dict[Line, _Mark]:
    """Lines with one counterpart share its tie, and it takes the first one's clause."""
    numbers = {target: index for index, target in enumerate(dict.fromkeys(tied.values()))}
    marks, clause = {}, -1
    for line in _stacked(pair.reference):
        clause += line.opens
        if line in tied:
            marks[line] = _Mark(numbers[tied[line]], clause)
            marks.setdefault(tied[line], marks[line])
    return marks


def _column(
    definitions: list[Definition], width: int, marks: dict[Line, _Mark]
) -> tuple[str, dict[Line, int]]:
    """One side of a pair, and the row at which each of its lines begins."""
    html, rows, row = "", {}, 0
    for line in _stacked(definitions):
        pieces = line.wrapped(width)
        html += _line(pieces, marks.get(line), line.opens)
        rows[line] = row
        row += len(pieces)
    return html, rows


def _curve(source: int, target: int) -> str:
    start, end = 2 * source + 1, 2 * target + 1
    return f"M0 {start}C1 {start} 1 {end} 2 {end}"


def _line(pieces: list[Line], mark: _Mark | None, is_head: bool) -> str:
    """A line after its number and its tie's letter, which is what remains without styles."""
    letter = f"<em>{ascii_lowercase[mark.tie % len(ascii_lowercase)]}</em>" if mark else " "
    attributes = f' {mark.attributes}{" data-head" * is_head} tabindex="0"' if mark else ""
    code = "\n      ".join(piece.html() for piece in pieces)
    return f"<span{attributes}><samp>{pieces[0].number or '':>3} {letter} </samp>{code}\n</span>"


def _stacked(definitions: list[Definition]) -> list[Line]:
    """The lines of some definitions, with a blank one between each two."""
    return [line for definition in definitions for line in (Line(0), *definition.lines)][1:]


def _longest(definitions: list[Definition]) -> int:
    return max([_NARROWEST, *(len(line.text) for line in _stacked(definitions))])
