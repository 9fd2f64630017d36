"""What SWI-Prolog has found out about a problem ahead of a Python search. See also scout.pl."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from pysearch.errors import LimitReached, PrologError
from pysearch.problem import Action, Number, State
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.exact import exact
from pysearch.swi import Query
from pysearch.swi.tables import read_column

Direction = Literal["named", "unnamed", "backward"]
Expansion = tuple[tuple[State, ...], tuple[Action, ...]]  # the next states, and the moves' names

_FEW_GUESSES = 8  # too few to be worth a request of their own
_MOST_GUESSES = 512  # in one batch
_MOST_CELLS = 100_000  # in one batch. A cell is Prolog's measure of the size of a term.
_BYTES_FOR_A_CELL = 64  # of the memory limit. Keeping one takes about a third of that.


@dataclass
class Habits:
    """What searches have asked so far, which tells what to fetch and in which order."""

    costs: bool = False
    unit_costs: bool = False  # the costs of a problem that has none
    estimates: bool = False
    walks: bool = False  # It will expand every state, breadth first.

    @property
    def order(self) -> str:
        if self.walks:
            return "breadth"
        if self.costs or self.unit_costs:
            return "cheapest"
        return "greedy" if self.estimates else "blind"


class Scout:
    """Each round trip brings the state that is wanted, and a batch of guesses at the next ones.

    While the search goes through one batch, Prolog works on the next. The guesses that the search
    has not used are never more than a third of its expansions, so bad ones cost little.
    """

    def __init__(
        self, start: Callable[[], Query | None], habits: Habits, database: Database
    ) -> None:
        """`start` opens `scout/1`, if the problem allows it."""
        self._start, self._habits, self._database = start, habits, database
        self._has_given_up = False
        self._forget()

    def expansion(self, state: State) -> Expansion | None:
        """None where the problem must be asked one answer at a time, as for an error."""
        found = self._used.get(state)
        if found is None and (found := self._guessed.pop(state, None) or self._fetch(state)):
            self._used[state] = found
        return found

    def start_again(self, habits: Habits) -> None:
        """Forget the states and their moves. A scout that has given up does not try again."""
        self._habits = habits
        self._forget()

    def add_costs(self, state: State) -> None:
        """Expand a state again if that was done before the search first asked for a cost."""
        if state in self._used and state not in self.costs:
            del self._used[state]
            self.expansion(state)

    def _forget(self) -> None:
        # For each state, an item for each success of its goal test.
        self.successes: dict[State, tuple[Any, ...]] = {}
        self.estimates: dict[State, tuple[Number, ...]] = {}
        self.costs: dict[State, dict[State, tuple[Number, ...]]] = {}
        self._used: dict[State, Expansion] = {}
        self._guessed: dict[State, Expansion] = {}
        self._states: dict[int, State] = {}
        self._tried = self._cells = 0  # the expansions asked of Prolog, and the size of its replies
        self._query: Query | None = None
        self._asked: tuple[bool, bool] | None = None  # whether an open request has costs, estimates

    def _fetch(self, state: State) -> Expansion | None:
        if self._has_given_up:
            return None
        try:
            if self._cells * _BYTES_FOR_A_CELL > self._database.memory:
                self._forget()
            if self._query is None and (query := self._start()):
                next(query)
                self._query = query
            if self._query:
                with self._database.explaining(None):
                    return self._await(self._query, state)
        except BaseException as error:
            self._forget()  # The two sides may no longer agree on the numbers of the states.
            if not _concerns_only_the_scout(error):
                raise
        self._has_given_up = True
        return None

    def _await(self, query: Query, state: State) -> Expansion | None:
        if self._asked:
            self._receive(query, state)
        if state not in self._guessed:
            self._ask(query, [state])
            self._receive(query, state)
        return self._guessed.pop(state, None)

    def _room(self) -> int:
        """How many guesses the next batch may have."""
        most = min(_MOST_GUESSES, _MOST_CELLS * self._tried // (self._cells + 1))
        if self._habits.walks:
            return most
        used = len(self._used)
        unused = self._tried - used
        return max(0, min((used // 3 - unused) // 2, most))

    def _ask(self, query: Query, wanted: list[State]) -> None:
        habits, guesses = self._habits, self._room()
        self._asked = habits.costs, habits.estimates
        self._tried += len(wanted) + guesses
        flags = ("true" if flag else "false" for flag in self._asked)
        query.post((wanted, guesses, habits.order, *flags), at_once=not wanted)

    def _receive(self, query: Query, wanted: State) -> None:
        """Note a batch. If it lets the search go on, first set Prolog to work on the next."""
        assert self._asked
        (has_costs, has_estimates), self._asked = self._asked, None
        tables = (read_column(column, count) for count, column in next(query)["Batch"])
        [(answer, spare, cells)], guessed, new = tables
        self._tried -= spare
        self._cells += cells
        states, guessed = self._states, [*guessed]
        goes_on = answer != "none" or wanted in (states.get(number) for number, _ in guessed)
        if goes_on and guessed and self._room() >= _FEW_GUESSES:
            self._ask(query, [])
        for number, term, successes, estimates in new:
            state = states[number] = exact(term)
            self.successes[state] = successes
            if has_estimates:
                self.estimates[state] = estimates
        for number, moves in guessed:
            self._note(states[number], moves, has_costs)
        if answer == "slow":  # Its successors may be endless, and then so may those of others.
            self._has_given_up = True
        elif answer not in ("none", "error"):
            self._note(wanted, answer, has_costs)

    def _note(self, state: State, moves: Any, has_costs: bool) -> None:
        numbers, actions, costs = zip(*moves) if moves else ((), (), ())  # noqa: B905 (it is slow)
        successors = tuple(map(self._states.__getitem__, numbers))
        self._guessed[state] = successors, actions
        if has_costs:
            self.costs[state] = dict(zip(successors, costs))  # noqa: B905


def _concerns_only_the_scout(error: BaseException) -> bool:
    """A state too large to send, say, which the search may never come to."""
    if isinstance(error, LimitReached):
        return error.limit != "time" and not error.lost
    return type(error) in (PrologError, StopIteration)
