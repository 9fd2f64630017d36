"""What a search finds."""

from dataclasses import dataclass, field

from pysearch.errors import TermError
from pysearch.problem import Action, Number, Problem, State
from pysearch.terms import writeq


@dataclass(slots=True)
class Statistics:
    """What the operators course reports of a search."""

    analysed: int = 0
    most_open: int = 0
    depth: int = 0

    def note(self, open_nodes: int, depth: int) -> None:
        """Count one more node, about to be taken from an open list of that length."""
        self.analysed += 1
        self.most_open = max(self.most_open, open_nodes)
        self.depth = max(self.depth, depth)


@dataclass(frozen=True, repr=False)
class Solution:
    """A path from a start to a goal. A move with no name is named by the state that it reaches.

    `answer` is what the procedure itself gave: the states or the actions, as its course has it.
    Where a user's procedure gives something that is no path of the problem, `cost` is None.
    """

    states: tuple[State, ...]
    actions: tuple[Action, ...]
    cost: Number | None
    answer: object
    statistics: Statistics | None = field(default=None, compare=False)
    problem: Problem | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return text(self.answer)

    def __repr__(self) -> str:
        return f"<Solution {self}, cost {self.cost}>"

    def _repr_html_(self) -> str:
        from pysearch.show.strip import solution_html

        return solution_html(self)


def text(value: object) -> str:
    """A state, action or answer as Prolog writes it or, if it is not a term, as Python does."""
    try:
        return writeq(value)
    except TermError:
        return repr(value)
