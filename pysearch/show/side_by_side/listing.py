"""Two sources as a table: a row for each pair, in which tied lines share a letter."""

from html import escape
from string import ascii_lowercase
from typing import NamedTuple

from pysearch.show.side_by_side.pairing import Pair
from pysearch.show.side_by_side.source import Definition, SourceLine
from pysearch.show.side_by_side.ties import Ties

_COLOURS = 4
_MARGIN = 6  # Columns before the code, for a line's number and letter.
_HANG = 2  # Columns by which the rest of a wrapped line is indented.
_NARROWEST, _WIDEST = 40, 85
_CHARACTER = 0.6  # em

# Layout is inline, so that it holds in an untrusted notebook, which removes style sheets.
_LEFT = "text-align:left;vertical-align:top"
_PRE = (
    '<pre class="ps-code" style="white-space:pre-wrap;word-break:normal;margin:0;font-size:.92em">'
)


class _TieMark(NamedTuple):
    tie: int | None  # None for a head that only stands for its clause
    clause: int

    @property
    def attributes(self) -> str:
        colour = self.clause % _COLOURS
        tie = "" if self.tie is None else f' data-tie="{self.tie}"'
        return f'class="ps-c{colour}"{tie} data-clause="{self.clause}"'

    @property
    def letter(self) -> str:
        return " " if self.tie is None else ascii_lowercase[self.tie % len(ascii_lowercase)]


def listing(
    pairs: list[Pair], ties: Ties, languages: tuple[str, str], files: tuple[str, str]
) -> str:
    """The table. Its script draws the ribbons in the middle column."""
    left = _width([definition for pair in pairs for definition in pair.reference])
    right = _width([definition for pair in pairs for definition in pair.port])
    titles = [f"{a} <small>{escape(b)}</small>" for a, b in zip(languages, files, strict=True)]
    share = round(95 * left / (left + right))
    return (
        f'<div class="ps-listing" style="--ps-columns:{left + right}">'
        f'<table style="width:100%;table-layout:fixed"><tr>'
        f'<th style="{_LEFT};width:{share}%">{titles[0]}</th><th style="width:5%"></th>'
        f'<th style="{_LEFT}">{titles[1]}</th></tr>'
        f"{''.join(_row(pair, ties, languages) for pair in pairs)}</table></div>"
    )


def untied(definitions: list[Definition]) -> str:
    """Lines that have no counterpart, under the name of their file."""
    files: dict[str, str] = {}
    for definition in definitions:
        code = (line for line in definition.lines if line.text.strip())
        lines = "".join(f"<samp>{line.number:>3} </samp>{line.html()}\n" for line in code)
        files[definition.file] = files.get(definition.file, "") + lines
    return "".join(
        f'<small>{escape(file)}</small><pre class="ps-code">{lines}</pre>'
        for file, lines in files.items()
        if lines
    )


def _row(pair: Pair, ties: Ties, languages: tuple[str, str]) -> str:
    marks = _marks(pair, {a: b for a, b in ties.items() if pair.has(a) and pair.has(b)})
    left, right = (
        "".join(_line(line, marks.get(line)) for line in _stacked(definitions))
        for definitions in (pair.reference, pair.port)
    )
    return (
        f'<tr class="ps-pair"><td data-side="{languages[0]}" style="{_LEFT}">{_PRE}{left}</pre>'
        f'</td><td></td><td data-side="{languages[1]}" style="{_LEFT}">{_PRE}{right}</pre>'
        "</td></tr>"
    )


def _marks(pair: Pair, tied: Ties) -> dict[SourceLine, _TieMark]:
    """Lines with one counterpart share its tie, and it takes the first one's clause."""
    targets = [tied[line] for line in _stacked(pair.reference) if line in tied]
    numbers = {target: index for index, target in enumerate(dict.fromkeys(targets))}
    marks, clause = {}, -1
    for line in _stacked(pair.reference):
        clause += line.opens
        if line in tied:
            marks[line] = _TieMark(numbers[tied[line]], clause)
            marks.setdefault(tied[line], marks[line])
        elif line.opens:
            marks[line] = _TieMark(None, clause)
    return marks


def _line(line: SourceLine, mark: _TieMark | None) -> str:
    """A line after its number and its tie's letter, which is what remains without styles."""
    letter = f"<em>{mark.letter}</em>" if mark else " "
    attributes = f' {mark.attributes}{" data-head" * line.opens} tabindex="0"' if mark else ""
    hang = f"{_CHARACTER * (_MARGIN + min(line.indent, 16) + _HANG):.1f}em"
    return (
        f'<div{attributes} style="padding-left:{hang};text-indent:-{hang}">'
        f"<samp>{line.number or '':>3} {letter} </samp>{line.html()}</div>"
    )


def _stacked(definitions: list[Definition]) -> list[SourceLine]:
    """The lines of some definitions, with a blank one between each two."""
    return [line for definition in definitions for line in (SourceLine(0), *definition.lines)][1:]


def _width(definitions: list[Definition]) -> int:
    longest = max([_NARROWEST, *(len(line.text) for line in _stacked(definitions))])
    return _MARGIN + min(longest, _WIDEST)
