"""A worker process, seen from its parent: three pipes, its memory and its end."""

import os
import select
import subprocess
import sys
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec

from pysearch.errors import LimitReached, PrologNotFound, WorkerDied
from pysearch.swi.installation import LOCALE, locate

TICK = 0.02
"""The longest wait, in seconds, between two looks at the limits and at interruptions."""

MAX_ANSWER_BYTES = 64 * 2**20

LOST = "its database is lost: start a new Prolog"

_LOOKS = 200  # About 50 microseconds.
_ATOMIC_WRITE = getattr(select, "PIPE_BUF", 512)  # A write of this size is all or nothing.
_living: "weakref.WeakSet[Process]" = weakref.WeakSet()


class Process:
    """A running `worker.py`. `fate` says why it is gone, once it is."""

    def __init__(self) -> None:
        self.fate: str | None = None
        self.lines: deque[bytes] = deque()
        self._credit = 0
        self._unfinished = bytearray()
        command, environment = _command(), _environment()
        their_orders, orders = os.pipe()
        self._orders = open(orders, "wb", buffering=0)  # noqa: SIM115
        try:
            self._child = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=their_orders,
                env=environment,
                start_new_session=True,  # Ctrl-C at a terminal is for the parent alone.
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        finally:
            os.close(their_orders)
        assert self._child.stdin and self._child.stdout
        self._requests, self._replies = self._child.stdin, self._child.stdout
        self._wait = _waiter(self._replies.fileno())
        _living.add(self)

    def send(self, request: bytes) -> None:
        """Write one request, whole. Half of one could not be taken back, so it ends the worker."""
        try:
            sent = self._requests.write(request)
            while sent < len(request):
                sent += self._requests.write(memoryview(request)[sent:])
        except BrokenPipeError:
            pass  # The next read finds out why.
        except BaseException:
            if len(request) > _ATOMIC_WRITE:
                self.kill("SWI-Prolog was interrupted while it received a request")
            raise

    def order_stop(self, number: int) -> None:
        """Interrupt a request, if it is still running."""
        with suppress(BrokenPipeError):
            self._orders.write(b"%d\n" % number)

    def has_news(self) -> bool:
        """Whether the worker writes something, or ends, within one tick.

        Waking from a sleep takes longer than a small query, so it first looks without sleeping.
        Each time that fails, as when the two share a core, the next 50 waits go without it.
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
            self.kill(f"SWI-Prolog crashed or was killed (exit status {self._child.wait()})")
            raise self.died()
        lines = data.split(b"\n")
        rest = lines.pop()
        if lines and self._unfinished:
            lines[0] = b"".join((self._unfinished, lines[0]))
            self._unfinished.clear()
        self._unfinished += rest
        self.lines += lines
        if len(self._unfinished) > MAX_ANSWER_BYTES:
            self._unfinished.clear()
            raise LimitReached(f"an answer is larger than {MAX_ANSWER_BYTES >> 20} MB", "size")

    def memory(self) -> int:
        """The bytes that the worker holds."""
        import psutil

        try:
            return psutil.Process(self._child.pid).memory_info().rss
        except psutil.Error:
            return 0

    def died(self) -> WorkerDied:
        """The error for any use of a worker that is gone."""
        return WorkerDied(f"{self.fate}; {LOST}")

    def kill(self, fate: str) -> None:
        """End the worker. Any thread may, at any time."""
        if self.fate is None:
            self.fate = fate
            self._child.kill()
            self._child.wait()

    def close_pipes(self) -> None:
        """Release the descriptors, when no thread is using them."""
        for pipe in (self._requests, self._replies, self._orders):
            pipe.close()


def _command() -> list[str]:
    pyswip = find_spec("pyswip")
    if not (pyswip and pyswip.origin):
        raise PrologNotFound("pyswip is not installed. To get it, run: pip install pyswip")
    worker = os.path.join(os.path.dirname(__file__), "worker.py")
    packages = os.path.dirname(os.path.dirname(pyswip.origin))
    return [sys.executable, "-I", "-S", worker, packages]  # -I: never a module of the user's.


def _environment() -> dict[str, str]:
    found = locate()
    return os.environ | {
        "LIBSWIPL_PATH": found.library,
        "SWI_HOME_DIR": found.home,
        "LC_ALL": LOCALE,
    }


if sys.platform == "win32":
    import _winapi
    import msvcrt
    import time

    def _waiter(pipe: int) -> Callable[[float], object]:
        def wait(milliseconds: float) -> bool:
            for _ in range(int(milliseconds)):
                try:
                    if _winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe))[0]:
                        return True
                except BrokenPipeError:
                    return True
                time.sleep(0.001)
            return False

        return wait

else:

    def _waiter(pipe: int) -> Callable[[float], object]:
        poller = select.poll()
        poller.register(pipe, select.POLLIN)
        return poller.poll

    def _disown_all() -> None:
        """A forked child must neither use its parent's workers nor keep them alive."""
        for process in _living:
            process.fate = "this Prolog belongs to the parent process"
            process.close_pipes()

    os.register_at_fork(after_in_child=_disown_all)
