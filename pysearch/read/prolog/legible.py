"""States of a Python problem, as somebody who watches a Prolog search would like to read them."""

from typing import Any

from pysearch.errors import TermError
from pysearch.problem import State
from pysearch.read.prolog.serving import AsTerms
from pysearch.terms import Compound, order_key


class AsLegibleTerms(AsTerms):
    """Any hashable state can cross, as with `AsNumbers`: as itself if it can, or as `state(N)`."""

    def __init__(self) -> None:
        super().__init__()
        self._terms: dict[State, Any] = {}

    def out(self, state: State) -> Any:
        if state not in self._terms:
            term = state if self._is_free(state) else Compound("state", (len(self._terms),))
            self._terms[state], self._sent[order_key(term)] = term, state
        return self._terms[state]

    def _is_free(self, state: State) -> bool:
        """It is a term, and none that stands for another state, now or later."""
        try:
            is_taken = order_key(state) in self._sent
        except TermError:
            return False
        return not is_taken and not (isinstance(state, Compound) and state.name == "state")
