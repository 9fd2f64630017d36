"""What grading finds: a row for the teacher, and feedback for the student."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pysearch.checks.verify import Report
from pysearch.messages import grading as say
from pysearch.messages import statuses
from pysearch.spelling import printable
from pysearch.teach.grade.rubric import FULL

_STATUSES = {
    "pass": statuses.PASS,
    "differs": statuses.DIFFERS,
    "missing": statuses.MISSING,
    "refused": statuses.REFUSED,
    "unclear": statuses.UNCLEAR,
    "error": statuses.ERROR,
    "does not load": statuses.DOES_NOT_LOAD,
    "loops": statuses.LOOPS,
    "out of memory": statuses.OUT_OF_MEMORY,
    "exits": statuses.EXITS,
    "crashes": statuses.CRASHES,
    "floods": statuses.FLOODS,
    "reads input": statuses.READS_INPUT,
}


def header(columns: Sequence[str]) -> tuple[str, ...]:
    """Around the `columns` for a grader's own results."""
    return "name", "status", *columns, "detail", "file", "id", "mark", "note"


def yes_or_no(holds: bool | None) -> str:
    return {True: "yes", False: "no", None: ""}[holds]


@dataclass(frozen=True)
class Grade:
    """`status` is "pass", "differs", "missing", "refused", "unclear" or a fault.

    Only a port that ran has a `report`. Where nothing could be run, there is no `mark`.
    `note` says which of several files was graded, and what was left out of a notebook.
    """

    name: str
    file: str
    status: str
    detail: str
    report: Report | None = None
    results: Sequence[object] = ()
    explanation: str = ""  # for the student, before any report
    id: str = ""
    mark: float | None = None
    out_of: float = FULL
    note: str = ""

    @property
    def passed(self) -> bool:
        return self.status == "pass"

    @property
    def shown_status(self) -> str:
        return _STATUSES[self.status]()

    def row(self, width: int, decimal_mark: str = ".") -> list[object]:
        results = self.results or [""] * width
        mark = _shown(self.mark).replace(".", decimal_mark)
        return [self.name, self.status, *results, self.detail, self.file, self.id, mark, self.note]

    @property
    def feedback(self) -> str:
        mark = "" if self.mark is None else say.MARK(mark=self.mark, full=self.out_of)
        heading = "\n".join(filter(None, (f"{self.name}: {self.shown_status}", mark, self.note)))
        report = "" if self.report is None else str(self.report)
        body = "\n\n".join(filter(None, (self.explanation, report))) or self.detail
        return f"{heading}\n\n{body}\n"

    def _repr_html_(self) -> str:
        from pysearch.show.report import grade_html

        return grade_html(self)


@dataclass(frozen=True, repr=False)
class Grades:
    """In order of name. `ignored` names the files that are nobody's submission.

    The paths are those that were written. `notes` say what else the teacher should know.
    """

    grades: tuple[Grade, ...]
    ignored: tuple[str, ...]
    feedback: Path | None
    csv: Path | None = None
    feedback_zip: Path | None = None
    worksheet: Path | None = None
    notes: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Grade]:
        return iter(self.grades)

    def __repr__(self) -> str:
        width = max(len(grade.name) for grade in self.grades)
        lines = [f"{g.name:{width}}  {_shown(g.mark):>4}  {g.shown_status}" for g in self.grades]
        return "\n".join(map(printable, [*lines, "", *self.small_print()]))

    def small_print(self) -> list[str]:
        """How many have each status, and whatever else the teacher should know."""
        count = Counter(grade.shown_status for grade in self.grades)
        lines = [", ".join(f"{status}: {number}" for status, number in count.most_common())]
        if unmarked := sum(grade.mark is None for grade in self.grades):
            lines.append(say.UNMARKED(unmarked))
        if self.ignored:
            lines.append(say.NOT_GRADED(files=", ".join(self.ignored)))
        return [*lines, *self.notes]

    def _repr_html_(self) -> str:
        from pysearch.show.report import grades_html

        return grades_html(self)


def _shown(mark: float | None) -> str:
    return "" if mark is None else f"{mark:g}"
