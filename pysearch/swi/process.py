"""A worker process, seen from its parent: three pipes, its memory and its end."""

import errno
import os
import select
import sys
import time
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from pysearch.errors import WorkerDied
from pysearch.messages import bridge as say
from pysearch.swi.launch import launch, waiter
from pysearch.swi.transport import MAX_ANSWER_BYTES, answer_too_large

TICK = 0.02
"""The longest wait, in seconds, between two looks at the limits and at interruptions."""

_BROKEN_PIPE = errno.EPIPE, errno.EINVAL  # The second is what Windows says.
_LONGEST_COMPLAINT = 2000
_LOOKS = 200  # About 50 microseconds.
_ATOMIC_WRITE = getattr(select, "PIPE_BUF", 512)  # A write of this size is all or nothing.
_living: "weakref.WeakSet[Process]" = weakref.WeakSet()


class Process:
    """A running `worker.py`. `fate` says why it is gone, once it is."""

    def __init__(self) -> None:
        self.fate: str | None = None
        self.lines: deque[bytes] = deque()
        self.has_started = self._halted = False
        self._credit = 0
        self._outgoing = b""  # A large term on its way, and the sizes of its parts that have gone.
        self._written: list[int] = []
        self._unfinished = bytearray()
        self._before_ready = b""  # Its standard error, while it starts.
        self._child, self._requests, self._orders, self._replies = launch()
        self._wait = waiter(self._replies.fileno())
        _living.add(self)

    def send(self, term: str) -> None:
        """Write a term, after the rest of any that an exception cut short."""
        data = f"{term}.\n".encode("utf-8", "surrogatepass")
        try:
            if self._outgoing:
                self._write_rest()
            if len(data) <= _ATOMIC_WRITE:
                self._requests.write(data)
            else:
                self._outgoing, self._written = data, []
                self._write_rest()
        except OSError as error:
            if error.errno not in _BROKEN_PIPE:  # If it is broken, the next read finds out why.
                raise

    def _write_rest(self) -> None:
        while rest := self._outgoing[sum(self._written) :]:
            # One call both writes and notes how much, so that Ctrl-C cannot come in between.
            self._written.extend(map(self._requests.write, (rest,)))
        self._outgoing = b""

    def order_stop(self, number: int) -> None:
        """Interrupt a request, if it is still running."""
        with suppress(OSError, ValueError):  # Another thread may have closed the pipe.
            self._orders.write(b"%d\n" % number)

    def has_news(self) -> bool:
        """Whether the worker writes something, or ends, within one tick.

        Waking from a sleep takes longer than a small query does, so this polls before it sleeps.
        Polling is wasted when the two processes share a core, so each miss costs 50 credits, and
        each wait earns one back.
        """
        self._credit = min(self._credit + 1, 200)
        if self._credit > 0:
            for _ in range(_LOOKS):
                if self._wait(0):
                    return True
            self._credit -= 50
        return bool(self._wait(TICK * 1000))

    def read(self) -> None:
        """Add to `lines` those that arrive within one tick."""
        if not self.has_news():
            return
        data = self._replies.read(65536)
        if not data:
            self.kill(self._why_it_ended())
            raise self.died()
        if not self.has_started:
            data = self._after_ready(data)
        lines = data.split(b"\n")
        rest = lines.pop()
        if lines and self._unfinished:
            lines[0] = b"".join((self._unfinished, lines[0]))
            self._unfinished.clear()
        self._unfinished += rest
        self.lines += lines
        if len(self._unfinished) > MAX_ANSWER_BYTES:
            self._unfinished.clear()
            raise answer_too_large()

    def _after_ready(self, data: bytes) -> bytes:
        self._before_ready, ready, rest = (self._before_ready + data).partition(b"\nready\n")
        self.has_started = bool(ready)
        return rest

    def _why_it_ended(self) -> str:
        status = self._child.wait()
        complaint = self._before_ready.decode(errors="replace").strip()[:_LONGEST_COMPLAINT]
        if self.has_started or not complaint:
            return say.CRASHED(status=status)
        return say.FAILED_START(status=status, complaint="\n".join(complaint.splitlines()))

    def memory(self) -> int:
        """The bytes that the worker holds."""
        import psutil

        try:
            return psutil.Process(self._child.pid).memory_info().rss
        except psutil.Error:
            return 0

    def stopwatch(self) -> Callable[[], float]:
        """A function that gives the worker's seconds since its first call.

        On a busy machine a worker waits for a core. That is not its fault, and counts a tenth.
        """
        seconds, before = 0.0, None

        def elapsed() -> float:
            import psutil

            nonlocal seconds, before
            with suppress(psutil.Error):
                worker = psutil.Process(self._child.pid)
                cpu, clock = now = sum(worker.cpu_times()[:2]), time.monotonic()
                share = 1 if worker.status() == psutil.STATUS_SLEEPING else 0.1
                if before:
                    seconds += max(cpu - before[0], share * (clock - before[1]))
                before = now
            return seconds

        return elapsed

    def is_running(self) -> bool:
        """Whether the worker is there, though nothing may have been asked of it lately."""
        return self.fate is None and self._child.poll() is None

    def died(self) -> WorkerDied:
        """The error for any use of a worker that is gone."""
        had_a_database = self.has_started or not self._before_ready
        error = WorkerDied(say.LOST(cause=self.fate) if had_a_database else str(self.fate))
        error.halted = self._halted
        return error

    def kill(self, fate: str, halted: bool = False) -> None:
        """End the worker. Any thread may, at any time."""
        if self.fate is None:
            self.fate, self._halted = fate, halted
            self._child.kill()
            self._orders.close()  # In confinement no signal is sent, and this is what ends it.
            self._child.wait()

    def close_pipes(self) -> None:
        """Release the descriptors, when no thread is using them."""
        for pipe in (self._requests, self._replies, self._orders):
            pipe.close()


def _disown_all() -> None:
    """A forked child must neither use its parent's workers nor keep them alive."""
    for process in _living:
        process.fate = say.FORKED()
        process.close_pipes()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_disown_all)
