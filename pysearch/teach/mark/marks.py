"""What marking finds, as data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pysearch.catalog import Procedure
from pysearch.messages import marking as say
from pysearch.reading import Reading
from pysearch.solution import text
from pysearch.spelling import printable
from pysearch.teach.mark.key import Key
from pysearch.teach.mark.reasons import reason
from pysearch.teach.mark.typed import states_in


@dataclass(frozen=True, repr=False)
class Mark:
    """True if the order is right. Otherwise `step`, from 1, is the first that is wrong."""

    procedure: Procedure
    reading: Reading
    order: tuple[str, ...]  # as it was read
    step: int | None = None
    reason: str = ""

    @property
    def verdict(self) -> str:
        if self.step is None:
            return say.RIGHT()
        return say.WRONG(step=self.step, reason=self.reason) if self.order else self.reason

    def __bool__(self) -> bool:
        return self.step is None

    def __repr__(self) -> str:
        convention = [] if self else self.procedure.convention_lines()
        return "\n".join([self.verdict, *convention, *self.reading.lines()])


def marked(key: Key, typed: str) -> Mark:
    """The goal at the end may be left out. An order that outlasts a limit cannot be marked."""
    given, right = states_in(typed, key.states()), [*map(text, key.order)]
    about = key.run.procedure, key.run.reading, tuple(given)
    pairs = enumerate(zip(given, right, strict=False))
    index = next((n for n, (mine, its) in pairs if mine != its), min(len(given), len(right)))
    if index == len(right) and key.run.stopped_by:
        raise key.run.stopped_by
    if given and given in ([*map(text, order)] for order in key.right_orders()):
        return Mark(*about)
    return Mark(*about, index + 1, reason(key, index, given[index] if index < len(given) else None))


class MarkedStudent(NamedTuple):
    """One row of the class's sheet, with a mark for each procedure."""

    name: str  # the cells that are not answers
    cells: list[str]
    marks: dict[str, Mark]

    @property
    def right(self) -> int:
        return sum(map(bool, self.marks.values()))


@dataclass(frozen=True, repr=False)
class Marks:
    """A class. It is true if every order is right."""

    students: tuple[MarkedStudent, ...]

    def __iter__(self) -> Iterator[MarkedStudent]:
        return iter(self.students)

    def __bool__(self) -> bool:
        return all(student.right == len(student.marks) for student in self)

    def __repr__(self) -> str:
        lines = []
        for student in self:
            name, _, marks = student
            lines.append(say.STUDENT(student=name, right=student.right, total=len(marks)))
            lines += [f"  {search}: {mark.verdict}" for search, mark in marks.items() if not mark]
        right, total = sum(each.right for each in self), sum(len(each.marks) for each in self)
        lines.append(say.SUMMARY(len(self.students), right=right, total=total))
        return "\n".join(map(printable, lines))
