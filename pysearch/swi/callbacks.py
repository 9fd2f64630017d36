"""The Python functions that Prolog may call, and their unfinished calls."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from pysearch.errors import TermError
from pysearch.messages import bridge as say
from pysearch.terms import canonical

_END = object()


class Predicate(NamedTuple):
    """A registered function. `indicator` is its name and arity."""

    indicator: str
    function: Callable[..., Any]
    outputs: int

    def solution(self, result: Any) -> str:
        """A result as the list of the predicate's outputs."""
        if self.outputs < 2:
            result = (result,)[: self.outputs]
        elif not isinstance(result, tuple | list) or len(result) != self.outputs:
            raise TermError(
                say.WRONG_OUTPUTS(predicate=self.indicator, outputs=self.outputs, result=result)
            )
        try:
            return canonical(result)
        except TermError as error:
            raise TermError(say.BAD_RESULT(predicate=self.indicator, error=error)) from None


class Callbacks:
    """Answers Prolog's calls. Each reply is a term that `bridge/callbacks.pl` understands."""

    def __init__(self) -> None:
        self.predicates: dict[str, Predicate] = {}
        self._unfinished: dict[int, tuple[Predicate, Iterator[Any]]] = {}

    def call(self, key: str, number: int, inputs: tuple[Any, ...]) -> str:
        """Call a function. If it gives an iterator, `number` stands for that from now on."""
        predicate = self.predicates[key]
        try:
            result = predicate.function(*inputs)
        except StopIteration as stop:  # A loop over a Query would take it for the end.
            raise RuntimeError(say.STOP_ITERATION(predicate=predicate.indicator)) from stop
        if hasattr(result, "__next__"):
            self._unfinished[number] = predicate, result
            return self.redo(number)
        if result is None or result is False or not (predicate.outputs or result):
            return "none"
        return f"last({predicate.solution(result)})"

    def redo(self, number: int) -> str:
        """The next solution of an iterator."""
        predicate, results = self._unfinished[number]
        try:
            result = next(results, _END)
            if result is not _END:
                return f"more({predicate.solution(result)})"
        except BaseException:
            self.cut(number)
            raise
        del self._unfinished[number]
        return "none"

    def cut(self, number: int) -> None:
        """Close an iterator whose other solutions are not wanted."""
        _, results = self._unfinished.pop(number, (None, None))
        if close := getattr(results, "close", None):
            close()
