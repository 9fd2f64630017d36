"""The usual mistakes. Each is a strategy too, so a search's runs can be replayed against it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Literal

from pysearch.checks.strategy import rules
from pysearch.checks.strategy.rules import Strategy
from pysearch.checks.strategy.ruling import Ruling

Mistake = Literal[
    "never estimates",
    "estimates unused",
    "only estimates",
    "adds costs",
    "adds estimates",
    "uses costs",
    "stack",
    "queue",
    "worst first",
    "tests early",
    "tests before the bound",
    "keeps the first path",
    "stale priority",
    "counts moves",
    "truncates",
    "rounds",
    "last cost only",
    "sums estimates",
    "estimates the parent",
    "no rounds",
]


def mistake_in(rulings: Sequence[Ruling]) -> Mistake | None:
    """The mistake that explains every step of all these runs of one search, if only one does.

    That it never asks for an estimate is seen, and needs no inferring.
    """
    strategy = rulings[0].strategy
    if strategy.uses_estimates and not any(each.asks_for_estimates for each in rulings):
        return "never estimates" if any(len(each.expansions) > 1 for each in rulings) else None
    fitting = {
        mistake
        for mistake, mistaken in _suspects(strategy)
        if not any(each.misstep_under(mistaken) for each in rulings)
    }
    return fitting.pop() if len(fitting) == 1 else None


def _suspects(right: Strategy) -> Iterator[tuple[Mistake, Strategy]]:
    if right.deepens:
        yield "no rounds", replace(right, deepens=False, repeated=("reopen", "closed"))
    if right.order != "deepest":
        yield "stack", replace(rules.DEPTH_FIRST, two_way=right.two_way)
    if right.order not in ("shallowest", "g") and not right.deepens:
        yield "queue", rules.BREADTH_FIRST
    if right.order == "shallowest" and not right.two_way:
        yield "uses costs", replace(right, order="g")
    if right.order == "g":
        yield "adds estimates", rules.ASTAR
    if right.order == "h":
        yield "adds costs", rules.ASTAR
        yield "estimates unused", rules.UNIFORM_COST
        summing = replace(right, add=lambda g, cost, h: g + h, rank=lambda g, h, parents_h: g)
        yield "sums estimates", replace(summing, repeated=("closed", "first"))
        yield "worst first", replace(right, rank=lambda g, h, parents_h: -h)
    if right.uses_costs:
        yield from _about_costs(right)
    if right.order == "f":
        yield "estimates unused", replace(right, order="g")
        yield "only estimates", rules.GREEDY
        yield "sums estimates", replace(right, add=lambda g, cost, h: g + cost + h, rank=_just_g)
        parents = replace(right, rank=lambda g, h, parents_h: g + parents_h)
        yield "estimates the parent", replace(parents, repeated=(*right.repeated, "soonest"))


def _about_costs(right: Strategy) -> Iterator[tuple[Mistake, Strategy]]:
    yield "tests before the bound" if right.deepens else "tests early", replace(right, hasty=True)
    yield "keeps the first path", replace(right, repeated=("first",))
    yield "stale priority", replace(right, repeated=("stale", "stale again"))
    right = right if right.deepens else replace(right, repeated=("reopen", "closed"))
    yield "counts moves", replace(right, add=lambda g, cost, h: g + 1, tests_early=True)
    yield "truncates", replace(right, add=lambda g, cost, h: g + int(cost))
    yield "truncates", replace(right, rank=lambda g, h, parents_h: int(g + h))
    yield "rounds", replace(right, add=lambda g, cost, h: g + round(cost))
    yield "rounds", replace(right, add=lambda g, cost, h: g + ceil(cost))
    yield "last cost only", replace(right, add=lambda g, cost, h: cost)
    if not right.deepens:
        yield "worst first", replace(right, rank=lambda g, h, parents_h: -g - h)


def _just_g(g: float, h: float, parents_h: float) -> float:
    return g
