"""Grading one student."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from posixpath import dirname, join
from threading import Event
from typing import Protocol

from pysearch.checks.deeds import in_one_line
from pysearch.checks.verify.confinement import Confinement, Unconfinable
from pysearch.checks.verify.supervisor import CannotCopy, Supervised
from pysearch.messages import grading as say
from pysearch.options import Options
from pysearch.teach.grade.archives import Refused
from pysearch.teach.grade.grades import Grade
from pysearch.teach.grade.lending import start_prolog
from pysearch.teach.grade.rubric import FULL
from pysearch.teach.grade.students import Student
from pysearch.teach.grade.unpacking import OTHER_ARCHIVES, PROGRAMS, Unpacked

MAX_TRIED = 6
MAX_READINGS = 4
Files = Mapping[str, bytes]


class _Child(Protocol):
    def abort(self) -> None: ...

    def close(self) -> None: ...


@dataclass
class Grader(ABC):
    """Grades one student at each call, from any thread. `provided` go beside each one's program."""

    options: Options
    provided: Files
    confinement: Confinement | None
    _children: set[_Child] = field(default_factory=set, init=False)
    _aborted: Event = field(default_factory=Event, init=False)

    @property
    def full_marks(self) -> float:
        return FULL

    def __call__(self, student: Student) -> Grade:
        try:
            grade = self._graded(student, Unpacked(student.members))
        except (Refused, CannotCopy) as refusal:
            grade = Grade(student.name, "", "refused", refusal.message)
        except Unconfinable:
            raise
        except Exception as error:  # A forged record of a search can hold anything at all.
            grade = Grade(student.name, "", "crashes", say.CANNOT_JUDGE(error=in_one_line(error)))
        return replace(grade, id=student.id, out_of=self.full_marks)

    def abort(self) -> None:
        self._aborted.set()
        for child in self._children.copy():
            child.abort()

    @abstractmethod
    def _candidates(self, files: Files) -> list[str]:
        """The files that may be what was asked for."""

    @abstractmethod
    def _marked(self, name: str, file: str, files: Files) -> Grade: ...

    def _graded(self, student: Student, handed_in: Unpacked) -> Grade:
        """Of several files that may be the one to grade, the one that does best counts."""
        files, notes = handed_in.files, " ".join(handed_in.notes)
        likely = self._candidates(files)
        if not likely:
            return Grade(student.name, "", "missing", _why_missing(student, files), note=notes)
        grades: dict[str, Grade] = {}
        for file in likely[:MAX_TRIED]:
            beside = {join(dirname(file), name): text for name, text in self.provided.items()}
            grades[file] = self._marked(student.name, file, beside | files)
            if grades[file].passed:
                break
        best = max(grades, key=lambda file: (grades[file].passed, *_merit(grades[file])))
        programs = [file for file in files if file.lower().endswith(PROGRAMS)]
        remarks = _why_chosen(best, grades, likely, programs), grades[best].note, notes
        return replace(
            grades[best],
            file=student.prefix + handed_in.origins.get(best, best),
            note=" ".join(filter(None, remarks)),
        )

    @contextmanager
    def _running(self, child: _Child) -> Iterator[None]:
        with closing(child):
            self._children.add(child)
            try:
                if self._aborted.is_set():
                    child.abort()
                yield
            finally:
                self._children.remove(child)

    def _blame_no_student_for_prolog(self, file: str) -> None:
        if file.lower().endswith(".pl") and self.confinement and self._prolog_trouble:
            raise Unconfinable(self._prolog_trouble)

    @cached_property
    def _prolog_trouble(self) -> str | None:
        """SWI-Prolog may need a file that confinement hides, which is no student's fault."""
        child = Supervised(start_prolog, inf, None, self.confinement)
        with closing(child):
            trouble: str | None = child.ask(Options(), Options().timeout, str | None)
        return child.fate.message if child.fate else trouble


def _merit(grade: Grade) -> tuple[float, int]:
    """Its mark, and then the problems on which it agreed."""
    count = grade.report.count() if grade.report is not None else None
    return grade.mark or 0, -1 if count is None else count.total() - count["differ"]


def _why_missing(student: Student, files: Files) -> str:
    if archives := [file for file in files if file.lower().endswith(OTHER_ARCHIVES)]:
        return say.OTHER_ARCHIVE(file=archives[0])
    return say.ONLY_ONLINE_TEXT() if student.wrote_online and not files else say.NOTHING_HANDED_IN()


def _why_chosen(best: str, grades: dict[str, Grade], likely: list[str], every: list[str]) -> str:
    def others(files: list[str]) -> str:
        return ", ".join([file for file in files if file != best][:10])

    if len(likely) == 1:
        return say.CHOSEN_BY_CONTENT(file=best, others=others(every)) if others(every) else ""
    if grades[best].passed:
        return say.CHOSEN_AS_PASSING(file=best, others=others(likely))
    why = say.CHOSEN_AS_BEST(file=best, others=others([*grades]))
    untried = others(likely[MAX_TRIED:])
    return f"{why} {say.NOT_TRIED(most=MAX_TRIED, others=untried)}" if untried else why
