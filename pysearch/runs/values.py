"""The g, h and f of a recording's nodes: those that the procedure had, and no others."""

from collections import defaultdict

from pysearch.catalog import Procedure
from pysearch.problem import Number
from pysearch.runs import events
from pysearch.runs.recording import Node, Recording

_NAMES = {("cost",): "g", ("heuristic",): "h", ("cost", "heuristic"): "f"}


class NodeValues:
    """A node's own values come first. The rest are from what the problem answered when asked."""

    def __init__(self, procedure: Procedure) -> None:
        self._procedure = procedure
        self._name = _NAMES.get(procedure.weighs)
        self._answers: dict[tuple[object, ...], set[Number]] = defaultdict(set)

    def note(self, event: events.Priced | events.Estimated) -> None:
        *states, value = event
        self._answers[tuple(states)].add(value)

    def give(self, node: Node, g: Number, priority: Number) -> None:
        if "cost" in self._procedure.weighs:
            node.g = g
        if self._name and priority is not None:
            setattr(node, self._name, priority)

    def fill_in(self, recording: Recording) -> None:
        adds_costs = recording.lists > 0 and "cost" in self._procedure.weighs
        for node in recording.nodes:
            if node.h is None:
                node.h = self._only_answer(node.state)
            if node.g is None and adds_costs:
                node.g = self._cost_to(node)
            if node.f is None and node.g is not None and node.h is not None:
                node.f = node.g + self._share_of_f(node.h)
        if not recording.has_tree or self._name is None:
            return
        if any(getattr(node, self._name) is not None for node in recording.nodes):
            recording.value = self._name

    def _share_of_f(self, h: Number) -> Number:
        convention = self._procedure.convention
        return h if convention is None else convention.weight * max(h, 0)

    def _cost_to(self, node: Node) -> Number:
        if (parent := node.parent) is None:
            return 0
        move = parent.state, node.state
        cost = self._only_answer(*(move[::-1] if self._procedure.prices_backwards else move))
        return None if cost is None or parent.g is None else parent.g + cost

    def _only_answer(self, *states: object) -> Number:
        """Of several, it is not known which one a node got."""
        try:
            answers = self._answers.get(states, ())
        except TypeError:  # A user's search may test anything at all.
            return None
        return next(iter(answers)) if len(answers) == 1 else None
