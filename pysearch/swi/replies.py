"""What Prolog's lines become in Python: rows, errors, calls of functions and printed text."""

from collections.abc import Callable
from typing import Any

from pysearch.errors import Error, Limit, LimitReached, PrologError
from pysearch.messages import bridge as say
from pysearch.messages import prolog_errors
from pysearch.swi.callbacks import Callbacks
from pysearch.swi.console import Console
from pysearch.swi.explanations import explained
from pysearch.swi.sources import read_source, system_path
from pysearch.swi.tables import read_rows
from pysearch.swi.wire import decode, encode_text

Row = dict[str, Any]

MAX_ANSWERS = 2_000_000
MAX_TOTAL_BYTES = 128 * 2**20

# The faults that `bridge/errors.pl` names, each with its sentence and the limit that it is.
_FAULTS: dict[str, tuple[Callable[..., str], Limit | None]] = {
    "stack_full": (say.STACK_FULL, "memory"),
    "c_stack_full": (say.C_STACK_FULL, "memory"),
    "too_large": (say.TERM_TOO_LARGE, "size"),
    "too_deep": (say.TERM_TOO_DEEP, "size"),
    "cyclic": (say.CYCLIC, None),
    "empty_goal": (say.EMPTY_GOAL, None),
    "several_goals": (say.SEVERAL_GOALS, None),
    "no_full_stop": (say.NO_FULL_STOP, None),
    "no_variable": (say.NO_VARIABLE, None),
    "other_thread": (say.OTHER_THREAD, None),
    "unhandled": (say.UNHANDLED, None),
    "worded_by_prolog": (explained, None),
}


class Replies:
    """Gathers the answers to one request, and the first error that Prolog reports."""

    failure: Error | None = None
    _size = 0

    def __init__(self, callbacks: Callbacks, console: Console) -> None:
        self.rows: list[Row] = []
        self._callbacks = callbacks
        self._console = console

    def hear(self, word: bytes, text: bytes) -> str | None:
        """Act on one line. If it is a question, return the reply."""
        if word == b"last":
            names, row = decode(text)
            self.rows.append(dict(zip(names, row)))  # noqa: B905 (strict= is slow)
        elif word == b"rows":
            self._check_size()  # Batches keep coming until Prolog has heard that it must stop.
            rows, size = read_rows(text)
            self.rows += rows
            self._size += size
            self._check_size()
        elif word == b"ask":
            return self._reply(*decode(text))
        elif word == b"cut":
            self._callbacks.cut(int(text))
        elif word == b"error":
            self.failure = self.failure or _error(*decode(text))
        elif word == b"unreadable" and self.failure:
            raise self.failure
        elif word in (b"stdout", b"stderr", b"prompt"):
            self._console.write(word.decode(), decode(text).text)
        elif word == b"directive_failed":
            file, line = decode(text)
            self._console.note("stderr", say.DIRECTIVE_FAILED(file=system_path(file), line=line))
        elif word == b"warning":
            self._console.note("stderr", _warning(*decode(text)))
        elif word == b"trace_stopped":
            self._console.note("stdout", say.TRACE_STOPPED(int(text)))
        elif word == b"output_stopped":
            self._console.note("stdout", say.OUTPUT_STOPPED(int(text)))
        return None

    def _check_size(self) -> None:
        if len(self.rows) > MAX_ANSWERS or self._size > MAX_TOTAL_BYTES:
            raise LimitReached(say.TOO_MANY_ANSWERS(), "size")

    def _reply(self, question: str, *arguments: Any) -> str:
        if question == "call":
            return self._callbacks.call(*arguments)
        if question == "redo":
            return self._callbacks.redo(*arguments)
        if question == "input":
            return self._console.read(*arguments)
        return encode_text(read_source(system_path(*arguments)))


def _warning(text: str, mistake: str, file: str, line: int) -> str:
    warning = explained(text, mistake)
    return prolog_errors.WARNING(file=system_path(file), line=line, warning=warning)


def _error(fault: str, fields: Any, file: str, line: int, thrown: object) -> Error:
    sentence, limit = _FAULTS[fault]
    message = sentence(**dict(fields))
    error: Error
    if limit:
        error = LimitReached(message, limit)
    else:
        error = PrologError(message)
        error.term = thrown
    error.file, error.line = system_path(file) or None, line or None
    return error
