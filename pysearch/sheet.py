"""A CSV file that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

DELIMITERS = (",", ";")
_MAX_CELL = 500


def sheet(rows: Iterable[Sequence[object]], delimiter: str, longest: int | None = _MAX_CELL) -> str:
    """The byte order mark is how Excel knows that the text is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerows([_cell(str(value)[:longest], delimiter) for value in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _cell(text: str, delimiter: str) -> str:
    """One line, with an apostrophe wherever a formula could begin.

    That is at the start, and after the other delimiter, at which another country's Excel splits.
    """
    other = "".join(mark for mark in DELIMITERS if mark != delimiter)
    line = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text).strip()
    return re.sub(rf"(^|{other})(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])", r"\1'", line)
