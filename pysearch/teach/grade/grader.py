"""Grading one student."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf
from posixpath import dirname, join
from threading import Event
from typing import NamedTuple

from pysearch.checks.deeds import Misbehaved, in_one_line
from pysearch.checks.judge import Level, fair_levels
from pysearch.checks.verify import Report
from pysearch.checks.verify.cases import Case
from pysearch.checks.verify.confinement import Confinement, Unconfinable
from pysearch.checks.verify.examine import examine
from pysearch.checks.verify.isolation import IsolatedPort
from pysearch.checks.verify.suite import Suite
from pysearch.checks.verify.supervisor import CannotCopy, Supervised
from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.options import Options
from pysearch.problem import Problem
from pysearch.teach.grade.archives import Refused
from pysearch.teach.grade.grades import Grade
from pysearch.teach.grade.lending import start_prolog
from pysearch.teach.grade.rubric import Rubric, highest_held
from pysearch.teach.grade.students import Student
from pysearch.teach.grade.submissions import candidates
from pysearch.teach.grade.unpacking import OTHER_ARCHIVES, PROGRAMS, Unpacked

MAX_TRIED = 6
Files = Mapping[str, bytes]


class _Examined(NamedTuple):
    status: str
    detail: str
    report: Report | None = None
    is_whole: bool = False  # It was tried on every problem.


@dataclass
class Grader:
    """Grades one student at each call, from any thread. `provided` go beside each one's search."""

    suite: Suite
    rubric: Rubric
    options: Options
    provided: Files
    confinement: Confinement | None
    _running: set[IsolatedPort] = field(default_factory=set)
    _aborted: Event = field(default_factory=Event)

    def __call__(self, student: Student) -> Grade:
        try:
            grade = self._graded(student, Unpacked(student.members))
        except (Refused, CannotCopy) as refusal:
            grade = Grade(student.name, "", "refused", refusal.message)
        except Unconfinable:
            raise
        except Exception as error:  # A forged record of a search can hold anything at all.
            grade = Grade(student.name, "", "crashes", say.CANNOT_JUDGE(error=in_one_line(error)))
        return replace(grade, id=student.id, out_of=self.rubric.full)

    def abort(self) -> None:
        self._aborted.set()
        for port in self._running.copy():
            port.abort()

    def _graded(self, student: Student, handed_in: Unpacked) -> Grade:
        """Of several files that may be the search, the one that does best counts."""
        files, notes = handed_in.files, " ".join(handed_in.notes)
        likely = candidates(files, self.suite.procedure.id, self.provided.keys())
        if not likely:
            return Grade(student.name, "", "missing", _why_missing(student, files), note=notes)
        grades: dict[str, Grade] = {}
        for file in likely[:MAX_TRIED]:
            grades[file] = self._marked(student.name, file, files)
            if grades[file].passed:
                break
        best = max(grades, key=lambda file: (grades[file].passed, *_merit(grades[file])))
        programs = [file for file in files if file.lower().endswith(PROGRAMS)]
        return replace(
            grades[best],
            file=student.prefix + handed_in.origins.get(best, best),
            note=f"{_why_chosen(best, grades, likely, programs)} {notes}".strip(),
        )

    def _marked(self, name: str, file: str, own: Files) -> Grade:
        files = {join(dirname(file), each): text for each, text in self.provided.items()} | {**own}
        first = found = self._examined(file, files, self.rubric.level)
        if first.status == "error" and first.report is None:  # Its form cannot show that level.
            found = self._examined(file, files, None)
        held = required = None
        if found.report is not None:
            held, required = highest_held(found.report), self.rubric.level or found.report.level
        while held and not found.is_whole:  # It got stuck early, so little is known of that level.
            found = self._examined(file, files, held)
            held = highest_held(found.report) if found.report is not None else None
            if found.report is not None and held == found.report.level:
                break
        mark = self.rubric.mark(held, required) if required else 0.0
        mark = self.rubric.full if first.status == "pass" else mark
        return Grade(name, file, first.status, first.detail, first.report, mark=mark)

    def _examined(self, file: str, files: Files, level: Level | None) -> _Examined:
        port = IsolatedPort(
            file, self.suite.procedure, self.options, files, self.confinement, self._problem
        )
        with closing(port):
            self._running.add(port)
            try:
                if self._aborted.is_set():
                    port.abort()
                return self._judged(file, port, level)
            finally:
                self._running.remove(port)

    @cached_property
    def _prolog_trouble(self) -> str | None:
        """SWI-Prolog may need a file that confinement hides, which is no student's fault."""
        child = Supervised(start_prolog, inf, None, self.confinement)
        with closing(child):
            trouble: str | None = child.ask(Options(), Options().timeout, str | None)
        return child.fate.message if child.fate else trouble

    def _problem(self, case: Case) -> Problem:
        return self.suite.solved(case)[1]

    def _judged(self, file: str, port: IsolatedPort, level: Level | None) -> _Examined:
        loaded = port.load()
        if isinstance(loaded, Misbehaved):
            if file.lower().endswith(".pl") and self.confinement and self._prolog_trouble:
                raise Unconfinable(self._prolog_trouble)
            return _Examined(loaded.fault, loaded.message)
        try:
            levels = fair_levels(self.suite.procedure, loaded, level)
        except Error as unfit:
            return _Examined("error", unfit.message)
        suite = self.suite.suited_to(loaded, level)
        report = examine(suite, file, port, levels, level)
        is_whole = len(report.results) == len(suite.cases)
        if report.counterexample is None:
            return _Examined("pass", "", report, is_whole)
        return _Examined(report.fault or "differs", report.counterexample.reason, report, is_whole)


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
