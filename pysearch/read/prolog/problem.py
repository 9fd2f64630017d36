"""A Prolog problem as a `Problem`, for the Python procedures."""

from collections.abc import Iterable, Iterator
from typing import Any

from pysearch.errors import LimitReached, ProblemError
from pysearch.logic import succeeds
from pysearch.messages import prolog_files as say
from pysearch.problem import Action, Number, Problem, Relations, State
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.exact import exact

MAX_STARTS = 100_000


class PrologProblem(Problem):
    """Each expansion is one round trip, which also brings what will be asked of the new states.

    A problem that prints, asserts or has endless successors is asked one answer at a time instead.
    """

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._moves: dict[State, list[tuple[Action, State]]] = {}
        self._successes: dict[State, Iterable[None]] = {}
        self._costs: dict[tuple[State, State], Iterable[Number]] = {}
        self._estimates: dict[State, Iterable[Number]] = {}
        self._wanted = ["false", "false"]  # costs and estimates: fetched ahead once asked for
        self._runs_ahead = True
        parts, missing = database.parts, database.missing
        starts = self._listed("estado_inicial(_X)")
        if not starts:
            raise ProblemError(say.GIVES_NO_START(predicate=parts["start"]), file=database.file)
        if starts == ("end_of_file",):
            raise ProblemError(say.READS_ITS_START(), file=database.file)
        super().__init__(
            initial=starts[0],
            is_goal=lambda state: succeeds(self._estado_final(state)),
            moves=self._ação,
            cost=None if "cost" in missing else self._least_cost,
            heuristic=None if "heuristic" in missing else self._least_estimate,
            predecessors=None if "predecessors" in missing else self._predecesor,
            goals=None if "goals" in missing else self._listed("pysearch_model:goal(_X)"),
            draw=database.drawing(),
            name=name,
        )
        self.starts = starts
        self.missing = missing
        self.names_moves = "A" in parts["moves"].arguments
        self.prices_moves = "cost" in parts and "A" in parts["cost"].arguments

    def relations(self) -> Relations:
        return Relations(
            lambda: self.starts,
            self._estado_final,
            self.successors,
            self._coste,
            self._heuristica,
            self.moves,
        )

    def move_cost(self, state: State, action: Action, successor: State) -> Number:
        if not self.prices_moves:
            return self.cost(state, successor)
        rows = self._rows("pysearch_model:move_cost(S, A, N, X)", S=state, A=action, N=successor)
        return min((row["X"] for row in rows), default=None)

    def expand_ahead(self, states: list[State]) -> None:
        """Fetch the moves of several states in one round trip, if the problem allows it."""
        expansions = self._ahead("named" if self.names_moves else "unnamed", states)
        for state, expansion in zip(states, expansions, strict=False):
            self._note(state, expansion)

    def _least_cost(self, state: State, successor: State) -> Number:
        return min(self._coste(state, successor), default=None)

    def _least_estimate(self, state: State) -> Number:
        return min(self._heuristica(state), default=None)

    def _estado_final(self, state: State) -> Iterable[Any]:
        known = self._successes.get(state)
        return self._rows("pysearch_model:goal(S)", S=state) if known is None else known

    def _coste(self, state: State, successor: State) -> Iterable[Number]:
        if (known := self._costs.get((state, successor))) is not None:
            return known
        self._wanted[0] = "true"
        return (row["X"] for row in self._rows("coste(S, N, X)", S=state, N=successor))

    def _heuristica(self, state: State) -> Iterable[Number]:
        if (known := self._estimates.get(state)) is not None:
            return known
        self._wanted[1] = "true"
        return (row["X"] for row in self._rows("heuristica(S, X)", S=state))

    def _ação(self, state: State) -> Iterable[tuple[Action, State]]:
        if state not in self._moves:
            self.expand_ahead([state])
        if (known := self._moves.get(state)) is not None:
            return known
        return ((row["A"], exact(row["N"])) for row in self._rows("ação(A, S, N)", S=state))

    def _note(self, state: State, expansion: Any) -> None:
        moves = []
        for term, action, successes, costs, estimates in expansion:
            successor = exact(term)
            moves.append((action if self.names_moves else successor, successor))
            self._successes[successor] = successes
            if self._wanted[0] == "true":
                self._costs[state, successor] = costs
            if self._wanted[1] == "true":
                self._estimates[successor] = estimates
        self._moves[state] = moves

    def _predecesor(self, state: State) -> Iterable[State]:
        for expansion in self._ahead("backward", [state]):
            return [exact(previous) for (previous,) in expansion]
        return (exact(row["X"]) for row in self._rows("predecesor(S, X)", S=state))

    def _ahead(self, direction: str, states: list[State]) -> Any:
        """An expansion for each state, or none at all."""
        if self._runs_ahead:
            goal = "pysearch_model:expansions(D, S, W, Expansions)"
            with self._database.explaining(None):
                row = self._database.prolog.once(goal, D=direction, S=states, W=self._wanted)
            if row:
                return row["Expansions"]
            self._runs_ahead = False
            for known in (self._moves, self._successes, self._costs, self._estimates):
                known.clear()  # What it asserts may change any of them.
        return ()

    def _rows(self, goal: str, **values: Any) -> Iterator[Any]:
        with self._database.explaining(self._database.file):
            yield from self._database.prolog.query(goal, **values)

    def _listed(self, goal: str) -> tuple[State, ...]:
        listing = f"set_random(seed(Seed)), once(findnsols(N, _X, {goal}, States))"
        [row] = self._rows(listing, N=MAX_STARTS + 1, Seed=self._database.seed)
        if len(states := tuple(map(exact, row["States"]))) > MAX_STARTS:
            raise LimitReached(say.TOO_MANY_ENDS(most=MAX_STARTS))
        return states


class Untouched(PrologProblem):
    """A problem that asserts, as it was before the search: for naming and pricing an answer."""

    def _ahead(self, direction: str, states: list[State]) -> Any:
        return ()

    def _rows(self, goal: str, **values: Any) -> Iterator[Any]:
        return super()._rows(f"pysearch_state:aside(user:({goal}))", **values)
