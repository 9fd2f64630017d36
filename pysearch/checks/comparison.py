"""Two runs of one search side by side, and the verdict on them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pysearch.checks.deeds import deed
from pysearch.checks.judge import (
    Level,
    broken_levels,
    parting,
    up_to,
)
from pysearch.checks.strategy import Ruling
from pysearch.checks.strategy.drawing import finding_lines
from pysearch.checks.strategy.finding import Finding, finding_of, why_dearer
from pysearch.messages import counts, runs
from pysearch.messages import verdicts as say
from pysearch.reading import Reading
from pysearch.runs import Run
from pysearch.runs.events import Answered, Ended
from pysearch.runs.record import Step
from pysearch.solution import text

Kind = Literal["goal test", "answer", "end"]


class Difference(NamedTuple):
    """What each side did at the goal test or answer numbered `index`, from 0.

    That is the state or the answer or, for a side that did something else, words that say what.
    """

    kind: Kind
    index: int  # type: ignore[assignment]
    reference: str
    port: str


@dataclass(frozen=True, repr=False)
class Comparison:
    """The reference run, which is right by definition, beside the port's. `level` must hold."""

    reference: Run
    port: Run
    level: Level = "tests"
    ample_tests: bool = False  # the port was allowed all the goal tests that it could need
    ruling: Ruling | None = field(default=None, compare=False)  # if its strategy is judged

    def __post_init__(self) -> None:
        """Where the port's goal tests cannot be seen, only answers and endings are compared."""
        if self.port.procedure.hides_tests:
            for side in ("reference", "port"):
                object.__setattr__(self, side, getattr(self, side).outcome())

    @cached_property
    def broken(self) -> dict[Level, str]:
        return broken_levels(self.reference, self.port, self.ample_tests, self.ruling)

    @cached_property
    def finding(self) -> Finding | None:
        """The first step that the strategy does not allow, with what this one run shows of why."""
        if self.ruling and "strategy" in self.broken and self.ruling.misstep:
            return finding_of(self.ruling)
        return None

    @cached_property
    def caveat(self) -> str | None:
        """Why a port that keeps to its strategy has a dearer answer all the same."""
        is_dearer = self.ruling and "cost" in self.broken and "valid" not in self.broken
        return why_dearer(self.ruling, self.broken["cost"]) if self.ruling and is_dearer else None

    @cached_property
    def step(self) -> int | None:
        """The index of the first step at which they differ."""
        return parting(self.reference, self.port)

    @property
    def difference(self) -> Difference | None:
        """The first one. Beyond a limit that stopped the reference, nothing is compared."""
        if self.step is None:
            return None
        steps = self.reference.steps[self.step], self.port.steps[self.step]
        # Where one answers and the other makes another goal test, that test is the difference.
        kind = min(map(type, steps), key=lambda kind: (kind is Ended, kind is Answered))
        index = sum(type(step) is kind for step in self.reference.steps[: self.step])
        name: Kind = "end" if kind is Ended else "answer" if kind is Answered else "goal test"
        sides = [
            _subject(step) if type(step) is kind is not Ended else deed(run, self.step)
            for run, step in zip((self.reference, self.port), steps, strict=True)
        ]
        return Difference(name, index, *sides)

    @property
    def agree(self) -> bool:
        return self.broken.keys().isdisjoint(up_to(self.level))

    @property
    def complete(self) -> bool:
        """False if a limit stopped a run: then agreement is only agreement so far."""
        return "limit" not in (self.reference.end, self.port.end)

    @property
    def reading(self) -> Reading:
        """How the problem was read, and the port if it is a user's."""
        return self.reference.reading.plus(self.port.reading, self.port.reading.notes)

    @property
    def title(self) -> str:
        return runs.TITLE(procedure=self.reference.procedure.id, problem=self.reference.problem)

    @property
    def sides(self) -> tuple[str, str]:
        """What to call the reference and the port."""
        is_twin = self.port.procedure == self.reference.procedure
        language = self.reference.engine.capitalize()
        return language, "Python" if is_twin else self.port.procedure.id

    @property
    def verdict(self) -> str:
        if self.ruling and self.level in up_to("cost") and (words := self._on_the_strategy()):
            return words
        if difference := self.difference:
            return self._parting(difference)
        answers, effort = counts.ANSWERS(len(self.reference.answers)), self.reference.effort
        if self.port.procedure.hides_tests:
            effort = say.TESTS_NOT_COMPARED()
        if self.complete:
            return say.AGREE(answers=answers, effort=effort)
        side, run = (0, self.reference) if self.reference.limit else (1, self.port)
        return say.AGREE_SO_FAR(
            answers=answers, effort=effort, side=self.sides[side], limit=run.ending
        )

    def as_json(self, trace: bool = False) -> dict[str, Any]:
        return {
            "agree": self.agree,
            "complete": self.complete,
            "reading": self.reading.as_json(),
            "level": self.level,
            "difference": self.difference and self.difference._asdict(),
            "finding": self.finding and self.finding.as_json(),
            "reference": self.reference.as_json(trace),
            "port": self.port.as_json(trace),
        }

    def _on_the_strategy(self) -> str | None:
        """The verdict by strategy. Where ties are free, the first difference would mislead."""
        broken = next((level for level in up_to(self.level) if level in self.broken), None)
        if broken and self.finding:
            return say.BREAKS(level=broken, reason=self.finding.reason)
        if self.port.stopped_by or not (broken or self.difference):
            return None
        if broken:
            return say.BREAKS(level=broken, reason=self.caveat or self.broken[broken])
        caveats = [say.WOULD_BREAK(reason=self.caveat)] if self.caveat else []
        return " ".join([say.KEEPS_TO_THE_STRATEGY(level=self.level), *caveats])

    def _parting(self, difference: Difference) -> str:
        number = difference.index + 1
        if self.agree:
            headline = say.AGREE_AT_LEVEL(level=self.level)
        elif self.port.limit and self.step == len(self.port.steps) - 1:
            headline = say.ONE_STOPPED(side=self.sides[1], limit=self.port.ending)
        elif difference.kind == "end":
            headline = say.DIFFER_AT_THE_END()
        elif difference.kind == "answer":
            headline = say.DIFFER_AT_ANSWER(number=number)
        elif self.reference.procedure.counts_expansions:
            headline = say.DIFFER_AT_EXPANSION(number=number)
        else:
            headline = say.DIFFER_AT_TEST(number=number)
        done = (deed(run, self.step or 0) for run in (self.reference, self.port))
        deeds = zip(self.sides, done, strict=True)
        return "\n".join([headline, *(f"  {side}: {words}" for side, words in deeds)])

    def __repr__(self) -> str:
        drawing = finding_lines(self.finding) if self.finding else []
        return "\n".join([f"{self.title}. {self.verdict}", *drawing, *self.reading.lines()])

    def _repr_html_(self) -> str:
        from pysearch.show.side_by_side import comparison_html

        return comparison_html(self)


def _subject(step: Step) -> str:
    return str(step.solution) if type(step) is Answered else text(step[0])
