"""The Python functions that Prolog may call, and their unfinished calls."""

from collections.abc import Callable, Iterator
from itertools import count
from time import monotonic
from typing import Any, NamedTuple

from pysearch.errors import TermError
from pysearch.messages import bridge as say
from pysearch.terms import canonical

_END = object()
_BATCH = 64
_BATCH_SECONDS = 0.01  # Limits are checked between replies.


class Ready:
    """Solutions that may be taken before Prolog asks for them, since nobody could tell."""

    __slots__ = ("results",)

    def __init__(self, results: Iterator[Any]) -> None:
        self.results = results


class Predicate(NamedTuple):
    """A registered function. `indicator` is its name and arity."""

    indicator: str
    function: Callable[..., Any]
    outputs: int

    def solution(self, result: Any) -> str:
        """A result as the list of the predicate's outputs."""
        outputs = self.outputs
        if outputs > 1 and (not isinstance(result, tuple | list) or len(result) != outputs):
            raise TermError(say.WRONG_OUTPUTS(outputs, predicate=self.indicator, result=result))
        try:
            if outputs == 1:
                return f"[{canonical(result)}]"
            return canonical(result) if outputs else "[]"
        except TermError as error:
            raise TermError(say.BAD_RESULT(predicate=self.indicator, error=error)) from None


class Callbacks:
    """Answers Prolog's calls. Each reply is a term that `bridge/callbacks.pl` understands."""

    def __init__(self) -> None:
        self.predicates: dict[str, Predicate] = {}
        self._keys: dict[str, int] = {}
        self._by_key: dict[int, Predicate] = {}
        # Each has its results, and how many of them go in a reply.
        self._unfinished: dict[int, tuple[Predicate, Iterator[Any], int]] = {}
        self._numbers = count()

    def define(self, name: str, predicate: Predicate) -> int:
        """Register a predicate, and give the key that Prolog calls it by."""
        key = self._keys.setdefault(name, next(self._numbers))
        self.predicates[name] = self._by_key[key] = predicate
        return key

    def call(self, key: int, *inputs: Any) -> str:
        """Call a function, and give its first solutions."""
        predicate = self._by_key[key]
        try:
            result = predicate.function(*inputs)
        except StopIteration as stop:  # A loop over a Query would take it for the end.
            raise RuntimeError(say.STOP_ITERATION(predicate=predicate.indicator)) from stop
        if type(result) is Ready:
            return self._take(predicate, result.results, _BATCH)
        if hasattr(result, "__next__"):
            return self._take(predicate, result, 1)
        if result is None or result is False or not (predicate.outputs or result):
            return "[]"
        return f"[{predicate.solution(result)}]"

    def redo(self, number: int) -> str:
        """The next solutions of an unfinished call."""
        return self._take(*self._unfinished.pop(number))

    def cut(self, number: int) -> None:
        """Close an iterator whose other solutions are not wanted."""
        if unfinished := self._unfinished.pop(number, None):
            _close(unfinished[1])

    def _take(self, predicate: Predicate, results: Iterator[Any], most: int) -> str:
        solutions: list[str] = []
        deadline = monotonic() + _BATCH_SECONDS
        try:
            while (result := next(results, _END)) is not _END:
                solutions.append(predicate.solution(result))
                if len(solutions) == most or monotonic() > deadline:
                    break
            else:
                return f"[{','.join(solutions)}]"
        except BaseException as error:
            _close(results)
            if not (solutions and isinstance(error, Exception)):
                raise
            results = _raising(error)  # It waits until Prolog has used the solutions before it.
        number = next(self._numbers)
        self._unfinished[number] = predicate, results, most
        return f"[{','.join(solutions)}|{number}]"


def _close(results: Iterator[Any]) -> None:
    if close := getattr(results, "close", None):
        close()


def _raising(error: Exception) -> Iterator[Any]:
    yield from ()
    raise error
