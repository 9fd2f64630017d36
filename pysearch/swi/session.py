"""The conversation with a worker: one request at a time, under limits, and always left in step.

A request is a Prolog term. The worker sends back lines, each a word and a term, up to one that
ends the request. Whatever goes wrong meanwhile (a limit, Ctrl-C, an exception in a callback) has
one cure: the request is abandoned, and the worker confirms that or is killed.
"""

import sys
from contextlib import suppress
from itertools import count
from math import inf
from threading import RLock, get_ident
from time import monotonic, sleep
from typing import Any

from pysearch.errors import Error, LimitReached, WorkerDied
from pysearch.swi.callbacks import Callbacks
from pysearch.swi.process import LOST, TICK, Process
from pysearch.swi.replies import Row, show, to_error, to_rows
from pysearch.swi.sources import read_source
from pysearch.swi.wire import decode, encode_text

MAX_ANSWERS = 2_000_000
MAX_TOTAL_BYTES = 128 * 2**20

_GRACE = 2.0  # Seconds that a request gets to stop.
_START_UP = 60.0
_IDLE_MEMORY = 64 * 2**20  # More than a worker holds before it is given anything.
_FIRST_MEMORY_CHECK = 0.3  # Short jobs are spared the import of psutil.


class Session:
    """A worker, and the state of the conversation with it."""

    def __init__(self, memory: int) -> None:
        self.callbacks = Callbacks()
        self.numbers = count(1)
        self.dropped: list[int] = []  # Queries that were garbage collected while open.
        self._memory = memory
        self._process = Process()
        self._process.send(b"stack_limit(%d).\n" % memory)
        self._ready = False
        self._lock = RLock()
        self._speaker: int | None = None
        self._memory_check = monotonic() + _FIRST_MEMORY_CHECK

    def turn(self) -> RLock:
        """The lock to hold while talking to the worker, once no other thread is."""
        while self._speaker is not None and self._speaker != get_ident():
            sleep(0.001)  # Unlike a wait for the lock, this can be interrupted.
        return self._lock

    def ask(self, number: int, request: str, timeout: float | None) -> list[Row]:
        """Send a request and return its answers. An `Error` has those so far, as `answers`."""
        with self.turn():
            outer = self._speaker
            try:
                self._speaker = get_ident()
                return self._converse(number, request, timeout)
            finally:
                self._speaker = outer

    def close_query(self, number: int) -> None:
        """End a query now, running its clean-up. A dead worker has none to end."""
        if self._process.fate is None:
            self.ask(number, f"close({number})", None)

    def close(self) -> None:
        """End the worker, even while another thread waits for it."""
        self._process.kill("this Prolog is closed")
        if self._speaker is None:
            self._process.close_pipes()

    def _converse(self, number: int, request: str, timeout: float | None) -> list[Row]:
        process = self._process
        if process.fate:
            raise process.died()
        while self.dropped:
            self.close_query(self.dropped.pop())
        rows: list[Row] = []
        if not self._ready:
            self._await_start()
        try:
            process.send(f"{request}.\n".encode("utf-8", "surrogatepass"))
            failure = self._listen(rows, timeout)
        except BaseException as error:
            self._abandon(number, rows, error)
            raise
        if failure:
            failure.answers = rows
            raise failure
        return rows

    def _await_start(self) -> None:
        """Wait for the worker's first line, so that starting counts against no timeout."""
        deadline = monotonic() + _START_UP
        while not self._process.has_news():
            if monotonic() > deadline:
                self._process.kill("SWI-Prolog did not start")
                raise self._process.died()
        self._ready = True

    def _listen(self, rows: list[Row], timeout: float | None) -> Error | None:
        """Follow a request to its end. The result is the first error that Prolog reported."""
        process, lines = self._process, self._process.lines
        deadline = inf if timeout is None else monotonic() + timeout
        failure, size = None, 0
        while True:
            while not lines:
                process.read()
                now = monotonic()
                if now > deadline and not (lines and lines[-1].startswith((b"last", b"done"))):
                    raise LimitReached(f"Prolog took more than {timeout:g} s", "time")
                if now > self._memory_check:
                    self._check_memory()
            word, _, text = lines.popleft().partition(b" ")
            if word == b"last":
                rows += to_rows(text)
                return failure
            if word == b"done":
                return failure
            if word == b"rows":
                rows += to_rows(text)
                size += len(text)
                if len(rows) > MAX_ANSWERS or size > MAX_TOTAL_BYTES:
                    raise LimitReached("too many answers to hold at once: use query()", "size")
            elif word == b"error":
                failure = failure or to_error(*decode(text))
            elif word == b"unreadable" and failure:
                raise failure
            elif word == b"ask":
                reply = self._answer(*decode(text))
                if process.fate:
                    raise process.died()
                process.send(f"reply({reply}).\n".encode("utf-8", "surrogatepass"))
            else:
                self._notice(word, text)

    def _answer(self, question: str, *arguments: Any) -> str:
        if question == "call":
            return self.callbacks.call(*arguments)
        if question == "redo":
            return self.callbacks.redo(*arguments)
        return encode_text(read_source(*arguments))

    def _notice(self, word: bytes, text: bytes) -> None:
        """Act on a line that needs no reply."""
        if word == b"cut":
            self.callbacks.cut(int(text))
        elif word in (b"stdout", b"stderr"):
            show(getattr(sys, word.decode()), decode(text).text)
        elif word == b"broken":
            self._process.kill(f"SWI-Prolog did not start: {text.decode()}")
            raise self._process.died()
        elif word == b"ended":
            how, file, line = decode(text)
            self._process.kill(f"the Prolog program called {how}")
            error = self._process.died()
            error.file, error.line = file or None, line or None
            raise error

    def _check_memory(self) -> None:
        self._memory_check = monotonic() + TICK
        if self._excess_memory() > 0:
            raise LimitReached(f"Prolog needs more than {self._memory >> 20:,} MB", "memory")

    def _excess_memory(self) -> int:
        return self._process.memory() - self._memory - _IDLE_MEMORY

    def _abandon(self, number: int, rows: list[Row], cause: BaseException) -> None:
        process = self._process
        stopped = False
        try:
            stopped = process.fate is None and self._stop(number, rows)
        except WorkerDied:
            pass
        finally:
            if not stopped:
                process.kill("SWI-Prolog had to be killed, because a query would not stop")
        if isinstance(cause, LimitReached):
            if cause.limit == "memory" and stopped and self._excess_memory() > 0:
                process.kill("SWI-Prolog was ended, because it held too much memory")
            if process.fate and LOST not in cause.message:
                cause.message += f". {process.died()}"
        if isinstance(cause, Error):
            cause.answers = rows
        if process.fate:
            process.close_pipes()

    def _stop(self, number: int, rows: list[Row]) -> bool:
        """Interrupt a request until the worker confirms that it is over, or the grace is."""
        process, lines = self._process, self._process.lines
        confirmation = b"abandoned %d" % number
        process.send(b"abandon(%d).\n" % number)
        start = next_order = monotonic()
        while (now := monotonic()) < start + _GRACE:
            if now >= next_order:
                process.order_stop(number)
                next_order = now + 5 * TICK
                if now > start and self._excess_memory() > self._memory:
                    break
            with suppress(LimitReached):
                process.read()
            while lines:
                line = lines.popleft()
                if line.endswith(confirmation):
                    return True
                word, _, text = line.partition(b" ")
                with suppress(Exception):  # The interruption may have cost a part of this line.
                    if word == b"rows":
                        rows += to_rows(text)
                    else:
                        self._notice(word, text)
                if process.fate:
                    return False
        return False
