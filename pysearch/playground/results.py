"""The parts of a result: a view, problems at their lines, and files to save."""

from collections.abc import Mapping
from typing import Any, Protocol

from pysearch.errors import LimitReached
from pysearch.read.python_files import located
from pysearch.show.page import document

Result = dict[str, Any]


class Shown(Protocol):
    def _repr_html_(self) -> str: ...


def view(title: str, shown: Shown) -> Result:
    """What a notebook shows, as a whole page."""
    return {"html": document(title, shown._repr_html_())}


def failure(cause: BaseException | None) -> Result:
    """A limit is only a warning, for it is not known that anything is wrong."""
    if cause is None:
        return {}
    error = located(cause)
    severity = "warning" if isinstance(cause, LimitReached) else "error"
    place = located(cause.__cause__) if cause.__cause__ and not error.file else error
    return {
        "problems": [problem(error.message, place.file, place.line, severity)],
        "suggestions": [list(each) for each in getattr(cause, "suggestions", ())],
    }


def problem(message: str, file: str | None, line: int | None, severity: str) -> Result:
    return {"message": message, "file": file, "line": line, "severity": severity}


def downloads(texts: Mapping[str, str | None]) -> Result:
    return {"downloads": [{"name": name, "text": text} for name, text in texts.items() if text]}
