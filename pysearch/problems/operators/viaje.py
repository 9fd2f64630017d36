"""The journey of `classic/viaje`, with an operator `ir_a(City)` for each city, alphabetically."""

from pysearch.problem import Problem, State
from pysearch.problems.classic import viaje
from pysearch.problems.rules.graphs import forwards
from pysearch.terms import Compound

OPERADOR = {city: Compound("ir_a", (city,)) for city in sorted(viaje.COORDENADAS)}

sucesor = forwards((city, other) for city in OPERADOR for other in sorted(viaje.sucesor(city)))


def aplica(city: State) -> list[tuple[Compound, State]]:
    return [(OPERADOR[other], other) for other in sucesor(city)]


problem = Problem(
    initial="sevilla",
    goals=["almería"],
    successors=sucesor,
    moves=aplica,
    predecessors=sucesor,
    cost=viaje.distances.coste,
    heuristic=viaje.distances.heuristica("almería"),
    heuristic_to=viaje.distances.heuristica,
    name="operators/viaje",
)
