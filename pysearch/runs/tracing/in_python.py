"""The moments of a Python run, from `sys.settrace`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dis import opname
from functools import lru_cache
from inspect import CO_GENERATOR
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from pysearch.limits import Budget
from pysearch.runs.tracing.moments import (
    LineTrace,
    Moment,
    Place,
    Port,
    TracedQuestion,
    Waiting,
    answering,
    shortened,
)
from pysearch.runs.tracing.python_sources import PythonSources
from pysearch.runs.tracing.suspended import Suspended
from pysearch.runs.tracing.values import is_data, shown


class PythonTracer:
    """Records up to `most` moments while it is `on`, except while it is `off` for the problem.

    Tracing is slow, and must not decide how a run ends. So the trace is also cut after many
    events that show nothing, as in a library or a long comprehension.
    """

    def __init__(self, entry: Path | None, budget: Budget, most: int) -> None:
        self.moments: list[Moment] = []
        self.stack: list[tuple[FrameType, int | None]] = []  # each with the moment that began it
        self.suspended = Suspended()
        self.is_off = False
        self.is_cut = False
        self._sources, self._budget, self._most = PythonSources(entry), budget, most
        self._events_left = 100_000 + 200 * most
        self._displaced: Any = None

    @contextmanager
    def on(self) -> Iterator[None]:
        self._displaced = sys.gettrace()
        if not self.is_cut:
            sys.settrace(self._entered)
        try:
            yield
        finally:
            self.is_cut = not self._is_tracing()  # A debugger or a full stack may have ended it.
            sys.settrace(self._displaced)
            self.stack.clear()

    @contextmanager
    def off(self) -> Iterator[None]:
        was_off, was_tracing = self.is_off, self._is_tracing()
        self.is_off = True
        if was_tracing:
            sys.settrace(None)
        elif self.stack and not was_off:
            self.is_cut = True  # Its lines are no longer heard, so `place` would be false.
        try:
            yield
        finally:
            self.is_off = was_off
            if was_tracing and sys.gettrace() is None:
                sys.settrace(self._displaced if self.is_cut else self._entered)

    def count_event(self) -> None:
        self._events_left -= 1
        if self._events_left < 0:
            self._cut()

    def answered(self) -> None:
        if not self.is_cut:
            self.moments.append(answering(self.moments, self._budget.tests))

    def trace(self) -> LineTrace:
        return LineTrace(self.moments, self._sources.texts, self.is_cut)

    def place(self) -> Place | None:
        if not self.stack:
            return None
        frame = self.stack[-1][0]
        return Place(frame.f_code.co_filename, frame.f_lineno or frame.f_code.co_firstlineno)

    def record(
        self,
        port: Port,
        text: str,
        question: TracedQuestion | None = None,
        place: Place | None = None,
    ) -> None:
        if self.is_cut:
            return
        if len(self.moments) >= self._most:
            self._cut()
            return
        self.moments.append(
            Moment(
                port,
                place or self.place(),
                shortened(text),
                self.stack[-1][1] if self.stack else None,
                self._variables(),
                *self.suspended.newest(),
                self._budget.tests,
                question,
            )
        )

    def _is_tracing(self) -> bool:
        return sys.gettrace() == self._entered

    def _cut(self) -> None:
        self.is_cut = True
        if self._is_tracing():
            sys.settrace(self._displaced)

    def _variables(self) -> tuple[tuple[str, str], ...]:
        """Those of the function, and of any comprehension that it is in the middle of."""
        values: dict[str, object] = {}
        for frame, _ in reversed(self.stack):
            values = {**frame.f_locals, **values}
            if not _is_inline(frame.f_code):
                break
        return tuple(
            (name, shown(value))
            for name, value in values.items()
            if name.isidentifier() and name != "_" and is_data(value)
        )

    def _entered(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.count_event()
        if self.is_cut or not self._sources.has(frame.f_code):
            return None
        call = frame.f_trace if isinstance(frame.f_trace, _Call) else _Call(self)
        call.enter(frame)
        return call


class _Call:
    """The trace function of one frame, which keeps it for as long as it may be resumed."""

    def __init__(self, tracer: PythonTracer) -> None:
        self._tracer = tracer
        self._text = ""
        self._is_raising = False
        self._last_line: int | None = None  # how many moments there were after its last line

    def enter(self, frame: FrameType) -> None:
        tracer = self._tracer
        tracer.stack.append((frame, tracer.stack[-1][1] if tracer.stack else None))
        if not _is_inline(frame.f_code):
            tracer.suspended.discard(self)
            port: Port = "resume" if self._text else "call"
            self._text = self._text or _call_text(frame)
            tracer.record(port, self._text)
            tracer.stack[-1] = frame, len(tracer.moments) - 1

    def __call__(self, frame: FrameType, event: str, argument: Any) -> Any:
        tracer = self._tracer
        tracer.count_event()
        if tracer.is_cut or tracer.is_off or not tracer.stack:
            return None
        if event == "line":
            self._is_raising = False
            if not _repeats(tracer, frame):
                tracer.record("line", "")
                self._last_line = len(tracer.moments)
        elif event == "exception":
            self._raised(argument[0])
        elif event == "return":
            if not self._is_raising:
                self._leave(frame, argument)
            tracer.stack.pop()
        return self

    def _raised(self, kind: type[BaseException]) -> None:
        tracer = self._tracer
        self._is_raising = kind is not StopIteration
        if kind is GeneratorExit and tracer.moments[-1].port == "resume":
            tracer.moments.pop()  # It was only resumed to be closed.
        elif self._is_raising and issubclass(kind, Exception):
            tracer.record("exception", kind.__name__)

    def _leave(self, frame: FrameType, value: object) -> None:
        tracer, code = self._tracer, frame.f_code
        is_generator = code.co_flags & CO_GENERATOR
        yields = is_generator and opname[code.co_code[frame.f_lasti]] in ("YIELD_VALUE", "RESUME")
        if _is_inline(code):
            if yields and self._last_line == len(tracer.moments):  # Its item has a line to itself.
                tracer.record("yield", shown(value), place=tracer.moments[-1].place)
        elif not is_generator:
            tracer.record("return", f"{code.co_name} → {shown(value)}")
        elif yields:
            tracer.suspended.add(self, Waiting(tracer.place(), shortened(self._text)))
            tracer.record("yield", f"{code.co_name} → {shown(value)}")
        else:
            tracer.record("return", self._text)


def _is_inline(code: CodeType) -> bool:
    """A comprehension or a lambda is shown as part of the function that runs it."""
    return code.co_name.startswith("<")


def _repeats(tracer: PythonTracer, frame: FrameType) -> bool:
    """Python also stops where nothing new begins, as on its way back through a long expression."""
    code = frame.f_code
    first, final, *_ = _positions(code)[frame.f_lasti // 2]
    instruction = opname[code.co_code[frame.f_lasti]]
    if not _is_inline(code):
        return first != final and instruction != "FOR_ITER"
    has_moved = not tracer.moments or tracer.moments[-1].place != tracer.place()
    return not (has_moved and first == final and instruction.startswith(("LOAD_", "PUSH_")))


@lru_cache(maxsize=256)
def _positions(code: CodeType) -> list[tuple[int | None, ...]]:
    return [*code.co_positions()]


def _call_text(frame: FrameType) -> str:
    code, values = frame.f_code, frame.f_locals
    names = code.co_varnames[: code.co_argcount]
    arguments = (shown(values[n]) if n in values and is_data(values[n]) else n for n in names)
    return f"{code.co_name}({', '.join(arguments)})"
