"""The journey of `classic/viaje` as a relation."""

from kanren.core import lany
from kanren.facts import Relation, facts

from pysearch.problem import State
from pysearch.problems.classic import viaje
from pysearch.relations import Goal, from_relation

conectado = Relation("conectado")  # type: ignore[no-untyped-call]
facts(conectado, *viaje.CONECTADO)  # type: ignore[no-untyped-call]


def sucesor(city: State, other: State) -> Goal:
    return lany(conectado(city, other), conectado(other, city))


problem = from_relation(
    sucesor,
    initial=viaje.problem.initial,
    goals=viaje.problem.goals,
    cost=viaje.problem.cost,
    heuristic=viaje.problem.heuristic,
    heuristic_to=viaje.problem.heuristic_to,
    name="kanren/viaje",
)
