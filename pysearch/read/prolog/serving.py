"""A Python `Problem` as Prolog predicates, for the Prolog procedures."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from sys import getrefcount
from typing import Any

from pysearch.problem import Action, Problem, State
from pysearch.read.prolog.conversation import need
from pysearch.read.prolog.database import Database
from pysearch.read.prolog.foresight import Foresight, can_foresee
from pysearch.swi.callbacks import Ready
from pysearch.terms import order_key


class AsTerms:
    """States cross as the terms that they are, and come back as the objects that they were."""

    def __init__(self) -> None:
        self._sent: dict[bytes, State] = {}

    def out(self, state: State) -> Any:
        self._sent[order_key(state)] = state
        return state

    def back(self, term: Any) -> State:
        return self._sent.get(order_key(term), term)


class AsNumbers:
    """States cross as numbers, for procedures that never look inside: any hashable state can."""

    def __init__(self) -> None:
        self._numbers: dict[State, int] = {}
        self.known: list[State] = []

    def out(self, state: State) -> Any:
        number = self._numbers.setdefault(state, len(self.known))
        if number == len(self.known):
            self.known.append(state)
        return number

    def back(self, term: Any) -> State:
        return self.known[term]


class _Program:
    """Clauses whose goals call Python."""

    def __init__(self, database: Database, states: AsTerms | AsNumbers) -> None:
        self._prolog, self._back = database.prolog, states.back
        self._names = (f"callback_{n}" for n in count())
        self.text = ""
        # Only our modern procedures take numbers, and they find all the solutions of every call.
        self.takes_all = isinstance(states, AsNumbers) and not database.replacements

    def add(self, head: str, body: str) -> None:
        self.text += f"{head} :- {body}.\n"

    def goal(
        self,
        inputs: str,
        outputs: str,
        relation: Callable[..., Iterable[Any]],
        convert: Callable[[Any], Any] | None = None,
    ) -> str:
        """A goal that calls `relation`. Each letter of `inputs` and `outputs` is a variable."""
        back, takes_all, name = self._back, self.takes_all, next(self._names)

        def solutions(*terms: Any) -> Iterator[Any] | Ready:
            found, unshared = relation(*map(back, terms)), [None]
            # A generator may do anything between its items, and others may change a shared list.
            is_fixed = type(found) is tuple or (
                type(found) is list and getrefcount(found) == getrefcount(unshared)
            )
            results = map(convert, found) if convert else iter(found)
            return Ready(results) if is_fixed or takes_all else results

        self._prolog.register(
            name, solutions, inputs=len(inputs), outputs=len(outputs), module="python"
        )
        return f"python:{name}({', '.join(inputs + outputs)})"


def serve(database: Database, problem: Problem, states: AsTerms | AsNumbers) -> None:
    """Make `problem` the database's problem, through callbacks."""
    p, out, program = problem.relations(), states.out, _Program(database, states)
    add, goal = program.add, program.goal

    def named(move: tuple[Action, State]) -> tuple[Action, Any]:
        action, successor = move
        return action, out(successor)

    test = goal("S", "", p.estado_final)
    if isinstance(states, AsNumbers) and program.takes_all and can_foresee(problem):
        need(database, "foresight.pl")
        ahead = Foresight(problem, states.out, states.known)
        test = f"pysearch_foresight:may_be_goal(S), {test}"
        add("sucesor(S, N)", f"{goal('S', 'X', ahead.sucesor)}, pysearch_foresight:successor(X, N)")
        cost = f"pysearch_foresight:cost(S, N, C) -> true ; {goal('SN', 'C', ahead.coste)}"
        estimate = f"pysearch_foresight:estimate(S, H) -> true ; {goal('S', 'H', ahead.heuristica)}"
    else:
        if problem.names_moves and isinstance(states, AsTerms):
            add("ação(A, S, N)", goal("S", "AN", p.ação, named))
        else:
            add("sucesor(S, N)", goal("S", "N", p.sucesor, out))
        cost, estimate = goal("SN", "C", p.coste), goal("S", "H", p.heuristica)
    add("estado_inicial(S)", goal("", "S", lambda: problem.starts, out))
    add("estado_final(S)", f"nonvar(S) -> {test} ; {goal('', 'S', lambda: problem.goals, out)}")
    if "cost" not in problem.missing:
        add("coste(S, N, C)", cost)
    if "heuristic" not in problem.missing:
        add("heuristica(S, H)", estimate)
    if "predecessors" not in problem.missing:
        add("predecesor(S, P)", goal("S", "P", problem.predecessors, out))
    database.load_text(program.text)
    database.missing = problem.missing
