"""A Python `Problem` as Prolog predicates, for the Prolog procedures."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pysearch.problem import Problem, State
from pysearch.read.prolog.database import Database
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

    def define(
        head: str, inputs: str, outputs: str, solve: Callable[..., Iterable[Any]], guard: str = ""
    ) -> None:
        def solutions(*terms: Any) -> Iterator[Any]:
            return iter(solve(*map(back, terms)))

        name = f"callback_{len(clauses)}"
        database.prolog.register(
            name, solutions, inputs=len(inputs), outputs=len(outputs), module="python"
        )
        clauses.append(f"{head} :- {guard}python:{name}({', '.join(inputs + outputs)}).\n")

    define("estado_inicial(S)", "", "S", lambda: map(out, problem.starts))
    define("estado_final(S)", "S", "", lambda s: (True for _ in p.estado_final(s)), "nonvar(S), ")
    define("estado_final(S)", "", "S", lambda: map(out, problem.goals), "var(S), ")
    if problem.names_moves and isinstance(states, AsTerms):
        define("ação(A, S, N)", "S", "AN", lambda s: ((a, out(n)) for a, n in p.ação(s)))
    else:
        define("sucesor(S, N)", "S", "N", lambda s: map(out, p.sucesor(s)))
    if "cost" not in problem.missing:
        define("coste(S, N, C)", "SN", "C", p.coste)
    if "heuristic" not in problem.missing:
        define("heuristica(S, H)", "S", "H", p.heuristica)
    if "predecessors" not in problem.missing:
        define("predecesor(S, P)", "S", "P", lambda s: map(out, problem.predecessors(s)))
    database.load_text("".join(clauses))
    database.missing = problem.missing
