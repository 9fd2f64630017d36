"""The questions of practice mode, for practice.js: at each step, how every open node stands."""

from itertools import islice

from pysearch.catalog import Procedure
from pysearch.checks.strategy.rules import Order
from pysearch.checks.strategy.standing import order_of, standing
from pysearch.messages import explorer as say
from pysearch.runs.recording import Node, Recording

MOST_STEPS, MOST_CHOICES = 100, 60

_LETTERS = {"worse": "w", "tie": "t", "rounding": "r", None: "?"}


def practice_data(recording: Recording, procedure: Procedure) -> dict[str, object] | None:
    """Up to the first answer. None for a search with no open list, or one that draws lots."""
    order = order_of(procedure)
    if order is None or not recording.lists:
        return None
    questions = []
    steps = zip(recording.open_lists(), recording.steps[1:], strict=False)
    for (step, lists), following in islice(steps, MOST_STEPS):
        if step.answer or sum(map(len, lists)) > MOST_CHOICES:
            break
        waiting = [node for nodes in lists for node in nodes]
        questions.append(_question(waiting, following.node, order))
    if not any(questions):
        return None
    return {"order": order, "questions": questions, "tieRule": _tie_rule(procedure, order)}


def _question(waiting: list[Node], due: Node, order: Order) -> str:
    """A letter for each node; "s" is for one on the other side. Empty if there is no choice."""
    if due not in waiting:
        return ""
    letters = [_LETTERS[standing(n, due, order)] if n.side == due.side else "s" for n in waiting]
    return "" if "?" in letters else "".join(letters)


def _tie_rule(procedure: Procedure, order: Order) -> str:
    if order == "shallowest":
        return say.TIES_IN_A_QUEUE()
    if procedure.convention:
        return procedure.convention_lines()[0]
    if order == "deepest":
        return say.TIES_IN_A_STACK()
    is_sorted = procedure.family == "classic" or procedure.id.endswith("_sr")
    return say.TIES_BY_SORT() if is_sorted else say.TIES_IN_A_LIST()
