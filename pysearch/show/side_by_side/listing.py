"""Two sources as a table: a row for each pair, with a ribbon from each line to its counterpart."""

from html import escape
from string import ascii_lowercase

from pysearch.show.side_by_side.pairing import Pair
from pysearch.show.side_by_side.source import Definition, Line
from pysearch.show.side_by_side.ties import ties

_COLOURS = 4
_MARGIN = 7  # Columns before the code, for a line's number and letter.
_WIDEST = 100

# Inline, so that they hold where style sheets are removed: notebooks align cells to the right.
_LEFT = 'style="text-align:left;vertical-align:top"'
_PRE = '<pre style="white-space:pre;margin:0">'


def listing(pairs: list[Pair], titles: tuple[str, str]) -> str:
    """The table. Its type shrinks until the longest lines fit, so that none needs wrapping."""
    left = _columns([definition for pair in pairs for definition in pair.reference])
    right = _columns([definition for pair in pairs for definition in pair.port])
    sizes = f"--ps-columns:{left + right};--ps-left:{left}fr;--ps-right:{right}fr"
    return (
        f'<div class="ps-listing"><table style="{sizes}">'
        f"<tr><th {_LEFT}>{titles[0]}</th><th></th><th {_LEFT}>{titles[1]}</th></tr>"
        f"{''.join(map(_row, pairs))}</table></div>"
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


def _row(pair: Pair) -> str:
    left, right = _stacked(pair.reference), _stacked(pair.port)
    tied = ties(pair)
    # Lines with one counterpart share a tie, which takes the colour of the first one's clause.
    number = {target: index for index, target in enumerate(dict.fromkeys(tied.values()))}
    clause: dict[Line, int] = {}
    count = -1
    for line in left:
        count += line.opens
        clause[line] = count
    clause |= {target: clause[line] for line, target in reversed(tied.items())}
    number |= {line: number[target] for line, target in tied.items()}
    ribbons = "".join(
        f'<path class="ps-c{clause[line] % _COLOURS}" data-tie="{number[line]}" '
        f'data-clause="{clause[line]}" '
        f'd="{_curve(left.index(line), right.index(target))}"/>'
        for line, target in tied.items()
    )
    height = max(len(left), len(right), 1)
    cells = [
        "".join(_line(line, number.get(line), clause.get(line)) for line in lines)
        for lines in (left, right)
    ]
    return (
        f'<tr class="ps-pair"><td {_LEFT}>{_PRE}{cells[0]}</pre></td>'
        '<td><svg width="0" height="0" '
        f'style="--ps-lines:{height}" viewBox="0 0 2 {2 * height}" preserveAspectRatio="none">'
        f"{ribbons}</svg></td><td {_LEFT}>{_PRE}{cells[1]}</pre></td></tr>"
    )


def _curve(source: int, target: int) -> str:
    start, end = 2 * source + 1, 2 * target + 1
    return f"M0 {start}C1 {start} 1 {end} 2 {end}"


def _line(line: Line, tie: int | None, clause: int | None) -> str:
    """A line after its number and its tie's letter, which is what remains without styles."""
    margin = f"{line.number or '':>3}"
    if tie is None or clause is None:
        return f"<span><samp>{margin}   </samp>{line.html()}\n</span>"
    letter = ascii_lowercase[tie % len(ascii_lowercase)]
    return (
        f'<span class="ps-c{clause % _COLOURS}" data-tie="{tie}" data-clause="{clause}"'
        f'{" data-head" * line.opens} tabindex="0"><samp>{margin} <em>{letter}</em> </samp>'
        f"{line.html()}\n</span>"
    )


def _stacked(definitions: list[Definition]) -> list[Line]:
    """The lines of some definitions, with a blank one between each two."""
    return [line for definition in definitions for line in (Line(0), *definition.lines)][1:]


def _columns(definitions: list[Definition]) -> int:
    lengths = (len(line.text) for definition in definitions for line in definition.lines)
    return _MARGIN + min(max(lengths, default=0), _WIDEST) if definitions else 40
