"""The g, h and f of a recording's nodes: those that the procedure had, and no others."""

from pysearch.catalog import Procedure
from pysearch.problem import Number
from pysearch.runs import events
from pysearch.runs.recording import Node, Recording

_NAMES = {("cost",): "g", ("heuristic",): "h", ("cost", "heuristic"): "f"}


class NodeValues:
    """A node's own values come first. The rest are from what the problem answered when asked."""

    def __init__(self, procedure: Procedure, recording: Recording) -> None:
        self._procedure, self._recording = procedure, recording
        self._name = _NAMES.get(procedure.weighs)

    def note(self, event: events.Priced | events.Estimated) -> None:
        self._recording.values.setdefault(event[:-1], set()).add(event[-1])

    def give(self, node: Node, g: Number, priority: Number) -> None:
        if "cost" in self._procedure.weighs:
            node.g = g
        if self._name and priority is not None:
            setattr(node, self._name, priority)

    def fill_in(self) -> None:
        recording = self._recording
        adds_costs = recording.lists > 0 and "cost" in self._procedure.weighs
        for node in recording.nodes:
            if node.h is None:
                node.h = self._recording.told(node.state)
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
        cost = self._recording.told(*(move[::-1] if self._procedure.prices_backwards else move))
        return None if cost is None or parent.g is None else parent.g + cost
