"""A journey by road across Romania, from Arad to Bucharest. A state is a city.

The problem and its distances are those of S. Russell and P. Norvig, "Artificial Intelligence:
A Modern Approach", chapter 3 (3rd and 4th editions).
"""

from pysearch.errors import ProblemError
from pysearch.messages import procedures as say
from pysearch.problem import Heuristic, Problem, State
from pysearch.problems.rules.graphs import forwards
from pysearch.terms import writeq

ROAD = {
    ("arad", "sibiu"): 140,
    ("arad", "timisoara"): 118,
    ("arad", "zerind"): 75,
    ("bucharest", "fagaras"): 211,
    ("bucharest", "giurgiu"): 90,
    ("bucharest", "pitesti"): 101,
    ("bucharest", "urziceni"): 85,
    ("craiova", "drobeta"): 120,
    ("craiova", "pitesti"): 138,
    ("craiova", "rimnicu_vilcea"): 146,
    ("drobeta", "mehadia"): 75,
    ("eforie", "hirsova"): 86,
    ("fagaras", "sibiu"): 99,
    ("hirsova", "urziceni"): 98,
    ("iasi", "neamt"): 87,
    ("iasi", "vaslui"): 92,
    ("lugoj", "mehadia"): 70,
    ("lugoj", "timisoara"): 111,
    ("oradea", "sibiu"): 151,
    ("oradea", "zerind"): 71,
    ("pitesti", "rimnicu_vilcea"): 97,
    ("rimnicu_vilcea", "sibiu"): 80,
    ("urziceni", "vaslui"): 142,
}

TO_BUCHAREST = {
    "arad": 366,
    "bucharest": 0,
    "craiova": 160,
    "drobeta": 242,
    "eforie": 161,
    "fagaras": 176,
    "giurgiu": 77,
    "hirsova": 151,
    "iasi": 226,
    "lugoj": 244,
    "mehadia": 241,
    "neamt": 234,
    "oradea": 380,
    "pitesti": 100,
    "rimnicu_vilcea": 193,
    "sibiu": 253,
    "timisoara": 329,
    "urziceni": 80,
    "vaslui": 199,
    "zerind": 374,
}

COSTE = ROAD | {(second, first): length for (first, second), length in ROAD.items()}

sucesor = forwards(sorted(COSTE))  # in alphabetical order, as in the book's search trees


def heuristica(goal: State) -> Heuristic:
    """The straight line to Bucharest. To another goal, it is at least the difference of two."""
    if goal not in TO_BUCHAREST:
        raise ProblemError(say.GOAL_IS_NO_PLACE(goal=writeq(goal), places=", ".join(TO_BUCHAREST)))
    return {city: abs(line - TO_BUCHAREST[goal]) for city, line in TO_BUCHAREST.items()}.get


problem = Problem(
    initial="arad",
    goals=["bucharest"],
    successors=sucesor,
    predecessors=sucesor,
    cost=lambda city, following: COSTE.get((city, following)),
    heuristic=heuristica("bucharest"),
    heuristic_to=heuristica,
    name="modern/romania",
)
