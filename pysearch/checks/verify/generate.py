"""Random problems, aimed at what ports get wrong."""

from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any

from pysearch.checks.verify.graphs import FactGraph, Move, distinct
from pysearch.problem import Number, State
from pysearch.terms import Compound, String

LETTERS = tuple("abcdefghijkl")
OUT_OF_REACH = "z"
MIXED_TERMS = (
    *(1, 2, -1, 0.5, "a", "B", "é", String("a"), (), ("a",), (1, "a"), ("a", 1)),
    *(Compound("-", (1, 2)), Compound("f", ("a",)), Compound("f", (1,))),
)
LOOKALIKES = (1, 1.0, (1,), (1.0,))
"""Equal in Python, and not in Prolog."""


@dataclass(frozen=True)
class Recipe:
    """The problems that suit one procedure.

    `tangled` ones have several starts, states of mixed kinds, and goals, costs and estimates that
    fail or succeed several times. The others are plain functions, fit for a user's port.
    """

    family: str
    costs: bool = False
    estimates: bool = False
    reversible: bool = False
    acyclic: bool = False
    tangled: bool = False
    one_goal: bool = False

    def graphs(self, number: int, seed: int) -> list[FactGraph]:
        """That many problems, the smallest first."""
        random = Random(seed)
        return sorted((self.graph(random) for _ in range(number)), key=lambda graph: graph.size)

    def fit(self, graph: FactGraph) -> FactGraph:
        """Drop unused facts. Unless it is tangled, keep one cost and one admissible estimate."""
        if self.one_goal:
            graph = replace(graph, goals=graph.goals[:1] or (OUT_OF_REACH,))
        states = {repr(state) for state in graph.states}
        pairs = [(a, b) for _, a, b in graph.moves] or [graph.starts[:1] * 2]
        if self.family == "general":  # it asks for costs backwards
            pairs += [(b, a) for a, b in pairs]
        asked = {repr(pair) for pair in pairs}
        costs = [fact for fact in graph.costs if repr(fact[:2]) in asked]
        estimates = [fact for fact in graph.estimates if repr(fact[0]) in states]
        if self.costs and not costs:
            costs = [(*pairs[0], 1)]
        if self.estimates and not estimates:
            estimates = [(graph.starts[0], 0)]
        graph = replace(graph, costs=tuple(costs), estimates=tuple(estimates))
        return graph if self.tangled else _single_valued(graph)

    def graph(self, random: Random) -> FactGraph:
        states = self._states(random)
        pairs = self._pairs(random, states)
        goals = _goals(random, states)
        starts = states[:1]
        numbers = random.sample(range(1, len(pairs) + 1), len(pairs))
        moves = [Move(f"m{n}", a, b) for n, (a, b) in zip(numbers, pairs, strict=True)]
        costs = _costs(random, states, pairs) if self.costs else []
        guesses = random.choice(((0, 1), (0, 1, 2), (0, 1, 2, 3, 4), (0, 3, 9), (0, 20)))
        estimates = [(state, random.choice(guesses)) for state in states if self.estimates]
        if self.tangled:
            starts += random.choices(states, k=random.choice((0, 0, 1, 2)))
            goals += goals[: random.choice((0, 0, 1))]
            moves = [_maybe_renamed(random, move, moves) for move in moves]
            moves += moves[: random.choice((0, 0, 0, 1))]
            given = costs if self.family == "modern" else []  # It refuses a move with no cost.
            costs, estimates = _tangle(random, costs) + given, _tangle(random, estimates)
        facts: Any = map(tuple, (starts, goals, moves, costs, estimates))
        return self.fit(replace(FactGraph(self.family, *facts), reversible=self.reversible))

    def _states(self, random: Random) -> list[State]:
        """In no order, so that the order of successors says nothing of the order of terms."""
        size = random.choice((2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 11))
        if not self.tangled or random.random() < 0.4:
            return random.sample(LETTERS[:size], size)
        pool = random.sample(MIXED_TERMS, size)
        if self.family != "modern":  # whose states are equal as Python has it
            pool = distinct([*LOOKALIKES[: random.choice((0, 2, 4))], *pool])[:size]
        return random.sample(pool, size)

    def _pairs(self, random: Random, states: list[State]) -> list[tuple[State, State]]:
        """A tree, long or bushy, then shortcuts, ways back, self-loops and repeated moves."""
        size, reach = len(states), random.choice((1, 2, 2, 3, 9))
        edges = [(random.randrange(max(0, n - reach), n), n) for n in range(1, size)]
        for _ in range(random.choice((0, 1, 2, size // 2, size))):
            low, high = sorted(random.sample(range(size), 2))
            edges.append((low, high))
        if not self.acyclic:
            edges += [(b, a) for a, b in random.choices(edges, k=random.choice((0, 0, 1, 2, size)))]
            edges += [(n, n) for n in random.sample(range(size), random.choice((0, 0, 0, 1, 2)))]
            edges += [(random.randrange(size), 0)] * random.choice((0, 0, 0, 1))
        edges += random.choices(edges, k=random.choice((0, 0, 0, 1, 2)))
        random.shuffle(edges)
        edges.sort(key=lambda edge: edge[0])
        return [(states[a], states[b]) for a, b in edges]


def _goals(random: Random, states: list[State]) -> list[State]:
    """Mostly the farthest state; often others, the start among them; at times, none in reach."""
    if random.random() < 0.12:
        return [OUT_OF_REACH]
    others = random.sample(states, random.choice((0, 0, 0, 1, 1, 2)))
    return distinct([states[-1] if random.random() < 0.85 else random.choice(states), *others])


def _costs(random: Random, states: list[State], pairs: list[tuple[State, State]]) -> list[Any]:
    """Few distinct values, so that ties abound. Shortcuts may be dear, so that better paths turn
    up late. The way back may cost the same, or not, or have no cost.
    """
    place = {repr(state): n for n, state in enumerate(states)}
    toll = random.choice((0, 0, 2, 3))
    values = random.choice(((1,), (0, 1), (1, 2), (0, 1, 2, 3), (1, 2, 3, 5, 9)))
    same, known = random.choice(((1, 1), (0, 1), (0, 1), (0.5, 0.7)))
    forth = [
        (a, b, random.choice(values) + toll * max(place[repr(b)] - place[repr(a)] - 1, 0))
        for a, b in distinct(pairs)
    ]
    priced = {repr(pair) for pair in pairs}
    back = [
        (b, a, cost if random.random() < same else random.choice(values))
        for a, b, cost in forth
        if repr((b, a)) not in priced and random.random() < known
    ]
    return forth + back


def _tangle(random: Random, facts: list[Any]) -> list[Any]:
    """Drop some facts, give others a second value, and make floats of some values."""
    return [
        (*fact[:-1], random.choice((value, value, value, float(value), value + 0.1)))
        for fact in facts
        for _ in range(random.choice((0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2)))
        for value in [fact[-1] + random.choice((0, 0, 1))]
    ]


def _maybe_renamed(random: Random, move: Move, moves: list[Move]) -> Move:
    return move._replace(action=random.choice(moves).action) if random.random() < 0.3 else move


def _single_valued(graph: FactGraph) -> FactGraph:
    """One cost for each move and one estimate for each state, which never overestimates a cost.

    With an estimate that does, no A* is optimal, and two correct ones may differ in cost.
    """
    costs = {(a, b): cost for a, b, cost in graph.costs}
    estimates = dict(graph.estimates)
    if costs and estimates:
        distance = distances(graph.goals, {(a, b): costs[a, b] for _, a, b in graph.moves})
        estimates = {state: min(h, distance.get(state, inf)) for state, h in estimates.items()}
    return replace(
        graph,
        goals=tuple(distinct(graph.goals)),
        costs=tuple((a, b, cost) for (a, b), cost in costs.items()),
        estimates=tuple(estimates.items()),
    )


def distances(
    goals: tuple[State, ...], costs: dict[tuple[State, State], Number]
) -> dict[State, Number]:
    """The least cost to a goal, from each state that leads to one."""
    distance: dict[State, Number] = dict.fromkeys(goals, 0)
    while better := {
        a: cost + distance[b]
        for (a, b), cost in costs.items()
        if cost + distance.get(b, inf) < distance.get(a, inf)
    }:
        distance |= better
    return distance
