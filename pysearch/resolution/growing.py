"""From the steps of a run to the tree that a textbook would draw, with a leaf on every branch."""

from itertools import count

from pysearch.messages import Message
from pysearch.messages import resolution as say
from pysearch.resolution.events import Branch, Record, Step
from pysearch.resolution.nodes import ResolutionNode

_LABELS: dict[Branch, Message] = {
    "left": say.LEFT,
    "right": say.RIGHT,
    "if": say.IF,
    "then": say.THEN,
    "else": say.ELSE,
    "cut": say.CUT,
    "aside": say.ASIDE,
    "unprovable": say.UNPROVABLE,
    "gathered": say.GATHERED,
    "caught": say.CAUGHT,
    "library": say.LIBRARY,
    "tabled": say.TABLED,
    "whole": say.IN_ONE_STEP,
    "more": say.ANY_OTHERS,
}
_REASONS = {"then": say.NOT_NEEDED, "proof": say.NOT_NEEDED, "exception": say.ABANDONED}


def grow(record: Record) -> ResolutionNode:
    """The root of the tree."""
    return _Grower(record).root


class _Grower:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._answers = count(1)
        self._left_out = record.first_repetition() if record.stopped_at else None
        steps = record.steps[: self._left_out.number if self._left_out else None]
        cuts = {step.closed_by for step in steps if isinstance(step.closed_by, Step)}
        ordered = sorted(cuts, key=lambda cut: cut.number)
        # A cut needs a number only to be told from another that also pruned something.
        self._cuts = {cut: n for n, cut in enumerate(ordered, 1)} if len(cuts) > 1 else {}
        nodes = [self._node(step) for step in steps]
        for step, node in zip(steps, nodes, strict=True):
            node.children = [nodes[s.number] for s in step.children if s.number < len(nodes)]
            node.children += self._leaves(step)
        self.root = nodes[0]

    def _node(self, step: Step) -> ResolutionNode:
        node = self._on_branch(
            step.how, ResolutionNode("goals", step.goals, bindings=step.bindings)
        )
        node.is_aside, node.is_cut = step.how == "aside", step.how == "cut"
        if step in self._cuts:
            node.label = say.NUMBERED_CUT(number=self._cuts[step])
        if step.answer is not None:
            node.kind, node.terms = "answer", step.answer or ("true",)
            node.caption = say.ANSWER(number=next(self._answers))
        elif not step.goals:
            node.kind, node.caption = "proved", say.PROVED()
        return node

    def _on_branch(self, branch: Branch, node: ResolutionNode) -> ResolutionNode:
        node.clause = self._record.clauses.get(branch)
        node.label = _LABELS[branch]() if branch in _LABELS else ""
        return node

    def _leaves(self, step: Step) -> list[ResolutionNode]:
        """What follows the branches that were taken at a step."""
        if self._left_out and step is self._left_out.parent:
            later = len(self._record.steps) - self._left_out.number
            stop = ResolutionNode("stopped", caption=say.STOPPED_LATER(later))
            return [self._on_branch(self._left_out.how, stop), *self._untried(step)]
        if step is self._record.stopped_at:
            return [ResolutionNode("stopped", caption=say.STOPPED())]
        if step.thrown is not None:
            return [ResolutionNode("exception", (step.thrown,), say.THROWS())]
        if step.goals and all(child.how == "aside" for child in step.children):
            return [] if step.was_left else [ResolutionNode("failure", caption=say.FAILS())]
        return self._untried(step)

    def _untried(self, step: Step) -> list[ResolutionNode]:
        if not step.closed_by:
            return []
        return [
            self._on_branch(b, self._unvisited(step.closed_by)) for b in step.children[-1].untried
        ]

    def _unvisited(self, reason: Step | str) -> ResolutionNode:
        if isinstance(reason, Step):
            number = self._cuts.get(reason)
            caption = say.PRUNED_BY_NUMBERED_CUT(number=number) if number else say.PRUNED_BY_CUT()
            return ResolutionNode("pruned", caption=caption, is_cut=True)
        if reason in _REASONS:
            return ResolutionNode("pruned", caption=_REASONS[reason]())
        return ResolutionNode("untried", caption=say.NOT_TRIED())
