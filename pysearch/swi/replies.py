"""What the worker's lines become in Python: rows, errors and printed text."""

from typing import Any

from pysearch.errors import Error, LimitReached, PrologError
from pysearch.swi.wire import decode

Row = dict[str, Any]


def to_rows(text: bytes) -> list[Row]:
    """The answers in a table whose first line names the variables."""
    names, *answers = decode(text)
    return [dict(zip(names, values)) for values in answers]  # noqa: B905 (a keyword costs time)


def to_error(kind: str, message: str, file: str, line: int, thrown: object) -> Error:
    """The exception for an error that `bridge/errors.pl` reported."""
    error: Error
    if kind == "memory" or kind == "size":
        error = LimitReached(message, "memory" if kind == "memory" else "size")
    else:
        error = PrologError(message)
        error.term = thrown
    error.file, error.line = file or None, line or None
    return error


def show(stream: Any, text: str) -> None:
    """Print what Prolog printed, even where the stream's encoding lacks a character."""
    if stream is not None:
        encoding = getattr(stream, "encoding", None) or "utf-8"
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
