"""The one record of a run."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, cast

from pysearch.catalog import Procedure
from pysearch.errors import Limit, LimitReached
from pysearch.messages import counts
from pysearch.messages import runs as say
from pysearch.problem import State
from pysearch.reading import Reading
from pysearch.runs.events import Answered, End, Ended, Event, Expanded, Tested
from pysearch.runs.tracing.moments import LineTrace
from pysearch.solution import Solution, text

Step = Tested | Expanded | Answered | Ended
"""What two runs are compared by. An expansion is a step only where it stands in for a goal test."""


@dataclass(frozen=True, repr=False)
class Run:
    """What a search did: its `events`, of which the last says how it ended."""

    problem: str
    procedure: Procedure
    engine: str
    events: tuple[Event, ...]
    tests: int = 0
    seconds: float = 0.0
    draws: tuple[int, ...] = ()  # the random numbers that a traced Prolog procedure drew
    returns_one: bool = False  # the procedure is a function that returns, where others yield
    files: tuple[Path, ...] = ()  # the procedure's files that really ran, its own first
    problem_file: Path | None = None
    reading: Reading = field(default_factory=Reading)
    lines: LineTrace | None = field(default=None, compare=False)  # if it was traced line by line
    printed: str = ""  # the start of its output, where that was not shown

    @cached_property
    def steps(self) -> list[Step]:
        counted = Expanded if self.procedure.counts_expansions else Tested
        kinds = counted, Answered, Ended
        return cast(list[Step], [event for event in self.events if type(event) in kinds])

    @cached_property
    def answers(self) -> list[Solution]:
        return [event.solution for event in self.events if type(event) is Answered]

    @cached_property
    def goal_tests(self) -> list[State]:
        """The states tested, if the run was traced."""
        return [step.state for step in self.steps if isinstance(step, Tested | Expanded)]

    @property
    def end(self) -> End:
        return cast(Ended, self.events[-1]).how

    @property
    def stopped_by(self) -> BaseException | None:
        return cast(Ended, self.events[-1]).cause

    @property
    def limit(self) -> Limit | None:
        return self.stopped_by.limit if isinstance(self.stopped_by, LimitReached) else None

    @property
    def effort(self) -> str:
        """Such as "13 goal tests"."""
        unit = counts.EXPANSIONS if self.procedure.counts_expansions else counts.GOAL_TESTS
        return unit(self.tests)

    @property
    def ending(self) -> str:
        """How it ended, in the words that every command uses. They speak of this run alone."""
        if self.end != "exhausted":
            words = {"more": say.MAY_BE_MORE(), "error": say.FAILED()}
            return words.get(self.end, str(self.stopped_by))
        if self.answers:
            return say.NO_MORE_ANSWERS()
        if self.procedure.has_erratum:
            return say.NONE_FOUND_ERRATUM()
        guarantees = self.procedure.guarantees
        return (
            say.NONE_FOUND_INCOMPLETE()
            if guarantees and guarantees.complete == "no"
            else say.NONE_FOUND()
        )

    def to_first_answer(self) -> Self:
        """The run as it would have been had one answer been asked for."""
        for index, event in enumerate(self.events):
            if type(event) is Answered:
                events = *self.events[: index + 1], Ended("more")
                return replace(self, events=events, tests=event.tests)
        return self

    def outcome(self) -> Self:
        """The run with no events but its answers and its end."""
        return replace(self, events=tuple(e for e in self.events if type(e) in (Answered, Ended)))

    def ended_by(self, cause: BaseException) -> Self:
        how: End = "limit" if isinstance(cause, LimitReached) else "error"
        return replace(self, events=(*self.events[:-1], Ended(how, cause)))

    def as_json(self, trace: bool = False) -> dict[str, Any]:
        """With terms as `writeq` text."""
        data = {"answers": [*map(str, self.answers)], "tests": self.tests, "end": self.end}
        if trace:
            data["goal_tests"] = [text(state) for state in self.goal_tests]
        if self.stopped_by is not None:
            data["reason"] = str(self.stopped_by)
        if suggestions := getattr(self.stopped_by, "suggestions", ()):
            data |= {"error": data["reason"], "suggestions": [[*each] for each in suggestions]}
        if convention := self.procedure.convention:
            data["convention"] = convention._asdict() | {"weight": _json_number(convention.weight)}
        files = [self.problem_file, *self.files]
        return data | {
            "costs": [_json_number(answer.cost) for answer in self.answers],
            "actions": [[*map(text, answer.actions)] for answer in self.answers],
            "reading": self.reading.as_json(),
            "files": [str(file) for file in files if file],
        }

    def __repr__(self) -> str:
        title = say.TITLE(procedure=self.procedure.id, problem=self.problem)
        return f"<{title}: {counts.ANSWERS(len(self.answers))}, {self.effort}; {self.ending}>"

    def _repr_html_(self) -> str:
        from pysearch.show.report import run_html

        return run_html(self)


def _json_number(number: Any) -> Any:
    """JSON has neither rationals nor infinity."""
    fits = number is None or (isinstance(number, int | float) and abs(number) < 1e308)
    return number if fits else text(number)
