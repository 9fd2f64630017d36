"""What grading finds: a row for the teacher, and feedback for the student."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pysearch.checks.judge import LEVELS
from pysearch.checks.verify import Report
from pysearch.messages import grading as say

HEADER = ("name", "status", *LEVELS, "problems", "agreed", "detail", "file")
_ANSWERS = {True: "yes", False: "no", None: ""}


@dataclass(frozen=True)
class Grade:
    """`status` is "pass", "differs", "missing" or a fault. Only a port that ran has a `report`."""

    name: str
    file: str
    status: str
    detail: str
    report: Report | None = None

    @property
    def passed(self) -> bool:
        return self.status == "pass"

    def row(self) -> list[object]:
        if self.report is None:
            return [self.name, self.status, *[""] * len(LEVELS), 0, 0, self.detail, self.file]
        count = self.report.count()
        levels = [_ANSWERS[holds] for holds in self.report.levels.values()]
        runs = count.total(), count.total() - count["differ"]
        return [self.name, self.status, *levels, *runs, self.detail, self.file]

    @property
    def feedback(self) -> str:
        return (
            f"{self.name}: {self.status}\n\n{self.detail if self.report is None else self.report}\n"
        )


@dataclass(frozen=True, repr=False)
class Grades:
    """In order of name. `ignored` names the folder's files that are neither .py nor .pl."""

    grades: tuple[Grade, ...]
    ignored: tuple[str, ...]
    feedback: Path | None

    def __iter__(self) -> Iterator[Grade]:
        return iter(self.grades)

    def __repr__(self) -> str:
        width = max(len(grade.name) for grade in self.grades)
        count = Counter(grade.status for grade in self.grades)
        lines = [f"{grade.name:{width}}  {grade.status}" for grade in self.grades]
        lines += ["", ", ".join(f"{status}: {number}" for status, number in count.most_common())]
        if self.ignored:
            lines.append(say.NOT_GRADED(files=", ".join(self.ignored)))
        return "\n".join(lines)
