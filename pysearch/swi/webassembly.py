"""The transport in a browser, where SWI-Prolog runs in Python's own thread.

Python calls Prolog, and has control again only when Prolog writes, waits for a reply, or asks at a
heartbeat whether to stop. `bridge/webassembly.pl` is the other side.
"""

from dataclasses import dataclass, field
from math import inf

from pysearch.errors import LimitReached, WorkerDied
from pysearch.host import host
from pysearch.messages import bridge as say
from pysearch.messages import hosted
from pysearch.progress import pulse
from pysearch.swi.clock import working_time
from pysearch.swi.transport import MAX_ANSWER_BYTES, Listener, answer_too_large, note_loss
from pysearch.swi.wire import decode

_MOST_STACK = 2**30  # A WebAssembly SWI-Prolog has 2 GB in all.
_GRACE = 2.0  # seconds for a request to stop
_TOO_DEEP = ("RangeError", "InternalError")  # what browsers call a full stack


@dataclass
class _Request:
    listener: Listener
    timeout: float | None
    deadline: float
    held: list[tuple[bytes, bytes]] = field(default_factory=list)
    error: BaseException | None = None  # why it must stop

    def abandon(self, error: BaseException) -> None:
        if self.error is None:
            self.error, self.deadline = error, working_time() + _GRACE

    def pass_on(self, word: bytes, text: bytes) -> str | None:
        """Give the listener a line. An exception must not unwind through SWI-Prolog."""
        try:
            if self.error is None or word not in (b"ask", b"last"):
                return self.listener(word, text)
        except BaseException as error:
            self.abandon(error)
        return None

    def pass_on_held(self) -> str | None:
        reply = None
        while self.held:
            reply = self.pass_on(*self.held.pop(0))
        return reply


class WebAssemblyTransport:
    """A `Transport` whose SWI-Prolog is a WebAssembly instance of its own."""

    def __init__(self, memory: int) -> None:
        self._memory = memory
        self._requests: list[_Request] = []  # innermost last
        self._line: list[str] = []  # as far as it has come
        self._line_length = 0
        self._death: WorkerDied | None = None
        # They are kept here too, because one of them may be running as Prolog lets go of them.
        self._callbacks = self._hear, self._reply, self._heartbeat
        self._prolog = host().start_prolog(min(memory, _MOST_STACK), *self._callbacks)
        self._allowed = memory + self._prolog.size()

    @property
    def alive(self) -> bool:
        return self._death is None

    def run(self, number: int, request: str, listener: Listener, timeout: float | None) -> None:
        error = self._serve(request, listener, timeout)
        if error and self.alive:
            self._serve(f"close({number})", listener, _GRACE)
        if isinstance(error, LimitReached) and self._death:
            note_loss(error, self._death)
        if error := error or self._death:
            raise error

    def close(self) -> None:
        self._die(say.CLOSED())

    def _serve(self, text: str, listener: Listener, timeout: float | None) -> BaseException | None:
        """Returns what stopped the request, if anything did."""
        if self._death:
            return None
        request = _Request(listener, timeout, inf if timeout is None else working_time() + timeout)
        self._requests.append(request)
        try:
            breakdown = self._prolog.serve(text)
        except BaseException:  # Python was interrupted as it entered a callback.
            self._die(say.WOULD_NOT_STOP())
            raise
        finally:
            self._requests.pop()
        if breakdown in _TOO_DEEP:
            request.abandon(LimitReached(say.C_STACK_FULL(), "memory"))
        if breakdown:
            self._die(hosted.PROLOG_CRASHED(error=breakdown))
        request.pass_on_held()
        return request.error

    def _hear(self, text: str) -> bool:
        *ends, beginning = text.split("\n")
        for end in ends:
            word, _, rest = "".join([*self._line, end]).encode().partition(b" ")
            self._line, self._line_length = [], 0
            self._hear_line(word, rest)
        self._line.append(beginning)
        self._line_length += len(beginning)
        if self._line_length > MAX_ANSWER_BYTES:
            self._requests[-1].abandon(answer_too_large())
            self._die(say.WOULD_NOT_STOP())
        return self.alive

    def _hear_line(self, word: bytes, text: bytes) -> None:
        request = self._requests[-1]
        if word == b"ended":
            how, file, line = decode(text)
            death = self._die(say.CALLED(predicate=how))
            death.halted, death.file, death.line = how == "halt", file or None, line or None
        elif word in (b"ask", b"cut"):  # These may lead to a request, so the write must end first.
            request.held.append((word, text))
        else:
            request.pass_on(word, text)

    def _reply(self) -> str | None:
        reply = self._requests[-1].pass_on_held()
        order = self._heartbeat()
        return f"reply({reply})" if order == "go" else order

    def _heartbeat(self) -> str | None:
        request = self._requests[-1]
        try:
            self._check_limits(request)
            pulse()
        except BaseException as error:
            request.abandon(error)
        return None if self._death else "stop" if request.error else "go"

    def _check_limits(self, request: _Request) -> None:
        if working_time() > request.deadline:
            if request.error is None:
                raise LimitReached(say.TOO_LONG(seconds=request.timeout), "time")
            self._die(say.WOULD_NOT_STOP())
        elif self.alive and (size := self._prolog.size()) > self._allowed:
            self._allowed = size  # What the stopped request frees may be used again.
            raise LimitReached(say.TOO_MUCH_MEMORY(megabytes=self._memory >> 20), "memory")

    def _die(self, cause: str) -> WorkerDied:
        if self._death is None:
            self._death = WorkerDied(say.LOST(cause=cause))
            self._prolog.release()
        return self._death
