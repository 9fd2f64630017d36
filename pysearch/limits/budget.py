"""What one search may spend. It is checked where the search calls its problem."""

import sys
from collections.abc import Callable
from contextlib import closing
from math import inf
from time import perf_counter
from typing import Any, NoReturn, TypeVar

from pysearch.errors import LimitReached, StackFull
from pysearch.limits.backstop import TICK, Backstop, Stop, stop_at_next_line
from pysearch.limits.limits import Limits
from pysearch.limits.memory import Growth, native_thread
from pysearch.messages import limits as say
from pysearch.progress import pulse

T = TypeVar("T")

_MOST_UNCHECKED = 64  # quick goal tests between two looks at the clock
_QUICK = 0.002  # seconds for that many
_GRACE = {"memory": 0.2}  # seconds for a call to return once a limit is passed; by default 1
_MOST_SWALLOWED = 100
_MOST_ALARMS_SWALLOWED = 1  # Few, as each alarm comes a whole grace period after the last.


class Budget:
    """Goal tests, time and memory, spent in several calls of `spend`. Time between them is free.

    Once the work has been told to stop, it ends in `LimitReached`, whatever it catches or returns.
    """

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.tests = 0
        self.seconds = 0.0
        self.has_backstop = False
        self._passed: LimitReached | None = None
        self._stops = 0  # times that the work was told to stop
        self._alarms = 0  # those of the stops that came from the alarm
        self._is_stubborn = False  # It catches `Stop`, and goes on.
        self._next_look: float = 0  # the count of goal tests at which to look at the limits again
        self._unchecked = 1
        self._began = self._looked = self._weighed = self._grace_began = 0.0
        self._growth = Growth()
        self._backstop = Backstop(self._needs_interrupting, self._stop_at_alarm)

    def spend(self, work: Callable[[], T]) -> T:
        self._began = self._weighed = perf_counter()
        self._thread, self._frame = native_thread(), sys._getframe()
        self._growth.pause()
        tracer = sys.gettrace()
        try:
            try:
                self.has_backstop = self._backstop.arm()
                result = work()
            finally:
                self._backstop.disarm()
        except BaseException as error:
            self._backstop.disarm()  # Its interruption may have cut the first one short.
            if not self._stops:
                _raise_as_limit(error)
                raise
        finally:
            self.seconds += perf_counter() - self._began
            del self._frame
            if self._is_stubborn:
                sys.settrace(tracer)
        if self._stops and self._passed:
            raise self._passed
        return result

    def counting(self, test: Callable[[Any], T]) -> Callable[[Any], T]:
        """The same goal test, counted. This runs for every node, so it seldom reads the clock."""

        def counted(state: Any) -> T:
            if self.tests >= self._next_look:
                self._before_test()
            self.tests += 1
            return test(state)

        return counted

    def check(self) -> None:
        """Stop the work if it is past its time or its memory."""
        pulse()
        if limit := self._limit_passed(weigh=not self.has_backstop):
            self.stop(limit)

    def stop(self, limit: LimitReached) -> NoReturn:
        self._note(limit)
        self._stops += 1
        self._unwind(self._stops > _MOST_SWALLOWED)

    def close(self) -> None:
        self._backstop.close()

    def _stop_at_alarm(self) -> NoReturn:
        self._alarms += 1
        self._unwind(self._alarms > _MOST_ALARMS_SWALLOWED)

    def _unwind(self, is_stubborn: bool) -> NoReturn:
        if is_stubborn:
            self._is_stubborn = True
            stop_at_next_line(self._frame)
        raise Stop

    def _before_test(self) -> None:
        if self.tests >= self.limits.max_tests:
            self.stop(self.limits.too_many_tests())
        self.check()
        now = perf_counter()
        quick = now - self._looked < _QUICK
        self._looked, self._unchecked = (
            now,
            min(2 * self._unchecked, _MOST_UNCHECKED) if quick else 1,
        )
        self._next_look = min(self.tests + self._unchecked, self.limits.max_tests)

    def _limit_passed(self, weigh: bool) -> LimitReached | None:
        now = perf_counter()
        if weigh and now - self._weighed >= TICK / 2:
            self._weighed = inf  # An alarm may ring again while memory is being read.
            try:
                self._growth.read(self._thread)
            finally:
                self._weighed = now
        if self.seconds + now - self._began > self.limits.timeout:
            self._note(self.limits.too_long())
        elif self._growth.bytes > self.limits.memory:
            self._note(self.limits.too_large())
        return self._passed

    def _note(self, limit: LimitReached) -> None:
        self._next_look = 0
        if self._passed is None:
            self._passed, self._grace_began = limit, perf_counter()

    def _needs_interrupting(self) -> bool:
        """Asked by the backstop: is the work still going on, well after passing a limit?"""
        limit = self._limit_passed(weigh=True)
        if limit is None or perf_counter() - self._grace_began < _GRACE.get(limit.limit, 1):
            return False
        self._stops += 1
        self._grace_began = perf_counter()
        return True


def within(limits: Limits, work: Callable[[], T]) -> T:
    """Do one piece of work under limits."""
    with closing(Budget(limits)) as budget:
        return budget.spend(work)


def _raise_as_limit(error: BaseException) -> None:
    """Python's own ways of running out are limits too."""
    if isinstance(error, MemoryError):
        raise LimitReached(say.OUT_OF_MEMORY(), "memory") from None
    if isinstance(error, RecursionError):
        raise StackFull(say.STACK_FULL(), "memory") from error
