"""How much memory one thread's work has taken."""

import sys
import threading
from traceback import walk_stack
from typing import NamedTuple

from pysearch.host import IN_BROWSER, host


class _Reading(NamedTuple):
    resident: int  # bytes, of the whole process
    process_seconds: float  # of processor time
    thread_seconds: float


class Growth:
    """Adds up the growth of the process from one reading to the next.

    The system counts memory for the whole process. So a thread is charged the same share of each
    growth as it had of the processor meanwhile, and pays nothing for what others do as it waits.
    """

    def __init__(self) -> None:
        self.bytes = 0.0
        self._last: _Reading | None = None

    def pause(self) -> None:
        """What grows between now and the next reading is somebody else's."""
        self._last = None

    def read(self, thread: int | None) -> None:
        """`thread` is what `native_thread` gave in the thread that is charged."""
        if _is_unsafe_to_import():
            return
        before, now = self._last, _reading(thread)
        if before:
            everyone = now.process_seconds - before.process_seconds
            own = now.thread_seconds - before.thread_seconds
            self.bytes += (now.resident - before.resident) * (
                own / everyone if everyone > own else 1
            )
        self._last = now


def native_thread() -> int | None:
    """The system's own number for the calling thread."""
    return None if IN_BROWSER else threading.current_thread().native_id


def _is_unsafe_to_import() -> bool:
    """psutil is imported late, perhaps by the alarm, which may ring in the middle of an import."""
    running = {frame.f_globals.get("__name__") for frame, _ in walk_stack(sys._getframe())}
    return "importlib._bootstrap" in running and (
        "psutil" in running or "psutil" not in sys.modules
    )


def _reading(thread: int | None) -> _Reading:
    if IN_BROWSER:
        return _Reading(host().python_size(), 0, 0)
    from psutil import Process

    process = Process()
    resident, seconds = process.memory_info().rss, sum(process.cpu_times()[:2])
    own = (each.user_time + each.system_time for each in process.threads() if each.id == thread)
    return _Reading(resident, seconds, next(own, seconds))
