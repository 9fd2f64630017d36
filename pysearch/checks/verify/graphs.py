"""A small problem as a table of facts, from which both languages get their version of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pysearch.problem import Action, Number, Problem, Relations, State
from pysearch.terms import Compound, writeq


class Move(NamedTuple):
    action: Action
    source: State
    target: State


@dataclass(frozen=True)
class FactGraph:
    """Each item is one Prolog fact. `family` decides the names under which they are written."""

    family: str
    starts: tuple[State, ...]
    goals: tuple[State, ...]
    moves: tuple[Move, ...]
    costs: tuple[tuple[State, State, Number], ...] = ()
    estimates: tuple[tuple[State, Number], ...] = ()
    reversible: bool = False

    @property
    def states(self) -> list[State]:
        ends = (state for move in self.moves for state in (move.source, move.target))
        return distinct((*self.starts, *ends, *self.goals))

    @property
    def reached(self) -> set[str]:
        """The `repr` of each state that a start leads to."""
        pairs = [(repr(move.source), repr(move.target)) for move in self.moves]
        reached = {*map(repr, self.starts)}
        while onward := {b for a, b in pairs if a in reached} - reached:
            reached |= onward
        return reached

    @property
    def size(self) -> tuple[int, int, int]:
        """Smaller is easier to read."""
        return len(self.moves), len(self.states), len(self.starts) + len(self.goals)

    def source(self) -> str:
        """The problem as a Prolog file."""
        return "\n".join(_clauses(*predicate) for predicate in self._predicates())

    def _predicates(self) -> list[tuple[str, int, list[Any]]]:
        start, goal = ("inicial", "meta") if self.family == "plans" else _CLASSIC_ENDS
        pairs = [(move.source, move.target) for move in self.moves]
        found: list[tuple[str, int, list[Any]]] = [
            (start, 1, [(state,) for state in self.starts]),
            (goal, 1, [(state,) for state in self.goals]),
        ]
        if self.family == "plans":
            found.append(("ação", 3, list(self.moves)))
        elif self.family == "operators":
            found.append(("operador", 1, [(name,) for name in self.actions]))
            found.append(("aplica", 3, list(self.moves)))
        else:
            found.append(("sucesor", 2, pairs))
        if self.reversible:
            found.append(("predecesor", 2, [(target, source) for source, target in pairs]))
        if self.costs:
            found.append(("coste", 3, list(self.costs)))
        if self.estimates:
            found.append(("heuristica", 2, list(self.estimates)))
        return found

    @property
    def actions(self) -> list[Action]:
        return distinct(move.action for move in self.moves)


class GraphProblem(Problem):
    """The Python version of a graph. Of several costs or estimates, plain functions give the least.

    Tables are keyed by `repr`, which keeps 1 apart from 1.0, as Prolog does.
    """

    def __init__(self, graph: FactGraph) -> None:
        moves = _applicable(graph) if graph.family == "operators" else graph.moves
        self._goals = _table((state, None) for state in graph.goals)
        self._costs = _table(((a, b), cost) for a, b, cost in graph.costs)
        self._estimates = _table(graph.estimates)
        named = _table((move.source, (move.action, move.target)) for move in moves)
        onward = _table((move.source, move.target) for move in moves)
        back = _table((move.target, move.source) for move in moves)
        super().__init__(
            graph.starts[0],
            lambda state: bool(self._goals(state)),
            onward,
            moves=named if graph.family in ("operators", "plans") else None,
            cost=self._least_cost if graph.costs else None,
            heuristic=self._least_estimate if graph.estimates else None,
            predecessors=back if graph.reversible else None,
            goals=graph.goals,
            name="generated",
        )
        self.starts = graph.starts

    def relations(self) -> Relations:
        is_goal, goals, plain = self.is_goal, self._goals, super().relations()
        return plain._replace(
            estado_final=lambda state: goals(state) if is_goal(state) else (),
            coste=lambda a, b: self._costs((a, b)),
            heuristica=self._estimates,
        )

    def _least_cost(self, state: State, successor: State) -> Number | None:
        return min(self._costs((state, successor)), default=None)

    def _least_estimate(self, state: State) -> Number | None:
        return min(self._estimates(state), default=None)


_CLASSIC_ENDS = "estado_inicial", "estado_final"


def distinct(terms: Iterable[Any]) -> list[Any]:
    """Each term once, in the order of first appearance."""
    return list({repr(term): term for term in terms}.values())


def _applicable(graph: FactGraph) -> list[Move]:
    """Operators are tried in their order, and only the first success of each counts."""
    firsts = {repr((move.action, move.source)): move for move in reversed(graph.moves)}
    order = graph.actions
    return sorted(firsts.values(), key=lambda move: order.index(move.action))


def _table(pairs: Iterable[tuple[Any, Any]]) -> Any:
    """A function from a key to a fresh list of its values."""
    values: dict[str, list[Any]] = {}
    for key, value in pairs:
        values.setdefault(repr(key), []).append(value)
    return lambda key: list(values.get(repr(key), ()))


def _clauses(name: str, arity: int, rows: list[Any]) -> str:
    if not rows:
        return f"{name}({','.join('_' * arity)}) :- fail.\n"
    return "".join(f"{writeq(Compound(name, tuple(row)))}.\n" for row in rows)
