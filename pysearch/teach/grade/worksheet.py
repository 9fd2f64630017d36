"""Moodle's offline grading worksheet.

Its headers are in the site's language, so its columns are known by what they hold. The first has
identifiers such as `Participant 123`. The grade's is just before the one with the maximum grade,
which is the same number in every row, and words follow: whether the grade can be changed.
"""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.spelling import unaccented
from pysearch.swi.sources import MAX_SOURCE_BYTES, decode_source
from pysearch.teach.grade.grades import Grade

Row = list[str]

_IDENTIFIER = re.compile(r"\s*([^\d,;]+?)\s*(\d+)\s*")
_NUMBER = re.compile(r"\d+(?:([.,])\d+)?")
_FEWEST_COLUMNS = 5


class Worksheet:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._read(decode_source(file).removeprefix("\ufeff"))
        students = [self._rows[index] for index in self._places.values()]
        columns = range(2, min(map(len, students)) - 2)
        found = [column for column in columns if _holds_grades(column, students)]
        found = [column for column in found if any(self._headers[column : column + 1])]
        if not found:
            raise Error(say.NO_MAXIMUM(), file=str(file))
        self._column = column = found[-1]
        self.header = self._headers[column]
        self.maximum = _number(students[0][column + 1]) or 0.0
        numbers = "".join(row[column] + row[column + 1] for row in students)
        self._decimal_mark = "," if "," in numbers else "."  # Any site reads a point.

    def has(self, name: str, id: str) -> bool:
        """The name must fit too, since a group's files have an id of another kind."""
        if id not in self._places:
            return False
        identifier, full_name = self._rows[self._places[id]][:2]
        return _is_within(full_name, name) or _is_within(name, identifier)

    def filled(self, grades: Iterable[Grade]) -> tuple[str, list[str]]:
        """The text of the copy, and notes. A grade that is already there is kept."""
        rows = [row.copy() for row in self._rows]
        absent, kept = [], []
        for grade in grades:
            if not self.has(grade.name, grade.id):
                absent.append(grade.name)
            elif grade.mark is not None:
                row = rows[self._places[grade.id]]
                points = f"{grade.mark / grade.out_of * self.maximum:.2f}"
                if (before := _number(row[self._column])) is None:
                    row[self._column] = points.replace(".", self._decimal_mark)
                elif before != float(points):
                    kept.append(grade.name)
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter, lineterminator="\n").writerows(rows)
        notes = [say.NOT_IN_WORKSHEET(names=", ".join(absent))] if absent else []
        notes += [say.ALREADY_GRADED(names=", ".join(kept))] if kept else []
        return f"\ufeff{text.getvalue()}", notes

    def _read(self, text: str) -> None:
        """Moodle writes commas. A spreadsheet may have saved it again with another delimiter."""
        csv.field_size_limit(MAX_SOURCE_BYTES)  # A cell may hold a student's online text.
        for self._delimiter in ",;\t":
            self._rows = [*csv.reader(io.StringIO(text, newline=""), delimiter=self._delimiter)]
            self._places = {
                found[2]: index
                for index, row in enumerate(self._rows)
                if len(row) >= _FEWEST_COLUMNS and (found := _IDENTIFIER.fullmatch(row[0]))
            }
            above = self._rows[: min(self._places.values(), default=0)]
            if headers := [row for row in above if sum(map(bool, row)) >= _FEWEST_COLUMNS]:
                self._headers = headers[0]
                return
        raise Error(say.NOT_A_WORKSHEET(), file=str(self.file))


def _holds_grades(column: int, students: list[Row]) -> bool:
    grades, maxima, after = ({row[column + n].strip() for row in students} for n in range(3))
    most = {_number(cell) for cell in maxima}
    are_grades = all(not cell or _number(cell) is not None for cell in grades)
    are_words = all(cell and _number(cell) is None for cell in after)
    return are_grades and are_words and len(most) == 1 and all(most)


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell.strip()) else None


def _is_within(part: str, whole: str) -> bool:
    """Compares letters only. A zip may have dropped an accent, or the whole accented letter."""
    readings = unaccented, lambda name: name.encode("ascii", "ignore").decode()
    for read in readings:
        letters, among = ("".join(filter(str.isalnum, read(n).lower())) for n in (part, whole))
        if letters and letters in among:
            return True
    return False
