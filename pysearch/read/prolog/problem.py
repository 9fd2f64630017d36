"""A Prolog problem as a `Problem`, for the Python procedures."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self, TypeGuard

from pysearch.errors import LimitReached, ProblemError
from pysearch.logic import succeeds
from pysearch.messages import prolog_files as say
from pysearch.problem import Action, Number, Problem, Relations, State
from pysearch.read.prolog.conversation import Ask, Conversation, Effects, effects_of, need, through
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.exact import exact
from pysearch.read.prolog.on_demand import OnDemand
from pysearch.read.prolog.scout import Direction, Habits, Scout
from pysearch.swi import Query
from pysearch.terms import Compound

MAX_STARTS = 100_000


class PrologProblem(Problem):
    """A `Scout` fetches expansions in batches, with what will be asked of the new states.

    A problem with side effects or endless successors is asked one answer at a time instead.
    """

    _is_live = _was_searched = False

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        parts, missing = database.parts.calls, database.missing
        starts = self._listed("estado_inicial(_X)")
        if not starts:
            raise ProblemError(say.GIVES_NO_START(predicate=parts["start"]), file=database.file)
        if starts == ("end_of_file",):
            raise ProblemError(say.READS_ITS_START(), file=database.file)
        super().__init__(
            initial=starts[0],
            is_goal=self._is_goal,
            successors=self._sucesor,
            moves=self._ação,
            cost=self._unit_cost if "cost" in missing else self._least_cost,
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
        self._make_scouts()

    @cached_property
    def effects(self) -> Effects:
        return effects_of(self._database)

    def for_one_search(self, seed: int | None) -> Self:
        """A problem with side effects has them in this copy only, and just when it is asked."""
        if self.effects == "nowhere":
            if not self._was_searched:  # What else was asked would mislead the scouts.
                self._start_again(Habits())
            self._was_searched = True
            return self
        live = copy(self)
        vars(live).update(
            _ask=Conversation(self._database, seed).ask,
            _is_live=True,
            starts=OnDemand(live._estado_inicial),
            is_goal=live._is_goal,
            cost=live._unit_cost,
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
        live._make_scouts()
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

    def expect_a_walk(self) -> None:
        """Every state is about to be asked everything, breadth first."""
        costs, estimates = "cost" not in self.missing, "heuristic" not in self.missing
        self._start_again(Habits(costs=costs, estimates=estimates, walks=True))
        self._was_searched = False

    @cached_property
    def _ask(self) -> Ask:
        is_pure = self.effects == "nowhere"
        return through(
            self._database, "pysearch_model:answer" if is_pure else "pysearch_live:recall"
        )

    def _make_scouts(self) -> None:
        forwards: Direction = "named" if self.names_moves else "unnamed"
        self._habits = Habits()
        self._ahead = Scout(partial(self._scouting, forwards), self._habits, self._database)
        self._behind = Scout(partial(self._scouting, "backward"), self._habits, self._database)

    def _start_again(self, habits: Habits) -> None:
        self._habits = habits
        self._ahead.start_again(habits)
        self._behind.start_again(habits)

    def _scouting(self, direction: Direction) -> Query | None:
        """None if asking ahead of the search might change what the problem does or says."""
        goal = "pysearch_scout:scout(Direction)"
        if self.effects == "start" and self._is_live:
            [_] = self._ask("lend_globals")
            goal = f"pysearch_live:borrow_globals, {goal}"
        elif self.effects != "nowhere":
            return None
        need(self._database, "scout.pl")
        return self._database.prolog.query(goal, Direction=direction)

    def _is_goal(self, state: State) -> bool:
        known = self._ahead.successes.get(state)
        return succeeds(self._estado_final(state)) if known is None else bool(known)

    def _unit_cost(self, state: State, successor: State) -> int:
        self._habits.unit_costs = True
        return 1

    def _least_cost(self, state: State, successor: State) -> Number:
        return _least(self._coste(state, successor))

    def _least_estimate(self, state: State) -> Number:
        return _least(self._heuristica(state))

    def _estado_inicial(self) -> Iterator[State]:
        for start in self._ask("start"):
            self._start_again(self._habits)  # Giving a start may have changed any answer.
            yield exact(start)

    def _estado_final(self, state: State) -> Iterable[Any]:
        known = self._ahead.successes.get(state)
        return self._ask(Compound("goal", (state,))) if known is None else known

    def _coste(self, state: State, successor: State) -> Iterable[Number]:
        if (costs := self._ahead.costs.get(state)) and successor in costs:
            return costs[successor]
        if (costs := self._behind.costs.get(successor)) and state in costs:
            return costs[state]
        self._habits.costs = True
        self._ahead.add_costs(state)
        known = self._ahead.costs.get(state, {}).get(successor)
        return self._ask(Compound("cost", (state, successor))) if known is None else known

    def _heuristica(self, state: State) -> Iterable[Number]:
        if (known := self._ahead.estimates.get(state)) is not None:
            return known
        if not self._habits.estimates:  # What was fetched so far has none.
            self._start_again(replace(self._habits, estimates=True))
        return self._ask(Compound("estimate", (state,)))

    def _sucesor(self, state: State) -> Iterable[State]:
        if known := self._ahead.expansion(state):
            return known[0]
        return (successor for _, successor in self._each_move(state))

    def _ação(self, state: State) -> Iterable[tuple[Action, State]]:
        if known := self._ahead.expansion(state):
            successors, actions = known
            return [*zip(actions if self.names_moves else successors, successors, strict=True)]
        return self._each_move(state)

    def _each_move(self, state: State) -> Iterator[tuple[Action, State]]:
        if self.names_moves:
            return ((name, exact(term)) for name, term in self._ask(Compound("move", (state,))))
        return ((term, term) for term in map(exact, self._ask(Compound("successor", (state,)))))

    def _predecesor(self, state: State) -> Iterable[State]:
        if known := self._behind.expansion(state):
            return known[0]
        return map(exact, self._ask(Compound("previous", (state,))))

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


def _least(values: Iterable[Number]) -> Number:
    """Nearly always there is just one, and `min` is slow to say so."""
    return values[0] if type(values) is tuple and len(values) == 1 else min(values, default=None)


def has_effects(problem: Problem) -> TypeGuard[PrologProblem]:
    return isinstance(problem, PrologProblem) and problem.effects != "nowhere"
