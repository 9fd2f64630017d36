"""Problems such as a textbook would draw, and what makes a problem less so."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from random import Random

from pysearch.checks.strategy import Strategy
from pysearch.checks.verify.aimed import GOALS, NAMES, START
from pysearch.checks.verify.generate import distances
from pysearch.checks.verify.graphs import FactGraph, Move
from pysearch.problem import Number, State

_MOST_WORK = 150
"""In nodes. It leaves room for a search that asks about each node several times."""


def road_map(family: str, size: int, random: Random) -> FactGraph:
    """A start, a goal in reach, positive costs, and a consistent estimate."""
    many = [f"{letter}{digit}" for letter in NAMES for digit in range(1, 10)]
    states = [START, *random.sample(NAMES if size <= len(NAMES) else many, size - 2), GOALS[0]]
    reach = max(3, size // 4)
    edges = [(random.randrange(max(0, n - reach), n), n) for n in range(1, size)]
    for _ in range(random.randint(2, 5)):
        low = random.randrange(size - 2)
        edges.append((low, random.randint(low + 1, min(low + reach + 1, size - 1))))
    step = random.choice((1, 1, 0.25))
    costs = {(states[a], states[b]): 1 + step * random.randrange(9) for a, b in edges}
    for a, b in random.sample([*costs], random.choice((0, 2, len(costs)))):
        costs[b, a] = costs[a, b]
    pairs = sorted(random.sample([*costs], len(costs)), key=lambda pair: states.index(pair[0]))
    # Distances in an easier problem, whose roads are two-way and cheaper, are consistent.
    easier = {pair: max(cost - random.randrange(4), 0) for pair, cost in costs.items()}
    estimates = distances(GOALS[:1], {(b, a): cost for (a, b), cost in easier.items()} | easier)
    return FactGraph(
        family,
        (START,),
        GOALS[:1],
        tuple(Move(f"m{number}", *pair) for number, pair in enumerate(pairs, 1)),
        tuple((*pair, costs[pair]) for pair in pairs),
        tuple((state, estimates[state]) for state in states),
    )


def oddities(graph: FactGraph) -> set[str]:
    """What a reader would find strange in it. A counterexample should have few of these."""
    pairs = [(repr(move.source), repr(move.target)) for move in graph.moves]
    starts, goals = {*map(repr, graph.starts)}, {*map(repr, graph.goals)}
    reached = graph.reached
    h = {repr(state): estimate for state, estimate in graph.estimates}
    found = {
        "unsolvable": goals.isdisjoint(reached),
        "empty": not pairs,
        "solved": not goals.isdisjoint(starts),
        "goals": len(goals) > 1,
        "loop": any(a == b for a, b in pairs),
        "twins": len(set(pairs)) < len(pairs),
        "island": any(a not in reached for a, _ in pairs),
        "free": any(cost == 0 for _, _, cost in graph.costs),
        "fraction": any(cost % 1 for _, _, cost in graph.costs),
        "inconsistent": any(h.get(repr(a), 0) > c + h.get(repr(b), 0) for a, b, c in graph.costs),
    }
    return {name for name, is_there in found.items() if is_there}


def is_fair(graph: FactGraph, strategy: Strategy) -> bool:
    """Whether even the most wasteful sound search, a tree search, soon ends on it.

    On a cycle, that need not hold if there is no solution, or if the strategy is not optimal.
    """
    costs = {(a, b): cost if strategy.uses_costs else 1 for a, b, cost in graph.costs}
    least = distances(graph.goals, costs).get(graph.starts[0], inf)
    bound = least * max(strategy.weight, 1) if strategy.order not in ("deepest", "h") else inf
    found: Counter[Number] = Counter()
    for count, value in enumerate(_values(graph, strategy, costs, bound)):
        if count > _MOST_WORK:
            return False
        found[value] += 1
    if not strategy.deepens:
        return True
    rounds = enumerate(sorted(found, reverse=True), 1)  # A node is in each round from its own on.
    return sum(found[value] * times for times, value in rounds) <= _MOST_WORK


def _values(
    graph: FactGraph, strategy: Strategy, costs: dict[tuple[State, State], Number], bound: Number
) -> Iterator[Number]:
    """The f of each path within the bound or, with no bound, of each path that has no cycle."""
    estimates = dict(graph.estimates) if strategy.uses_estimates else {}
    paths: list[tuple[tuple[State, ...], Number]] = [(graph.starts[:1], 0)]
    for path, g in paths:
        if (f := g + strategy.weight * estimates.get(path[-1], 0)) <= bound:
            yield f
            paths += [
                ((*path, b), g + costs[a, b])
                for _, a, b in graph.moves
                if a == path[-1] and (bound < inf or b not in path)
            ]
