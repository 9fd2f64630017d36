"""The rows and numbers of a table, as spreadsheets and people save one."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pysearch.errors import ProblemError
from pysearch.messages import graphs as say
from pysearch.problem import Number
from pysearch.read.choices import Unsettled
from pysearch.swi.sources import read_source

_DELIMITERS = "\t", ";", "|", ",", " "  # A comma or a space may be within a cell, so they are last.
_MARKS = {"point": (r"\.", ","), "comma": (",", r"\.")}
_NUMBERS = {
    mark: re.compile(
        rf"(?P<whole>[-+]?(?:[1-9]\d{{0,2}}(?:[{thousands}\s'\u2019]\d{{3}})+|\d+|(?={decimal}\d)))"
        rf"(?:{decimal}(?P<fraction>\d*))?(?P<power>[eE][-+]?\d{{1,2}})?"
    )
    for mark, (decimal, thousands) in _MARKS.items()
}


class SheetRow(NamedTuple):
    """`cells` are as many in every row."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Sheet:
    """A file's rows, without empty rows and columns. Each line that starts with # is a comment."""

    def __init__(self, file: Path) -> None:
        self.file = file
        source = re.sub(r"(?m)^(?:#(?![,;\t]).*|\"?sep=.\"?)$", "", read_source(file))
        tables = {delimiter: self._split(source, delimiter) for delimiter in _DELIMITERS}
        wide = {key: sum(row.filled > 1 for row in rows) for key, rows in tables.items()}
        most = max(wide.values())
        if not most:
            raise self.error(say.NO_ROWS())
        self.delimiter = next(key for key in _DELIMITERS if 2 * wide[key] > most)
        rows = tables[self.delimiter]
        used = sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})
        self.rows = [
            SheetRow(line, [cells[n] if n < len(cells) else "" for n in used])
            for line, cells in rows
        ]

    def error(self, message: str, row: SheetRow | None = None) -> ProblemError:
        return ProblemError(message, file=str(self.file), line=row.line if row else None)

    def skipped(self, rows: Sequence[SheetRow]) -> list[str]:
        """A note of the rows that were left out, if any were."""
        lines = ", ".join(str(row.line) for row in rows)
        return [say.SKIPPED_LINES(len(rows), lines=lines, file=self.file.name)] if rows else []

    def numbers(self, cells: Sequence[tuple[SheetRow, str]], mark: str | None) -> list[Number]:
        """Cells that share one decimal mark. Any that can be read in just one way shows which."""
        values = {each: [_number(cell, each) for _, cell in cells] for each in _MARKS}
        for row, cell in cells:
            if not is_numeral(cell):
                raise self.error(say.NOT_A_NUMBER(cell=cell), row)
        fitting = [each for each in _MARKS if None not in values[each]]
        if not fitting:
            row, cell = cells[max(found.index(None) for found in values.values())]
            raise self.error(say.MIXED_DECIMALS(cell=cell), row)
        if len(fitting) == 1 or values["point"] == values["comma"]:
            return values[fitting[0]]
        if mark:
            return values[mark]
        row, cell = next(c for c, a, b in zip(cells, *values.values(), strict=True) if a != b)
        marks = fitting[::-1] if self.delimiter == ";" else fitting
        raise Unsettled(say.WHICH_DECIMAL(cell=cell), [{"decimal": m} for m in marks], row.line)

    def _split(self, source: str, delimiter: str) -> list[SheetRow]:
        source = source.replace("\t", " ") if delimiter == " " else source
        reader = csv.reader(io.StringIO(source), delimiter=delimiter, skipinitialspace=True)
        try:
            rows = [
                SheetRow(reader.line_num, [" ".join(c.split()) for c in cells]) for cells in reader
            ]
        except csv.Error as error:
            raise self.error(say.BAD_CSV(reason=error)) from None
        return [row for row in rows if row.filled]


def is_numeral(cell: str) -> bool:
    return any(_number(cell, mark) is not None for mark in _MARKS)


def numeric_columns(rows: Sequence[SheetRow]) -> list[int]:
    """Those in which at least half of the cells that are filled are numbers."""
    votes: Counter[int] = Counter()
    for row in rows:
        votes.update({n: 1 if is_numeral(c) else -1 for n, c in enumerate(row.cells) if c})
    return sorted(column for column, vote in votes.items() if vote >= 0)


def _number(cell: str, mark: str) -> Number:
    if not (found := _NUMBERS[mark].fullmatch(cell.replace("\N{MINUS SIGN}", "-"))):
        return None
    whole = re.sub(r"[^-\d]", "", found["whole"])
    if found["fraction"] is None and not found["power"]:
        return int(whole)
    return float(f"{whole}.{found['fraction'] or 0}{found['power'] or ''}")
