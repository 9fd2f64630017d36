"""What verification finds, as data."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pysearch.checks.comparison import Comparison
from pysearch.checks.deeds import Fault, deed, fault_of
from pysearch.checks.judge import LEVELS, Level, up_to
from pysearch.checks.strategy.finding import Finding
from pysearch.checks.verify.graphs import FactGraph
from pysearch.options import Options
from pysearch.reading import Reading

Outcome = Literal["agree", "limit", "differ"]
"""Agreement to the end (or to the last answer asked for), agreement up to a limit, or neither."""

GENERATED = "generated"


class Result(NamedTuple):
    """One problem, by id or as `GENERATED`, and the levels broken on it."""

    problem: str
    broken: frozenset[Level]
    complete: bool
    is_edge_case: bool = False  # It has no solution, or its start is a goal.


@dataclass(frozen=True)
class Counterexample:
    """A problem that breaks `level`. `source` is its Prolog text, if it was generated."""

    problem: str
    source: str | None
    level: Level
    reason: str
    runs: Comparison = field(compare=False)
    finding: Finding | None = None  # the first step that the strategy does not allow
    graph: FactGraph | None = field(default=None, compare=False)  # what `source` says

    @property
    def steps(self) -> list[tuple[str, str]]:
        """What the reference and the port did, side by side."""
        reference, port = (
            [deed(run, index) for index in range(len(run.steps) - (run.end == "more"))]
            for run in (self.runs.reference, self.runs.port)
        )
        return list(zip_longest(reference, port, fillvalue=""))

    @property
    def step(self) -> int:
        """The index of the first step at which they differ."""
        return self.runs.step or 0

    def as_json(self) -> dict[str, Any]:
        reference, port = self.steps[self.step]
        about = {name: getattr(self, name) for name in ("problem", "source", "level", "reason")}
        about["finding"] = self.finding and self.finding.as_json()
        about["printed"] = self.runs.port.printed
        return {**about, "step": self.step + 1, "reference": reference, "port": port}


@dataclass(frozen=True, repr=False)
class Report:
    """How a port did against its reference. It is true if `level` holds on every problem.

    `judged` has the levels that the port's form allows. `files` are the reference's.
    """

    procedure: str
    port: str
    files: tuple[str, ...]
    options: Options
    level: Level
    judged: tuple[Level, ...]
    results: tuple[Result, ...]
    counterexample: Counterexample | None
    reading: Reading  # of the port
    entry: str | None = None  # as it was given
    convention: tuple[str, ...] = ()  # the reference's, in words
    caveat: Counterexample | None = None  # where a port that passes would fail `cost`, and why

    @property
    def seed(self) -> int | None:
        return self.options.seed

    @property
    def agree(self) -> bool:
        return self.counterexample is None

    @property
    def fault(self) -> Fault | None:
        """How the port misbehaved on the counterexample, if it did more than differ."""
        found = fault_of(self.counterexample.runs.port) if self.counterexample else None
        return found.fault if found else None

    @property
    def levels(self) -> dict[Level, bool | None]:
        """Whether each level holds on every problem tried, or None where it cannot be judged."""
        return {name: not self.failures(name) if name in self.judged else None for name in LEVELS}

    def failures(self, level: Level) -> int:
        """The number of problems that break one level."""
        return sum(level in result.broken for result in self.results)

    def outcome(self, result: Result) -> Outcome:
        if result.broken.intersection(up_to(self.level)):
            return "differ"
        return "agree" if result.complete else "limit"

    def count(self, problem: str | None = None) -> Counter[Outcome]:
        """The outcomes of all problems, or of one."""
        return Counter(self.outcome(r) for r in self.results if problem in (None, r.problem))

    def as_json(self) -> dict[str, Any]:
        names = (
            "procedure",
            "convention",
            "port",
            "files",
            "seed",
            "level",
            "agree",
            "levels",
            "fault",
        )
        return {
            **{name: getattr(self, name) for name in names},
            "reading": self.reading.as_json(),
            "runs": _all_outcomes(self.count()),
            "problems": {
                r.problem: self.outcome(r) for r in self.results if r.problem != GENERATED
            },
            "counterexample": self.counterexample and self.counterexample.as_json(),
            "caveat": self.caveat and self.caveat.as_json(),
        }

    def __bool__(self) -> bool:
        return self.agree

    def __repr__(self) -> str:
        from pysearch.checks.verify.wording import report_text

        return report_text(self)

    def html(self) -> str:
        """The report as a whole page, with its counterexample drawn."""
        from pysearch.show.report import report_page

        return report_page(self)

    def _repr_html_(self) -> str:
        from pysearch.show.report import report_html

        return report_html(self)


@dataclass(frozen=True, repr=False)
class Summary:
    """A report for each procedure. It is true if they all are."""

    reports: tuple[Report, ...]
    seed: int

    @property
    def agree(self) -> bool:
        return all(self.reports)

    def count(self) -> Counter[Outcome]:
        return sum((report.count() for report in self.reports), Counter())

    def as_json(self) -> dict[str, Any]:
        return {
            "agree": self.agree,
            "seed": self.seed,
            "runs": _all_outcomes(self.count()),
            "procedures": [report.as_json() for report in self.reports],
        }

    def __bool__(self) -> bool:
        return self.agree

    def __repr__(self) -> str:
        from pysearch.checks.verify.wording import summary_text

        return summary_text(self)

    def _repr_html_(self) -> str:
        from pysearch.show.report import summary_html

        return summary_html(self)


def _all_outcomes(count: Counter[Outcome]) -> dict[str, int]:
    return {"agree": count["agree"], "limit": count["limit"], "differ": count["differ"]}
