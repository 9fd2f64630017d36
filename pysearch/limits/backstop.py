"""The last resorts, for code that does not come back to where the limits are checked."""

import signal
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

TICK = 0.05  # seconds between two looks at the limits


class Stop(BaseException):
    """Unwinds a search that is past a limit. `except Exception` does not catch it."""


class Backstop:
    """A thread that interrupts the work when `is_due` says so. It lasts no longer than the work."""

    def __init__(self, is_due: Callable[[], bool]) -> None:
        self._is_due = is_due
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._worker: int | None = None
        self._thread: threading.Thread | None = None

    def arm(self) -> bool:
        """Watch the calling thread. False where Python cannot start threads, as in a browser."""
        with self._lock:
            self._worker = threading.get_ident()
            if self._thread is None:
                thread = threading.Thread(target=self._patrol, name="pysearch", daemon=True)
                try:
                    thread.start()
                except RuntimeError:
                    return False
                self._thread = thread
        return True

    def disarm(self) -> None:
        with self._lock:
            self._worker = None

    def close(self) -> None:
        self._closed.set()
        thread = self._thread
        if thread is not None and thread is not threading.current_thread():
            thread.join()

    def _patrol(self) -> None:
        while not self._closed.wait(TICK):
            is_due = self._worker is not None and self._is_due()
            with self._lock:
                if self._worker is None:
                    self._thread = None
                    return
                if is_due:
                    _interrupt(self._worker)


def _interrupt(thread: int) -> None:
    """Ctrl-C is the better way, where it can be used, as it also ends `time.sleep` and `input`."""
    hears_ctrl_c = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if sys.platform != "win32" and thread == threading.main_thread().ident and hears_ctrl_c:
        signal.pthread_kill(thread, signal.SIGINT)
    else:
        from ctypes import c_ulong, py_object, pythonapi

        pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(Stop))


def stop_at_next_line(outermost: FrameType) -> None:
    """For a loop that catches everything: raise `Stop` again from inside its `except` block.

    This takes over `sys.settrace` for the frames below `outermost`, so the caller must restore it.
    """

    def stop(frame: FrameType, event: str, argument: Any) -> Any:
        return _raise_stop() if event == "line" else stop

    frame: FrameType | None = sys._getframe(1)
    while frame is not None and frame is not outermost:
        if not frame.f_globals.get("__name__", "").startswith("pysearch."):
            frame.f_trace = stop
        frame = frame.f_back
    sys.settrace(lambda *call: None)


def _raise_stop() -> NoReturn:
    raise Stop
