"""Following a procedure that has no open list, by what it asks of the problem."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pysearch.problem import Action, Heuristic, State
from pysearch.search.watch.recording import Node, Recording, Step

Move = tuple[Action, State]
LOOK_BACK = 50  # offers of one state that are weighed against each other


class Offer(NamedTuple):
    """A state that the problem gave, and the node that it was asked about: None for a start."""

    parent: Node | None
    action: Action
    state: State


class PathFollower:
    """Each goal test is a step. Its node hangs from the one that offered its state.

    Where several did, a search that has so far gone depth first is given the newest offer and any
    other the oldest. A hill climber only takes offers that improve on `climbs_by`.
    """

    def __init__(self, recording: Recording, climbs_by: Heuristic | None = None) -> None:
        self.recording = recording
        self.climbs_by = climbs_by
        self.in_hand: Offer | None = None  # given by a generator that has not been resumed yet
        self.waiting: dict[State, list[Offer]] = defaultdict(list)
        self.visits: dict[State, Step] = {}
        self.path: list[Node] = []
        self.depth_first = True

    def starts(self, states: Iterable[State]) -> Iterator[State]:
        for state in states:
            self.in_hand = Offer(None, None, state)
            yield state

    def test(self, state: State) -> Step:
        step = self._visit(state)
        step.tested = step.node
        return step

    def passed(self, step: Step) -> None:
        step.goal = True

    def resumed(self, step: Step) -> None:
        """The search has come back to this goal, perhaps after a whole other search."""
        self.visits[step.node.state] = step

    def expand(self, state: State, moves: Iterable[Move]) -> Iterator[Move]:
        step = self.visits.get(state) or self._visit(state)
        step.expanded = True
        for action, successor in moves:
            self.recording.offer(step, successor)
            self.in_hand = offer = Offer(step.node, action, successor)
            yield action, successor
            if self.in_hand is offer:
                self.in_hand = None
                self.waiting[successor].append(offer)

    def _visit(self, state: State) -> Step:
        parent, action, _ = self._offer_of(state)
        if parent:
            step = self.recording.begin_at_child(parent, state, action)
            self.depth_first &= self._on_path(parent)
        else:
            step = self.recording.begin(self.recording.root(state))
        self.path[step.node.depth :] = [step.node]
        self.visits[state] = step
        return step

    def _offer_of(self, state: State) -> Offer:
        offer, self.in_hand = self.in_hand, None
        if offer and offer.state == state:
            return offer
        offers = self.waiting[state]
        if self.depth_first:
            newest = range(len(offers))[: -LOOK_BACK - 1 : -1]
            best = max(newest, key=lambda index: self._fit(offers[index]), default=0)
        else:
            best = 0
        return offers.pop(best) if offers else Offer(None, None, state)

    def _fit(self, offer: Offer) -> tuple[bool, bool, bool]:
        """Depth first, an offer is likelier if it improves, is still open and closes no cycle."""
        h, parent, earlier = self.climbs_by, offer.parent, self.visits.get(offer.state)
        assert parent
        improves = not h or bool(h(offer.state) < h(parent.state))
        cycle = earlier and self._on_path(earlier.node) and earlier.node.depth <= parent.depth
        return improves, self._on_path(parent), not cycle

    def _on_path(self, node: Node) -> bool:
        return self.path[node.depth : node.depth + 1] == [node]
