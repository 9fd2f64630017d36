"""A Python `Problem` as Prolog predicates, for the Prolog procedures."""

from collections.abc import Callable, Iterable, Iterator
from sys import getrefcount
from typing import Any

from pysearch.problem import Action, Problem, State
from pysearch.read.prolog.database import Database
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
        self._states: list[State] = []

    def out(self, state: State) -> Any:
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number

    def back(self, term: Any) -> State:
        return self._states[term]


def serve(database: Database, problem: Problem, states: AsTerms | AsNumbers) -> None:
    """Make `problem` the database's problem, through callbacks."""
    p, out, back = problem.relations(), states.out, states.back
    clauses: list[str] = []
    # Only our modern procedures take numbers, and they find all of a state's successors at once.
    takes_all = isinstance(states, AsNumbers) and not database.replacements

    def define(
        head: str,
        inputs: str,
        outputs: str,
        relation: Callable[..., Iterable[Any]],
        convert: Callable[[Any], Any] | None = None,
        guard: str = "",
    ) -> None:
        def solutions(*terms: Any) -> Iterator[Any] | Ready:
            found, unshared = relation(*map(back, terms)), [None]
            # A generator may do anything between its items, and others may change a shared list.
            is_fixed = type(found) is tuple or (
                type(found) is list and getrefcount(found) == getrefcount(unshared)
            )
            results = map(convert, found) if convert else iter(found)
            return Ready(results) if is_fixed or takes_all else results

        name = f"callback_{len(clauses)}"
        database.prolog.register(
            name, solutions, inputs=len(inputs), outputs=len(outputs), module="python"
        )
        clauses.append(f"{head} :- {guard}python:{name}({', '.join(inputs + outputs)}).\n")

    def named(move: tuple[Action, State]) -> tuple[Action, Any]:
        action, successor = move
        return action, out(successor)

    define("estado_inicial(S)", "", "S", lambda: problem.starts, out)
    define("estado_final(S)", "S", "", p.estado_final, guard="nonvar(S), ")
    define("estado_final(S)", "", "S", lambda: problem.goals, out, guard="var(S), ")
    if problem.names_moves and isinstance(states, AsTerms):
        define("ação(A, S, N)", "S", "AN", p.ação, named)
    else:
        define("sucesor(S, N)", "S", "N", p.sucesor, out)
    if "cost" not in problem.missing:
        define("coste(S, N, C)", "SN", "C", p.coste)
    if "heuristic" not in problem.missing:
        define("heuristica(S, H)", "S", "H", p.heuristica)
    if "predecessors" not in problem.missing:
        define("predecesor(S, P)", "S", "P", problem.predecessors, out)
    database.load_text("".join(clauses))
    database.missing = problem.missing
