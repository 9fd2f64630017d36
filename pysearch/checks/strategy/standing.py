"""How an open node stands against the one whose turn it is."""

from typing import Literal

from pysearch.catalog import Procedure
from pysearch.checks.rounding import exceeds
from pysearch.checks.strategy.rules import Order, strategy_followed_by
from pysearch.problem import Number
from pysearch.runs.recording import Node

Standing = Literal["worse", "tie", "rounding"]
"""By "rounding", it is worse only in the last digits of a float."""


def order_of(procedure: Procedure) -> Order | None:
    """What it chooses the next open node by, if not by luck."""
    if procedure.has_priorities:
        return "f" if procedure.adds_estimates else "g" if "cost" in procedure.weighs else "h"
    if procedure.deepens or "bound" in procedure.options:
        return "deepest"
    strategy = strategy_followed_by(procedure)
    return strategy.order if strategy else None


def standing(node: Node, due: Node, order: Order) -> Standing | None:
    """None if the order does not explain why `due` goes first."""
    rank, least = _rank(node, order), _rank(due, order)
    if rank is None or least is None or not rank >= least:
        return None
    return "tie" if rank == least else "worse" if exceeds(rank, least) else "rounding"


def _rank(node: Node, order: Order) -> Number:
    if order in ("shallowest", "deepest"):
        return (node.depth or 0) * (1 if order == "shallowest" else -1)
    return getattr(node, order)
