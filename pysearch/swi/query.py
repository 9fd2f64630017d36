"""A query whose answers are computed one at a time."""

from typing import Self

from pysearch.errors import PrologError
from pysearch.messages import bridge as say
from pysearch.swi.replies import Row
from pysearch.swi.session import Session


class Query:
    """An iterator over a goal's answers. `timeout` bounds each one, and may be changed."""

    _started = _running = False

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
