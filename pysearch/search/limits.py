"""Limits on a search, and the watchdog that holds Python code to them at no cost to its loops."""

import gc
import os
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pysearch.errors import Error, LimitReached

T = TypeVar("T")

_TICK = 0.05
_GRACE = 1.0  # seconds to clean up after an interruption, before the next
_RARE_COLLECTIONS = 200_000  # a search makes many objects and few cycles


@dataclass(frozen=True)
class Limits:
    """Goal tests, seconds spent searching, and bytes by which the process may grow."""

    max_tests: int = 1_000_000
    timeout: float = 30.0
    memory: int = 2**31

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not isinstance(value, int | float) or not value > 0:
                raise Error(f"{name} must be a number above 0, not {value!r}")

    def too_many_tests(self) -> LimitReached:
        return LimitReached(f"stopped at the limit of {self.max_tests:,} goal tests", "tests")

    def too_long(self) -> LimitReached:
        return LimitReached(f"stopped at the limit of {self.timeout:g} s", "time")

    def too_large(self) -> LimitReached:
        return LimitReached(f"stopped at the limit of {int(self.memory) >> 20:,} MB", "memory")


class _Interruption(BaseException):
    """Raised in a thread that is over its budget. `except Exception` does not catch it."""


class Budget:
    """The time and memory of one search, spent in several calls. Time between them is free."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.seconds = 0.0
        self._began = self._interrupted = 0.0
        self._grown = 0
        self._resident: int | None = None
        self._overrun: LimitReached | None = None

    def spend(self, work: Callable[[], T]) -> T:
        """Call `work`, and raise `LimitReached` if the budget runs out first."""
        self._began, self._resident, self._overrun = time.perf_counter(), None, None
        try:
            try:
                _watchdog.watch(self)
                return work()
            finally:
                _watchdog.release(self)
        except _Interruption:
            _watchdog.release(self)  # It may have come during the first release.
            if self._overrun is None:
                raise  # It is meant for a search around this one.
            raise self._overrun from None
        except MemoryError:
            raise self.limits.too_large() from None
        finally:
            self.seconds += time.perf_counter() - self._began

    def calls_for_interruption(self, resident: int) -> bool:
        now = time.perf_counter()
        self._grown += resident - (self._resident or resident)
        self._resident = resident
        if self.seconds + now - self._began > self.limits.timeout:
            self._overrun = self.limits.too_long()
        elif self._grown > self.limits.memory:
            self._overrun = self.limits.too_large()
        if self._overrun is None or now < self._interrupted + _GRACE:
            return False
        self._interrupted = now
        return True


class _Watchdog:
    """One thread for all searches. It runs while there are any."""

    def __init__(self) -> None:
        self.reset()
        self._threshold = gc.get_threshold()

    def reset(self) -> None:
        self._lock = threading.Lock()
        self._threads: dict[Budget, int] = {}
        self._running = False

    def watch(self, budget: Budget) -> None:
        with self._lock:
            if not self._threads:
                self._threshold = gc.get_threshold()
                gc.set_threshold(self._threshold[0] and _RARE_COLLECTIONS)
            self._threads[budget] = threading.get_ident()
            if not self._running:
                self._running = True
                threading.Thread(target=self._patrol, name="pysearch limits", daemon=True).start()

    def release(self, budget: Budget) -> None:
        with self._lock:
            if self._threads.pop(budget, None) and not self._threads:
                gc.set_threshold(*self._threshold)

    def _patrol(self) -> None:
        while self._running:
            time.sleep(_TICK)
            resident = _resident_memory() if self._threads else 0
            with self._lock:
                if not self._threads:
                    self._running = False
                    return
                for budget, thread in self._threads.items():
                    if resident and budget.calls_for_interruption(resident):
                        _interrupt(thread)


def _resident_memory() -> int:
    from psutil import Process

    return Process().memory_info().rss


def _interrupt(thread: int) -> None:
    from ctypes import c_ulong, py_object, pythonapi

    pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(_Interruption))


_watchdog = _Watchdog()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_watchdog.reset)
