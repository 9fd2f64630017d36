"""A Prolog problem as a `Problem`, for the Python procedures."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import cached_property
from typing import Any, Self, TypeGuard

from pysearch.errors import LimitReached, ProblemError
from pysearch.logic import succeeds
from pysearch.messages import prolog_files as say
from pysearch.problem import Action, Number, Problem, Relations, State
from pysearch.read.prolog.conversation import Ask, Conversation, Effects, effects_of, through
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.exact import exact
from pysearch.read.prolog.on_demand import OnDemand
from pysearch.terms import Compound

MAX_STARTS = 100_000


class PrologProblem(Problem):
    """Each expansion is one round trip, which also brings what will be asked of the new states.

    A problem with side effects or endless successors is asked one answer at a time instead.
    """

    _is_live = False

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._moves: dict[State, list[tuple[Action, State]]] = {}
        self._successes: dict[State, Iterable[None]] = {}
        self._costs: dict[tuple[State, State], Iterable[Number]] = {}
        self._estimates: dict[State, Iterable[Number]] = {}
        self._wanted = ["false", "false"]  # costs and estimates: fetched ahead once asked for
        self._runs_ahead = True
        parts, missing = database.parts.calls, database.missing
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
        self.reading, self.remedies = database.parts.reading, database.parts.remedies
        # Naming the moves of an answer means making them again, which open states do not allow.
        self.names_moves = "Action" in parts["moves"].names and database.parts.grounding is None
        self.prices_moves = self.names_moves and "cost" in parts and "Action" in parts["cost"].names

    @cached_property
    def effects(self) -> Effects:
        return effects_of(self._database)

    def for_one_search(self, seed: int | None) -> Self:
        """A problem with side effects has them in this copy only, and just when it is asked."""
        if self.effects == "nowhere":
            return self
        live = copy(self)
        vars(live).update(
            _ask=Conversation(self._database, seed).ask,
            _is_live=True,
            _runs_ahead=True,
            _moves={},
            _successes={},
            _costs={},
            _estimates={},
            starts=OnDemand(live._estado_inicial),
            is_goal=lambda state: succeeds(live._estado_final(state)),
            # Plain procedures take a state's moves all at once, as theirs in Prolog do.
            moves=lambda state: [*live._ação(state)],
            successors=lambda state: [*live._sucesor(state)],
        )
        parts = {
            "cost": live._least_cost,
            "heuristic": live._least_estimate,
            "predecessors": lambda state: [*live._predecesor(state)],
            "goals": OnDemand(lambda: map(exact, live._ask("goals"))),
        }
        vars(live).update({name: part for name, part in parts.items() if name not in self.missing})
        return live

    def as_searched(self) -> Self:
        """With the starts that the latest search was given, the last of them first."""
        given = through(self._database, "pysearch_live:said")("start")
        return self.replace(starts=tuple(map(exact, given)) or self.starts)

    def random(self, below: int) -> int:
        """A procedure's draw, which in Prolog comes from the same sequence as the problem's."""
        draw: int = next(self._ask(Compound("random", (below,))))
        return draw

    def relations(self) -> Relations:
        return Relations(
            self._estado_inicial if self._is_live else lambda: self.starts,
            self._estado_final,
            self._sucesor if self._is_live else self.successors,
            self._coste,
            self._heuristica,
            self._ação if self._is_live else self.moves,
        )

    def move_cost(self, state: State, action: Action, successor: State) -> Number:
        if not self.prices_moves:
            return self.cost(state, successor)
        return min(self._ask(Compound("cost", (state, action, successor))), default=None)

    def expand_ahead(self, states: list[State]) -> None:
        """Fetch the moves of several states in one round trip, if the problem allows it."""
        expansions = self._ahead("named" if self.names_moves else "unnamed", states)
        for state, expansion in zip(states, expansions, strict=False):
            self._note(state, expansion)

    @cached_property
    def _ask(self) -> Ask:
        is_pure = self.effects == "nowhere"
        return through(
            self._database, "pysearch_model:answer" if is_pure else "pysearch_live:recall"
        )

    def _least_cost(self, state: State, successor: State) -> Number:
        return min(self._coste(state, successor), default=None)

    def _least_estimate(self, state: State) -> Number:
        return min(self._heuristica(state), default=None)

    def _estado_inicial(self) -> Iterator[State]:
        for start in self._ask("start"):
            for known in (self._moves, self._successes, self._costs, self._estimates):
                known.clear()  # Giving a start may have changed any of them.
            yield exact(start)

    def _estado_final(self, state: State) -> Iterable[Any]:
        known = self._successes.get(state)
        return self._ask(Compound("goal", (state,))) if known is None else known

    def _coste(self, state: State, successor: State) -> Iterable[Number]:
        if (known := self._costs.get((state, successor))) is not None:
            return known
        self._wanted[0] = "true"
        return self._ask(Compound("cost", (state, successor)))

    def _heuristica(self, state: State) -> Iterable[Number]:
        if (known := self._estimates.get(state)) is not None:
            return known
        self._wanted[1] = "true"
        return self._ask(Compound("estimate", (state,)))

    def _sucesor(self, state: State) -> Iterator[State]:
        return (successor for _, successor in self._ação(state))

    def _ação(self, state: State) -> Iterable[tuple[Action, State]]:
        if state not in self._moves:
            self.expand_ahead([state])
        if (known := self._moves.get(state)) is not None:
            return known
        if self.names_moves:
            return ((name, exact(term)) for name, term in self._ask(Compound("move", (state,))))
        return ((term, term) for term in map(exact, self._ask(Compound("successor", (state,)))))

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
        return map(exact, self._ask(Compound("previous", (state,))))

    def _ahead(self, direction: str, states: list[State]) -> Any:
        """An expansion for each state, or none at all."""
        if self._runs_ahead and self.effects == "nowhere":
            goal = "pysearch_model:expansions(D, S, W, Expansions)"
            with self._database.explaining(None):
                row = self._database.prolog.once(goal, D=direction, S=states, W=self._wanted)
            if row:
                return row["Expansions"]
        elif self._runs_ahead and self.effects == "start" and self._is_live:
            for expansions in [
                *self._ask(Compound("expansions", (direction, states, self._wanted)))
            ]:
                return expansions
        self._runs_ahead = False
        return ()

    def _listed(self, goal: str) -> tuple[State, ...]:
        """Listing them leaves no trace: a search asks for them again, if that has side effects."""
        listing = f"set_random(seed(Seed)), once(findnsols(N, _X, {goal}, States))"
        with self._database.explaining(self._database.file):
            [row] = self._database.prolog.all(
                f"pysearch_state:aside(user:({listing}))",
                N=MAX_STARTS + 1,
                Seed=self._database.seed,
            )
        if len(states := tuple(map(exact, row["States"]))) > MAX_STARTS:
            raise LimitReached(say.TOO_MANY_ENDS(most=MAX_STARTS))
        return states


def has_effects(problem: Problem) -> TypeGuard[PrologProblem]:
    return isinstance(problem, PrologProblem) and problem.effects != "nowhere"
