"""A misstep as a student is told of it: a sentence, and the graph as it then stood."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pysearch.checks.strategy.frontier import ReplayedNode
from pysearch.checks.strategy.mistakes import Mistake, mistake_in
from pysearch.checks.strategy.replay import Misstep
from pysearch.checks.strategy.ruling import Ruling
from pysearch.messages import Message
from pysearch.messages import strategy as say
from pysearch.problem import Number, State
from pysearch.solution import text

MOST_DRAWN = 24
"""A problem with more states is not drawn."""

PlaceRole = Literal["taken", "due", "expanded", "waiting", "unreached"]

_MISTAKES: dict[Mistake, Message] = {
    "never estimates": say.NEVER_ESTIMATES,
    "estimates unused": say.ESTIMATES_UNUSED,
    "only estimates": say.ONLY_ESTIMATES,
    "adds costs": say.ADDS_COSTS,
    "adds estimates": say.ADDS_ESTIMATES,
    "uses costs": say.USES_COSTS,
    "stack": say.STACK,
    "queue": say.QUEUE,
    "worst first": say.WORST_FIRST,
    "tests early": say.TESTS_EARLY,
    "tests before the bound": say.TESTS_BEFORE_THE_BOUND,
    "keeps the first path": say.KEEPS_THE_FIRST_PATH,
    "stale priority": say.STALE_PRIORITY,
    "counts moves": say.COUNTS_MOVES,
    "truncates": say.TRUNCATES,
    "rounds": say.ROUNDS,
    "last cost only": say.LAST_COST_ONLY,
    "sums estimates": say.SUMS_ESTIMATES,
    "estimates the parent": say.ESTIMATES_THE_PARENT,
    "no rounds": say.NO_ROUNDS,
}
_ABOUT_ONE_STATE = {
    "unreached": say.UNREACHED,
    "again": say.AGAIN,
    "jumps": say.JUMPS,
    "one way": say.ONE_WAY,
    "passes a goal": say.PASSES_A_GOAL,
    "unseen": say.UNSEEN,
    "roundabout": say.ROUNDABOUT,
}


class DrawnPlace(NamedTuple):
    """A state in the drawing. `parent` is the one before it on the best path known to it."""

    name: str
    value: str  # such as "f = 3 + 2 = 5"
    role: PlaceRole
    is_goal: bool
    parent: str | None
    moves: dict[str, str]  # the label of the move to each successor


@dataclass(frozen=True)
class Finding:
    """`places` has the start first, and is empty if the problem is too large to draw."""

    words: str
    mistake: Mistake | None
    expanded: tuple[str, ...]  # before the misstep
    places: tuple[DrawnPlace, ...]
    is_sure: bool  # of the mistake: it was seen, or it fits the runs on many problems

    @property
    def reason(self) -> str:
        if self.mistake is None:
            return self.words
        words = say.BECAUSE if self.is_sure else say.PERHAPS_BECAUSE
        return words(misstep=self.words, mistake=_MISTAKES[self.mistake]())

    def as_json(self) -> dict[str, Any]:
        return {"misstep": self.words, "mistake": self.mistake, "expanded": self.expanded}


def finding_of(ruling: Ruling, others: Sequence[Ruling] = ()) -> Finding | None:
    """`others` are on the same search, on other problems."""
    if (misstep := ruling.misstep) is None:
        return None
    expanded = tuple(text(visit.state) for visit in ruling.expansions[: misstep.number])
    mistake = mistake_in([ruling, *others])
    is_sure = bool(others) or mistake == "never estimates"
    return Finding(_words(ruling, misstep), mistake, expanded, _places(ruling, misstep), is_sure)


def misstep_words(ruling: Ruling) -> str | None:
    return _words(ruling, ruling.misstep) if ruling.misstep else None


def why_dearer(ruling: Ruling, reason: str) -> str | None:
    """A dearer answer explained, where a sound search gave it under a known weakness."""
    if ruling.had_it_reopened:
        return say.CLOSED_SET(reason=reason)
    is_two_way = ruling.strategy.two_way and ruling.misstep is None
    return say.FIRST_MEETING(reason=reason) if is_two_way else None


def _words(ruling: Ruling, misstep: Misstep) -> str:
    kind, state, rival = misstep.kind, text(misstep.state), misstep.rival
    if rival is None:
        return _ABOUT_ONE_STATE[kind](state=state)
    due = _valued(ruling, rival)
    if kind == "gives up":
        return say.GIVES_UP(due=due)
    if kind == "circles":
        return say.CIRCLES(state=state, due=due)
    if kind == "detour":
        words = say.DETOUR if ruling.strategy.uses_costs else say.LONGER
        return words(answer=text(ruling.ending), best=text(_path(rival)), g=_number(rival.g))
    taken = _valued(ruling, misstep.frontier.best[misstep.state])
    if kind == "too soon":
        return say.TOO_SOON(taken=taken, due=due)
    return (say.TOO_DEEP if ruling.strategy.deepens else say.OUT_OF_TURN)(taken=taken, due=due)


def _valued(ruling: Ruling, node: ReplayedNode) -> str:
    return f"{text(node.state)} ({_value(ruling, node)})"


def _value(ruling: Ruling, node: ReplayedNode) -> str:
    order = ruling.strategy.order
    if order in ("shallowest", "deepest"):
        return say.DEPTH(depth=abs(node.g))
    return f"{order} = {_number(node.value)}"


def _path(node: ReplayedNode | None) -> tuple[State, ...]:
    states = []
    while node is not None:
        states.append(node.state)
        node = node.parent
    return tuple(reversed(states))


def _places(ruling: Ruling, misstep: Misstep) -> tuple[DrawnPlace, ...]:
    """Unless the whole problem is known, only the part that the search had seen."""
    chart = ruling.chart
    known = {
        state: moves
        for state, moves in chart.known.items()
        if chart.is_whole or state in misstep.frontier.expanded
    }
    ends = (successor for moves in known.values() for successor in moves)
    states = dict.fromkeys([chart.problem.initial, *ends])
    if len(states) > MOST_DRAWN or not known:
        return ()
    return tuple(_place(ruling, misstep, state, known.get(state, {})) for state in states)


def _place(
    ruling: Ruling, misstep: Misstep, state: State, costs: dict[State, Number]
) -> DrawnPlace:
    chart, strategy, node = ruling.chart, ruling.strategy, misstep.frontier.best.get(state)
    value = _value(ruling, node) if node else ""
    if node and strategy.order == "f":
        value = f"f = {_number(node.g)} + {_number(node.value - node.g)} = {_number(node.value)}"
    elif strategy.uses_estimates:
        value = f"h = {_number(chart.estimate(state))}"
    moves = {
        text(successor): _number(cost) if strategy.uses_costs or cost != 1 else ""
        for successor, cost in costs.items()
    }
    parent = text(node.parent.state) if node and node.parent else None
    return DrawnPlace(
        text(state), value, _role(misstep, state), chart.is_goal(state), parent, moves
    )


def _role(misstep: Misstep, state: State) -> PlaceRole:
    if misstep.rival and state == misstep.rival.state:
        return "due"
    if state == misstep.state and misstep.kind not in ("gives up", "circles", "unseen"):
        return "taken"
    if state in misstep.frontier.waiting:
        return "waiting"
    return "expanded" if state in misstep.frontier.expanded else "unreached"


def _number(number: Number) -> str:
    """Without the noise that adding floats leaves."""
    return f"{number:.6g}" if isinstance(number, float) else str(number)
