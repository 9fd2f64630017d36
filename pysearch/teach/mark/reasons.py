"""Why a step of a student's order is wrong, from what the search really held at that step."""

from collections.abc import Callable
from itertools import islice

from pysearch.checks.strategy.standing import order_of, standing
from pysearch.messages import marking as say
from pysearch.problem import Number
from pysearch.runs.recording import Node
from pysearch.solution import number, text
from pysearch.teach.mark.key import Key

_MOST_SHOWN = 12
_DISCARDS = {
    "beyond the bound": say.BEYOND_THE_BOUND,
    "on the path": say.ON_ITS_PATH,
    "dearer": say.NO_CHEAPER,
}


def reason(key: Key, index: int, given: str | None) -> str:
    """The order is right before `index`. There it has `given`, or has ended."""
    if given is None and index == 0:
        return say.NOTHING()
    last = text(key.order[index - 1]) if index else ""
    if index == len(key.order):
        if key.ends_at_goal:
            return say.ENDS_AT_THE_GOAL(goal=last, given=given)
        return say.ENDS(last=last, given=given)
    step = _Step(key, index)
    if given is None:
        return say.GOES_ON(last=last, expected=step.expected)
    if index == 0:
        return say.BEGINS(expected=text(key.order[0]), given=given)
    if step.finds_goal_early:
        return say.FOUND_EARLY(last=last, goal=text(key.order[index]), given=given)
    if given not in map(text, key.states()):
        return say.NEVER_REACHED(given=given, expected=step.expected)
    return step.against(given)


class _Step:
    """The search as it stood just before one step of its order."""

    def __init__(self, key: Key, index: int) -> None:
        self._procedure, self._recording = key.run.procedure, key.recording
        steps, place = key.recording.steps, key.turns[index]
        self._turn = steps[place]
        self._between = steps[key.turns[index - 1] + 1 : place] if index else []
        self._earlier = [steps[n].node for n in key.turns[:index]]
        _, lists = next(islice(key.recording.open_lists(), max(place - 1, 0), None))
        self._open = self._without_replaced([node for nodes in lists for node in nodes])
        self.expected = self._valued(self._turn.node)

    @property
    def finds_goal_early(self) -> bool:
        convention = self._procedure.convention
        return self._turn.goal and convention is not None and convention.tests_early

    def against(self, given: str) -> str:
        if discarded := self._discarded(given):
            return discarded
        if any(step.start for step in self._between):
            return say.NEW_ROUND(expected=self.expected, given=given)
        if self._recording.lists != 1:
            return say.ANOTHER(expected=self.expected, given=given)
        for node in self._open:
            if text(node.state) == given:
                return self._behind(node)
        for step, node in enumerate(self._earlier, 1):
            if text(node.state) == given and node.tree == self._turn.node.tree:
                return say.ALREADY_EXPANDED(given=given, step=step, expected=self.expected)
        return say.NOT_OPEN(given=given, open=self._listed())

    def _discarded(self, given: str) -> str | None:
        """If the search took that state since the step before, and did not expand it."""
        for step in self._between:
            if step.discarded in _DISCARDS and text(step.node.state) == given:
                root = [*step.node.ancestry()][-1]
                bound = number(self._recording.steps[root.born].bound)
                words = _DISCARDS[step.discarded]
                return words(given=self._valued(step.node), bound=bound, expected=self.expected)
        return None

    def _behind(self, node: Node) -> str:
        """The node is open, but it is not its turn."""
        name, given = self._recording.value, self._valued(node)
        order, due = order_of(self._procedure), self._turn.node
        if order and order == name and (how := standing(node, due, order)):
            is_close = how != "tie" and number(getattr(node, name)) == number(getattr(due, name))
            given, expected = (
                self._valued(each, text if is_close else number) for each in (node, due)
            )
            return (say.TIE if how == "tie" else say.BETTER_WAITING)(given=given, expected=expected)
        return say.NOT_FIRST(given=given, expected=self.expected, open=self._listed())

    def _without_replaced(self, nodes: list[Node]) -> list[Node]:
        """A modern graph search leaves a replaced node in its list, where a student rubs it out."""
        if not (self._procedure.convention and self._procedure.closed):
            return nodes
        best, kept = {node.state: node for node in self._earlier}, []
        for node in nodes:
            if node.state not in best or (node.g is not None and node.g < best[node.state].g):
                best[node.state] = node
                kept.append(node)
        return kept

    def _listed(self) -> str:
        items = ", ".join(map(self._valued, self._open[:_MOST_SHOWN]))
        more = len(self._open) - _MOST_SHOWN
        return say.AND_MORE(items=items, more=more) if more > 0 else items

    def _valued(self, node: Node, show: Callable[[Number], str] = number) -> str:
        name = self._recording.value
        if name is None or getattr(node, name) is None:
            return text(node.state)
        return say.VALUED(state=text(node.state), name=name, value=show(getattr(node, name)))
