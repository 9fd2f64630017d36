"""A journey by road across Andalusia, from Sevilla to Almería. A state is a city."""

from math import sqrt

from pysearch.problem import Problem
from pysearch.problems.rules.graphs import Distances, forwards

CONECTADO = (
    ("huelva", "sevilla"),
    ("huelva", "cádiz"),
    ("sevilla", "córdoba"),
    ("sevilla", "málaga"),
    ("sevilla", "cádiz"),
    ("córdoba", "jaén"),
    ("córdoba", "granada"),
    ("córdoba", "málaga"),
    ("cádiz", "málaga"),
    ("málaga", "granada"),
    ("jaén", "granada"),
    ("granada", "almería"),
)

COORDENADAS = {
    "almería": (409.5, 93),
    "cádiz": (63, 57),
    "córdoba": (198, 207),
    "granada": (309, 127.5),
    "huelva": (3, 139.5),
    "jaén": (295.5, 192),
    "málaga": (232.5, 75),
    "sevilla": (90, 153),
}


def distancia(source: str, target: str) -> float:
    """The straight line between two cities. `math.hypot` might not round as Prolog does."""
    (x1, y1), (x2, y2) = COORDENADAS[source], COORDENADAS[target]
    return sqrt((x1 - x2) ** 2 + (y1 - y2) ** 2)


sucesor = forwards([*CONECTADO, *((second, first) for first, second in CONECTADO)])
distances = Distances(COORDENADAS, distancia)

problem = Problem(
    initial="sevilla",
    goals=["almería"],
    successors=sucesor,
    predecessors=sucesor,
    cost=distances.coste,
    heuristic=distances.heuristica("almería"),
    heuristic_to=distances.heuristica,
    name="classic/viaje",
)
