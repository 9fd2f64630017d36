"""What a search finds."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pysearch.errors import TermError
from pysearch.messages import runs as say
from pysearch.problem import Action, Number, Problem, State
from pysearch.reading import Reading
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


class Flaw(NamedTuple):
    """Why an answer is no path from a start to a goal, and the states at which that shows."""

    kind: Literal["not a list", "empty", "list of paths", "no start", "no move", "no goal"]
    states: tuple[State, ...] = ()


@dataclass(frozen=True, repr=False)
class Solution:
    """A path from a start to a goal. A move with no name is named by the state that it reaches.

    `answer` is what the procedure itself gave: the states or the actions, as its course has it.
    Where a user's procedure gives something that is no path of the problem, `cost` is None and
    `flaw` says why. It is None too if one of the moves has no cost in a problem that has costs.
    """

    states: tuple[State, ...]
    actions: tuple[Action, ...]
    cost: Number | None
    answer: object
    statistics: Statistics | None = field(default=None, compare=False)
    problem: Problem | None = field(default=None, compare=False)
    flaw: Flaw | None = field(default=None, compare=False)
    reading: Reading = field(default_factory=Reading, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """The problem is kept only for its drawing, and its functions may not pickle."""
        return vars(self) | {"problem": None}

    def __str__(self) -> str:
        return text(self.answer)

    def __repr__(self) -> str:
        return say.SOLUTION(answer=self, cost=self.cost)

    def _repr_html_(self) -> str:
        from pysearch.show.strip import solution_html

        return solution_html(self)


def text(value: object) -> str:
    """A state, action or answer as Prolog writes it or, if it is not a term, as Python does."""
    try:
        return writeq(value)
    except TermError:
        return repr(value)


def number(value: Number | None) -> str:
    """A cost or estimate, short enough for a table."""
    if not isinstance(value, float):
        return "" if value is None else str(value)
    return f"{value:.2f}".rstrip("0").rstrip(".") if 1 <= abs(value) < 1e9 else f"{value:.3g}"
