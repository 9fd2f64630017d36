"""The conversation with one SWI-Prolog, which threads take turns in.

A request is a Prolog term. Prolog answers it with lines, each a word and a term.
"""

from itertools import count
from threading import RLock, get_ident
from time import sleep

from pysearch.errors import Error
from pysearch.swi.callbacks import Callbacks
from pysearch.swi.console import Console
from pysearch.swi.replies import Replies, Row
from pysearch.swi.transport import Transport


class Session:
    """A transport, and what Python remembers between requests."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.callbacks = Callbacks()
        self.console = Console()
        self.numbers = count(1)
        self.dropped: list[int] = []  # Open queries that nobody will use again.
        self._lock = RLock()
        self._speaker: int | None = None

    def turn(self) -> RLock:
        """Wait until no other thread is talking to Prolog, and give the lock to hold meanwhile."""
        while self._speaker is not None and self._speaker != get_ident():
            sleep(0.001)  # Unlike a wait for the lock, this can be interrupted.
        return self._lock

    def ask(self, number: int, request: str, timeout: float | None) -> list[Row]:
        """Send a request and return its answers. An `Error` has those so far, as `answers`."""
        replies = Replies(self.callbacks, self.console)
        with self.turn():
            outer = self._speaker
            try:
                self._speaker = get_ident()
                while self.dropped:
                    self.close_query(self.dropped.pop())
                self.transport.run(number, request, replies.hear, timeout)
                if replies.failure:
                    raise replies.failure
            except Error as error:
                error.answers = replies.rows
                raise
            finally:
                self._speaker = outer
        return replies.rows

    def close_query(self, number: int) -> None:
        """End a query now, and run its clean-up."""
        if self.transport.alive:
            self.ask(number, f"close({number})", None)
