"""A class's answers, from a CSV file as a spreadsheet saves it."""

import csv
import re
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from pysearch.errors import Error
from pysearch.messages import marking as say
from pysearch.spelling import unaccented
from pysearch.swi.sources import read_source

EXERCISE_HEADINGS = "exercise", "ejercicio", "exercício"  # Any will do, whatever the language.


class Answers(NamedTuple):
    """`rows` has each row under the number of its line, with a cell for each heading."""

    file: Path
    delimiter: str
    headings: list[str]
    rows: dict[int, list[str]]

    def column(self, *names: str) -> int:
        """The one that has any of those names."""
        found = _columns(self.headings, names)
        if len(found) != 1:
            words = say.TWO_COLUMNS if found else say.NO_COLUMN
            raise Error(words(name=names[0]), file=str(self.file))
        return found[0]


def read_answers(file: Path) -> Answers:
    """Whatever comes before the headings, such as a title, is passed over."""
    lines = [line.rstrip(" ") for line in read_source(file).split("\n")]
    first, delimiter = _headings_in(lines, file)
    rows = _rows([""] * first + lines[first:], delimiter, file)
    headings = rows.pop(min(rows))
    if not rows:
        raise Error(say.NO_ANSWERS(), file=str(file))
    for line, row in rows.items():
        if any(row[len(headings) :]):
            raise Error(say.TOO_MANY_CELLS(delimiter=repr(delimiter)), file=str(file), line=line)
        row[:] = (row + [""] * len(headings))[: len(headings)]
    return Answers(file, delimiter, headings, rows)


def _headings_in(lines: list[str], file: Path) -> tuple[int, str]:
    """The first line in which a delimiter sets apart the exercise's column, and that delimiter."""
    for (index, line), delimiter in product(enumerate(lines), ";,\t"):
        cells = line.split(delimiter)
        if sum(bool(_bare(cell)) for cell in cells) > 1 and _columns(cells, EXERCISE_HEADINGS):
            return index, delimiter
    raise Error(say.NO_EXERCISE_COLUMN(), file=str(file))


def _rows(lines: list[str], delimiter: str, file: Path) -> dict[int, list[str]]:
    """Those that are not blank."""
    text = (f"{line}\n" for line in lines)
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise Error(say.NOT_CSV(reason=error), file=str(file), line=reader.line_num) from None
    return {line: row for line, row in rows if any(row)}


def _columns(headings: list[str], names: Sequence[str]) -> list[int]:
    wanted = set(map(_bare, names))
    return [column for column, heading in enumerate(headings) if _bare(heading) in wanted]


def _bare(heading: str) -> str:
    """`Breadth-first` is `breadth_first`, and `A*` is `astar`."""
    return re.sub(r"[\W_]", "", unaccented(heading).casefold().replace("*", "star"))
