"""Which heuristic a reading takes, and what it says of those that it leaves."""

from typing import Any

from pysearch.messages import Message
from pysearch.messages import prolog_files as say
from pysearch.read.prolog.evidence import estimates
from pysearch.read.prolog.evidence.costs import unused
from pysearch.read.prolog.evidence.estimates import Estimate
from pysearch.read.prolog.evidence.sample import Sample, explore
from pysearch.read.prolog.evidence.survey import Survey
from pysearch.read.prolog.parts import Call, Parts, indicator_text, pattern_text
from pysearch.shell import command_line
from pysearch.terms import is_ground, writeq

_PROOF_SIZE = 1000  # states expanded to try a heuristic on a new goal
_MOST_ASKED = 30  # states asked for a second estimate


class Weigher:
    """Gives `parts` its heuristic. `own_goals` are the file's goal tests, before any new goal."""

    def __init__(self, survey: Survey, parts: Parts, sample: Sample, own_goals: list[str]) -> None:
        self._survey, self._parts, self._sample, self._own_goals = survey, parts, sample, own_goals
        self._goal = parts.calls["goal"].text
        self._used = {p for call in parts.calls.values() for p in survey.used_by(call.text)}
        self._chosen: Estimate | None = None
        self._before: list[Any] | None = None  # its values for the old goal, if that is another

    def choose(self, stated: str | None) -> None:
        """Pick the heuristic. Call it before a new goal replaces the file's own."""
        survey, sample = self._survey, self._sample
        named = [
            Estimate(f.head("heuristic"), f.indicator) for f in survey.names.forms("heuristic")
        ]
        found = [Estimate(stated)] if stated else named
        found = found or estimates.found_in(survey, sample, self._goal, self._used)
        if len(found) == 1 and (found[0].is_hinted or self._is_zero_at_goals(found[0])):
            self._chosen = found[0]
            if not stated and self._is_for_another_goal(found[0]):
                self._before = self._least(found[0], self._large.states)
        elif found:
            self._leave(found, say.WHICH_HEURISTIC)
        else:
            self._parts.notes += unused(survey, "heuristic", set())

    def settle(self, is_redefined: bool) -> None:
        """Keep the chosen heuristic if it suits the goal. Call it once the goal is final."""
        if (chosen := self._chosen) is None:
            return
        if self._before is not None and not self._follows(chosen, self._before, is_redefined):
            self._leave([chosen], say.HEURISTIC_OF_ANOTHER_GOAL)
            return
        call = self._parts.calls["heuristic"] = self._survey.call(chosen.text, chosen.predicate)
        self._parts.notes += self._several_values(call)
        self._parts.notes += unused(self._survey, "heuristic", self._survey.used_by(chosen.text))

    def _leave(self, found: list[Estimate], why: Message) -> None:
        remedies = [("--heuristic", estimate.text) for estimate in found]
        names = ", ".join(indicator_text(it.predicate) for it in found if it.predicate)
        sentence = why(names=names, options=command_line(remedies[0]))
        self._parts.missing["heuristic"], self._parts.remedies["heuristic"] = sentence, [*remedies]
        self._parts.notes.append(sentence)

    def _goal_states(self) -> list[Any]:
        states = self._sample.states
        held = self._survey.holds(self._goal, states)
        reached = [state for state, is_goal in zip(states, held, strict=True) if is_goal]
        return reached or [s for s in self._survey.answers(self._goal) if is_ground(s)]

    def _least(self, estimate: Estimate, states: Any) -> list[Any]:
        values = estimates.values_of(self._survey, estimate.text, self._goal, states, 4)
        return list(map(estimates.least, values))

    def _is_zero_at_goals(self, estimate: Estimate) -> bool:
        if "Goal" in self._survey.described(estimate.text).names and not estimate.is_hinted:
            return False  # Any table of distances would pass.
        return set(self._least(estimate, self._goal_states())) == {0}

    def _is_for_another_goal(self, estimate: Estimate) -> bool:
        survey, own = self._survey, self._own_goals
        described = survey.described(estimate.text)
        if "Goal" in described.names or [survey.described(t).canonical for t in own] == [
            self._goal
        ]:
            return False
        if len(own) != 1:
            return not self._is_zero_at_goals(estimate)
        states = self._goal_states()
        return not (states and all(survey.holds(own[0], states)))

    @property
    def _large(self) -> Sample:
        if self._sample.end == "partial" and len(self._sample.states) < _PROOF_SIZE:
            moves, start = self._parts.calls["moves"].text, self._sample.states[0]
            self._sample = explore(self._survey, moves, start, _PROOF_SIZE)
        return self._sample

    def _follows(self, estimate: Estimate, before: list[Any], is_redefined: bool) -> bool:
        """Whether it suits a new goal: it asks for the goal, and its values then look right."""
        survey, sample, heuristic = self._survey, self._sample, estimate.predicate
        goals = {p for text in self._own_goals for p in survey.described(text).callees}
        asks = any(heuristic and survey.names.calls(heuristic, goal, "asks") for goal in goals)
        if not (asks and is_redefined):
            return False
        after, reached = (
            self._least(estimate, sample.states),
            survey.holds(self._goal, sample.states),
        )
        costs = self._costs()
        if estimates.overestimates(sample, costs, reached, after):
            return False
        cheapest = estimates.least(costs) or 0
        same = [h for h, old in zip(after, before, strict=True) if h == old and (h or 0) > cheapest]
        return sample.end == "complete" or len(same) < max(1, len(after) - 2)

    def _costs(self) -> list[Any]:
        sample, cost = self._sample, self._parts.calls.get("cost")
        if cost is None:
            return [1] * len(sample.edges)
        values = self._survey.values(cost.text, ("From", "To", "Action"), sample.moves(), "Cost", 4)
        return list(map(estimates.least, values))

    def _several_values(self, heuristic: Call) -> list[str]:
        states = self._sample.states[:_MOST_ASKED]
        values = estimates.values_of(self._survey, heuristic.text, self._goal, states, 4)
        for state, answers in zip(states, values, strict=True):
            if len(distinct := dict.fromkeys(answers)) > 1:
                listed = ", ".join(map(writeq, distinct))
                return [
                    say.SEVERAL_ESTIMATES(name=heuristic, state=pattern_text(state), values=listed)
                ]
        return []
