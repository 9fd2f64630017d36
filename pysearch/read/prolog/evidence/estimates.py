"""The heuristic of a file, and whether it leads to the goal that was asked for."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pysearch.problem import State
from pysearch.read.graphs.graph import Exits, distances
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.sample import Sample, is_numeric
from pysearch.read.prolog.evidence.survey import Survey, applied
from pysearch.read.prolog.parts import Indicator

_MOST_TRIED = 20  # states
_TOLERANCE = 1 + 1e-9


class Estimate(NamedTuple):
    """A goal over State, H and perhaps Goal."""

    text: str
    predicate: Indicator | None = None
    is_hinted: bool = True


def found_in(survey: Survey, sample: Sample, goal: str, used: set[Indicator]) -> list[Estimate]:
    """The predicates that give a number for most states, those with a heuristic's name first."""
    states, found = sample.states[:_MOST_TRIED], []
    loops = {loop for loop in survey.recursive if used & survey.below(loop)} - used
    for predicate in survey.predicates:
        is_hinted = hints_at("heuristic", predicate[0])
        is_a_search = not is_hinted and bool(survey.below(predicate) & loops)
        if states and predicate not in used and not is_a_search and survey.is_safe([predicate]):
            for text in _goals(predicate, is_hinted):
                values = [
                    answers[0] for answers in values_of(survey, text, goal, states) if answers
                ]
                is_telling = is_hinted or any(values)  # A base case may give 0 for anything.
                if is_telling and all(map(is_numeric, values)) and len(values) * 2 > len(states):
                    found.append(Estimate(text, predicate, is_hinted))
                    break
    found = [it for it in found if it.is_hinted] or found
    helpers = {
        p for it in found if it.predicate for p in survey.below(it.predicate) - {it.predicate}
    }
    return sorted(it for it in found if it.predicate not in helpers)


def _goals(predicate: Indicator, is_hinted: bool) -> Iterator[str]:
    if predicate[1] == 2:
        yield applied(predicate, "State", "H")
    elif predicate[1] == 3 and (is_hinted or not hints_at("cost", predicate[0])):
        yield applied(predicate, "State", "Goal", "H")
        if is_hinted:
            yield applied(predicate, "State", "H", "Goal")


def values_of(
    survey: Survey, text: str, goal: str, states: Sequence[State], most: int = 1
) -> list[tuple[Any, ...]]:
    """The first estimates of each state, where `goal` is the goal test."""
    if "Goal" not in survey.described(text).names:
        return survey.values(text, ["State"], [(state,) for state in states], "H", most)
    goals = survey.answers(goal, most=1)
    rows = [(state, *goals) for state in states]
    return survey.values(text, ["State", "Goal"], rows, "H", most) if goals else [()] * len(rows)


def least(values: Sequence[Any]) -> Any:
    return min((value for value in values if isinstance(value, int | float)), default=None)


def overestimates(sample: Sample, costs: list[Any], goals: list[bool], hs: list[Any]) -> bool:
    """Whether some estimate is above the cost of a path that the sample has to a goal."""
    into: Exits = {state: {} for state in range(len(sample.states))}
    for (source, target, _), cost in zip(sample.edges, costs, strict=True):
        if cost is not None and cost >= 0:
            into[target][source] = min(cost, into[target].get(source, cost))
    left = distances(into, (state for state, is_goal in enumerate(goals) if is_goal))
    return any(hs[n] is not None and hs[n] > cost * _TOLERANCE for n, cost in left.items())
