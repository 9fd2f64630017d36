"""The delivery robot of Poole, Mackworth and Goebel (1998). Its moves are one-way."""

from pysearch.problem import Problem
from pysearch.problems.rules.graphs import Distances, backwards, forwards

SUCESOR = (
    ("f103", "fe"),
    ("f103", "l2p3"),
    ("f103", "f109"),
    ("fe", "correo"),
    ("f109", "f111"),
    ("f109", "f119"),
    ("f119", "almacén"),
    ("f119", "f123"),
    ("f123", "h123"),
    ("f123", "f125"),
    ("l2p1", "l3p2"),
    ("l2p1", "l2p2"),
    ("l2p2", "l2p4"),
    ("l2p3", "l2p1"),
    ("l2p3", "l2p4"),
    ("l2p4", "f109"),
    ("l3p2", "l3p3"),
    ("l3p2", "l3p1"),
    ("l3p1", "l3p3"),
)

POSICION = {
    "correo": (17, 43),
    "fe": (23, 43),
    "f103": (31, 43),
    "f109": (43, 43),
    "f111": (47, 43),
    "f119": (42, 58),
    "f123": (33, 58),
    "f125": (29, 58),
    "h123": (33, 62),
    "l2p1": (33, 49),
    "l2p2": (39, 49),
    "l2p3": (32, 46),
    "l2p4": (39, 46),
    "l3p1": (34, 55),
    "l3p2": (33, 52),
    "l3p3": (39, 52),
    "almacén": (45, 62),
}


def distancia(source: str, target: str) -> int:
    """The Manhattan distance between two places."""
    (x1, y1), (x2, y2) = POSICION[source], POSICION[target]
    return abs(x1 - x2) + abs(y1 - y2)


distances = Distances(POSICION, distancia)

problem = Problem(
    initial="f103",
    goals=["h123"],
    successors=forwards(SUCESOR),
    predecessors=backwards(SUCESOR),
    cost=distances.coste,
    heuristic=distances.heuristica("h123"),
    heuristic_to=distances.heuristica,
    name="general/robot",
)
