"""A collection that tells terms apart as Prolog does."""

from collections.abc import Iterable, Iterator
from itertools import chain

from pysearch.problem import State
from pysearch.terms import identical


class TermBag:
    """`memberchk/2` in constant time. Unlike a set, it counts copies, and 1 is not 1.0."""

    def __init__(self, terms: Iterable[State] = ()) -> None:
        self._lookalikes: dict[State, list[State]] = {}  # the terms that Python finds equal
        self.extend(terms)

    def __contains__(self, term: State) -> bool:
        for other in self._lookalikes.get(term, ()):  # noqa: SIM110 (any() takes twice as long)
            if identical(term, other):
                return True
        return False

    def __iter__(self) -> Iterator[State]:
        return chain.from_iterable(self._lookalikes.values())

    def add(self, term: State) -> None:
        self._lookalikes.setdefault(term, []).append(term)

    def extend(self, terms: Iterable[State]) -> None:
        for term in terms:
            self.add(term)

    def remove(self, term: State) -> None:
        """Take out one copy of a term that is in the bag."""
        others = self._lookalikes[term]
        if len(others) == 1:
            del self._lookalikes[term]
        else:
            del others[next(i for i, other in enumerate(others) if identical(term, other))]
