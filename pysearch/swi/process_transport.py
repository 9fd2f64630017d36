"""The transport to a worker process: it follows each request, and holds it to its limits.

Whatever goes wrong during a request (a limit, Ctrl-C, an exception in a callback) has one cure:
the request is abandoned, and the worker confirms that or is killed. `bridge/pipes.pl` is the
other side.
"""

from contextlib import suppress
from itertools import count
from math import inf
from time import monotonic

from pysearch.errors import LimitReached, WorkerDied
from pysearch.messages import bridge as say
from pysearch.progress import pulse
from pysearch.swi.clock import working_time
from pysearch.swi.process import TICK, Process
from pysearch.swi.sources import system_path
from pysearch.swi.transport import Listener, note_loss
from pysearch.swi.wire import decode

_LAST_WORDS = (b"last", b"done")
_START_UP = 60.0
_IDLE_MEMORY = 64 * 2**20  # More than a worker holds before it is given anything.
_FIRST_MEMORY_CHECK = 0.3  # Short jobs are spared the import of psutil.

# The seconds that a request gets to stop. Prolog hears no order while it collects garbage or moves
# its stacks, and that, like unwinding them, takes longer the larger they are.
_GRACE = 2.0
_GRACE_PER_BYTE = 20.0 / 2**30


class ProcessTransport:
    """A `Transport` whose SWI-Prolog runs in a process of its own."""

    def __init__(self, memory: int) -> None:
        self._memory = memory
        self._process = Process()
        self._process.send(f"stack_limit({memory})")
        self._busy = False
        self._memory_check = monotonic() + _FIRST_MEMORY_CHECK
        self._attempts = count()
        # Requests that Python has left and the worker may still be in, innermost first. One stays
        # here if a second Ctrl-C interrupts the wait for it, so that the next request waits again.
        self._abandoned: list[tuple[int, Listener]] = []
        self._begun: tuple[int, str] | None = None  # a request that was sent before its `run`
        self._heard: dict[int, tuple[str, list[tuple[bytes, bytes]]]] = {}  # those, and their lines

    @property
    def alive(self) -> bool:
        return self._process.is_running()

    def run(self, number: int, request: str, listener: Listener, timeout: float | None) -> None:
        nested = self._busy
        try:
            self._busy = True
            if not self._process.has_started:
                self._await_start()
            if self._begun:
                self._hear_out(*self._begun, timeout, is_awaited=self._begun == (number, request))
            begun, lines = self._heard.pop(number, (None, []))
            if begun == request:
                for line in lines:
                    listener(*line)
            else:
                self._send(request)
                self._follow(listener, timeout)
        except BaseException as error:
            self._abandoned.append((number, listener))
            self._settle()
            if isinstance(error, LimitReached):
                self._note_loss(error)
            raise
        finally:
            self._busy = nested
            if self._process.fate and not nested:
                self._process.close_pipes()

    def begin(self, number: int, request: str) -> None:
        """Send a request now, if the worker is idle. Its lines are kept until it is `run`."""
        if not (self._busy or self._begun):
            try:
                self._send(request)
                self._begun = number, request
            except BaseException:
                self._begun = None
                self._abandoned.append((number, _ignore))
                raise

    def close(self) -> None:
        self._process.kill(say.CLOSED())
        if not self._busy:
            self._process.close_pipes()

    def _await_start(self) -> None:
        """Wait for the worker's first line, so that starting counts against no timeout."""
        deadline = monotonic() + _START_UP
        while not (self._process.fate or self._process.has_started):
            self._process.read()
            if monotonic() > deadline:
                self._process.kill(say.NO_START())

    def _send(self, term: str) -> None:
        if self._abandoned:
            self._settle()
        if self._process.fate:
            raise self._process.died()
        self._process.send(term)

    def _hear_out(self, number: int, request: str, timeout: float | None, is_awaited: bool) -> None:
        """Keep the lines of the request that was begun. A limit that it reaches is its own."""
        lines: list[tuple[bytes, bytes]] = []
        try:
            self._begun = None
            self._follow(lambda *line: lines.append(line), timeout)
            self._heard[number] = request, lines
        except BaseException as error:
            if is_awaited:
                raise
            self._abandoned.append((number, _ignore))
            if not isinstance(error, LimitReached):
                raise

    def _follow(self, listener: Listener, timeout: float | None) -> None:
        """Pass on a request's lines, up to its last."""
        process, lines = self._process, self._process.lines
        deadline = inf if timeout is None else working_time() + timeout
        while True:
            while not lines:
                process.read()
                now = monotonic()
                is_late = now > deadline and working_time() > deadline  # The first is cheaper.
                if is_late and not (lines and lines[-1].startswith(_LAST_WORDS)):
                    raise LimitReached(say.TOO_LONG(seconds=timeout), "time")
                if now > self._memory_check:
                    self._check_memory()
                    pulse()
            word, _, text = lines.popleft().partition(b" ")
            if word == b"ended":
                raise self._ended(text)
            if (reply := listener(word, text)) is not None:
                self._send(f"reply({reply})")
            elif word in _LAST_WORDS:
                return

    def _ended(self, text: bytes) -> WorkerDied:
        """Kill a worker that says it cannot go on."""
        how, file, line = decode(text)
        self._process.kill(say.CALLED(predicate=how), halted=how == "halt")
        error = self._process.died()
        error.file, error.line = system_path(file) or None, line or None
        return error

    def _check_memory(self) -> None:
        self._memory_check = monotonic() + TICK
        if self._memory_used() > self._memory:
            raise LimitReached(say.TOO_MUCH_MEMORY(megabytes=self._memory >> 20), "memory")

    def _memory_used(self) -> int:
        return max(0, self._process.memory() - _IDLE_MEMORY)

    def _note_loss(self, error: LimitReached) -> None:
        """End a worker whose database alone is over the limit, and say if the worker is gone."""
        process = self._process
        if error.limit == "memory" and not process.fate and self._memory_used() > self._memory:
            process.kill(say.HELD_MEMORY())
        if process.fate:
            note_loss(error, process.died())

    def _settle(self) -> None:
        """Get the worker out of every abandoned request, or else kill it."""
        while self._abandoned:
            with suppress(WorkerDied):
                if not (self._process.fate or self._stop(*self._abandoned[0])):
                    self._process.kill(say.WOULD_NOT_STOP())
            del self._abandoned[0]

    def _stop(self, number: int, listener: Listener) -> bool:
        """Order a request to stop until the worker confirms, or the grace is over."""
        process, attempt = self._process, next(self._attempts)
        process.send(f"abandon({number},{attempt})")
        elapsed, most = process.stopwatch(), 0
        while True:
            process.order_stop(number)
            next_order = monotonic() + 5 * TICK
            while monotonic() < next_order:
                if self._skip_to(b"abandoned %d" % attempt, listener):
                    return True
            most = max(most, self._memory_used())
            # Stacks that are being moved are held twice, so only more than that is a runaway.
            if most > 3 * self._memory or elapsed() > _GRACE + most * _GRACE_PER_BYTE:
                return False

    def _skip_to(self, confirmation: bytes, listener: Listener) -> bool:
        """Read for one tick, and say whether the confirmation came. Questions get no reply."""
        with suppress(LimitReached):
            self._process.read()
        while self._process.lines:
            line = self._process.lines.popleft()
            if line.endswith(confirmation):
                return True
            word, _, text = line.partition(b" ")
            if word == b"ended":
                raise self._ended(text)
            if word not in (b"ask", b"last"):
                with suppress(Exception):  # The interruption may have cost a part of this line.
                    listener(word, text)
        return False


def _ignore(word: bytes, text: bytes) -> None:
    """The listener of a request whose lines nobody wants."""
