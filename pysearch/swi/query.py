"""A query whose answers are computed one at a time."""

from typing import Any, Self

from pysearch.errors import PrologError
from pysearch.messages import bridge as say
from pysearch.swi.replies import Row
from pysearch.swi.session import Session
from pysearch.terms import canonical


class Query:
    """An iterator over a goal's answers. `timeout` bounds each one, and may be changed."""

    _started = _running = False
    _posted: str | None = None  # the request for the next answer, if it carries a term

    def __init__(self, owner: object, session: Session, goal: str, timeout: float | None) -> None:
        self.timeout = timeout
        self._owner = owner  # An open query keeps its Prolog from being garbage collected.
        self._session = session
        self._number = next(session.numbers)
        self._request = f"open({self._number},{goal})"

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Row:
        with self._session.turn():
            self._refuse_reentry()
            if self._owner is None:
                raise StopIteration
            request = f"next({self._number})" if self._started else self._request
            request, self._posted = self._posted or request, None
            rows = None
            try:
                self._started = self._running = True
                rows = self._session.ask(self._number, request, self.timeout)
            finally:
                self._running = False
                if not rows:
                    self._owner = None
                if rows is None:
                    self._session.dropped.append(self._number)
            if not rows:
                raise StopIteration
            return rows[0]

    def post(self, term: Any, *, at_once: bool = False) -> None:
        """Between two answers, give the goal a term, which it takes with `engine_fetch/1`.

        With `at_once`, Prolog may work on the next answer while Python does something else. The
        goal must then neither call Python nor take long, since other requests wait for it.
        """
        self._posted = f"next({self._number},{canonical(term)})"
        transport = self._session.transport
        if at_once and self._owner is not None and hasattr(transport, "begin"):
            with self._session.turn():
                transport.begin(self._number, self._posted)

    def close(self) -> None:
        """Give up the remaining answers, as a cut does."""
        with self._session.turn():
            self._refuse_reentry()
            owner, self._owner = self._owner, None
            if owner is not None and self._started:
                self._session.close_query(self._number)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        if self._started and self._owner is not None:
            self._session.dropped.append(self._number)

    def _refuse_reentry(self) -> None:
        if self._running:
            raise PrologError(say.REENTRY())
