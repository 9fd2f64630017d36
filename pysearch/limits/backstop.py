"""The last resorts, for code that does not come back to where the limits are checked."""

import signal
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from pysearch.host import IN_BROWSER, host

TICK = 0.05  # seconds between two looks at the limits


class Stop(BaseException):
    """Unwinds a search that is past a limit. `except Exception` does not catch it."""


class Backstop:
    """Interrupts the work when `is_due` says so, and lasts no longer than the work.

    It uses the alarm signal if that is free, which costs little and also ends a `time.sleep`. The
    alarm calls `stop`, in the midst of the work. Otherwise it uses a thread, which raises `Stop`.
    """

    def __init__(self, is_due: Callable[[], bool], stop: Callable[[], NoReturn]) -> None:
        self._is_due, self._stop = is_due, stop
        self._rings = False
        self._patrol: _Patrol | None = None

    def arm(self) -> bool:
        """Watch the calling thread. False where there are neither alarms nor threads."""
        if _alarm_is_free():
            self._rings = True
            signal.signal(signal.SIGALRM, self._ring)
            _set_alarm(TICK)
            return True
        self._patrol = self._patrol or _Patrol(self._is_due)
        return self._patrol.arm()

    def disarm(self) -> None:
        if self._rings:
            _set_alarm(0)
            signal.signal(signal.SIGALRM, signal.SIG_IGN)  # This discards one that is on its way.
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            self._rings = False
        elif self._patrol:
            self._patrol.disarm()

    def close(self) -> None:
        if self._patrol:
            self._patrol.close()

    def _ring(self, number: int, frame: FrameType | None) -> None:
        if self._is_due():
            self._stop()


def _set_alarm(interval: float) -> None:
    if IN_BROWSER:
        host().set_alarm(interval)
    elif sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, interval, interval)


def _alarm_is_free() -> bool:
    if sys.platform == "win32":
        return False
    in_main_thread = threading.current_thread() is threading.main_thread()
    is_set = not IN_BROWSER and signal.getitimer(signal.ITIMER_REAL)[0] > 0
    return in_main_thread and not is_set and signal.getsignal(signal.SIGALRM) is signal.SIG_DFL


class _Patrol:
    def __init__(self, is_due: Callable[[], bool]) -> None:
        self._is_due = is_due
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._watched: int | None = None
        self._thread: threading.Thread | None = None

    def arm(self) -> bool:
        with self._lock:
            self._watched = threading.get_ident()
            if self._thread is None:
                thread = threading.Thread(target=self._watch, name="pysearch", daemon=True)
                try:
                    thread.start()
                except RuntimeError:
                    return False
                self._thread = thread
        return True

    def disarm(self) -> None:
        with self._lock:
            self._watched = None

    def close(self) -> None:
        self._closed.set()
        thread = self._thread
        if thread is not None and thread is not threading.current_thread():
            thread.join()

    def _watch(self) -> None:
        from ctypes import c_ulong, py_object, pythonapi

        while not self._closed.wait(TICK):
            is_due = self._watched is not None and self._is_due()
            with self._lock:
                if self._watched is None:
                    self._thread = None
                    return
                if is_due:
                    pythonapi.PyThreadState_SetAsyncExc(c_ulong(self._watched), py_object(Stop))


def stop_at_next_line(outermost: FrameType) -> None:
    """For a loop that catches everything: raise `Stop` again from inside its `except` block.

    This takes over `sys.settrace` for the frames below `outermost`, so the caller must restore it.
    """

    def stop(frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            raise Stop
        return stop

    frame: FrameType | None = sys._getframe(1)
    while frame is not None and frame is not outermost:
        if not frame.f_globals.get("__name__", "").startswith("pysearch."):
            frame.f_trace = stop
        frame = frame.f_back
    sys.settrace(lambda *call: None)
