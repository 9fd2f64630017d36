"""Grading one student's search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pysearch.checks.deeds import Misbehaved
from pysearch.checks.judge import LEVELS, Level, allows_any_ties, fair_levels
from pysearch.checks.verify import Report
from pysearch.checks.verify.cases import Case
from pysearch.checks.verify.examine import examine
from pysearch.checks.verify.isolation import IsolatedPort
from pysearch.checks.verify.suite import Suite
from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.problem import Problem
from pysearch.shell import command_line
from pysearch.teach.grade.grader import MAX_READINGS, Files, Grader
from pysearch.teach.grade.grades import Grade, yes_or_no
from pysearch.teach.grade.rubric import Rubric, highest_held
from pysearch.teach.grade.submissions import candidates

COLUMNS = *LEVELS, "problems", "agreed"


class _Examined(NamedTuple):
    status: str
    detail: str
    report: Report | None = None
    is_whole: bool = False  # It was tried on every problem.
    suggestions: Sequence[Sequence[str]] = ()  # the ways to call it, if that is in doubt


@dataclass
class SearchGrader(Grader):
    suite: Suite
    rubric: Rubric

    @property
    def full_marks(self) -> float:
        return self.rubric.full

    def _candidates(self, files: Files) -> list[str]:
        return candidates(files, self.suite.procedure.id, self.provided.keys())

    def _marked(self, name: str, file: str, files: Files) -> Grade:
        first = found = self._examined(file, files, self.rubric.level)
        if first.suggestions:
            return self._by_any_entry(name, file, files, first)
        if first.status == "does not load":
            return Grade(name, file, first.status, first.detail, results=_results(first.report))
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
        is_free = first.report is not None and allows_any_ties(
            self.suite.procedure, first.report.level
        )
        remarks = [say.ANY_TIES()] if is_free else []
        if first.report is not None and first.is_whole:
            lenient = self.rubric.mark_but_for_edge_cases(first.report)
            remarks += [say.EDGE_CASES()] if lenient > mark else []
            mark = max(mark, lenient)
        grade = Grade(name, file, first.status, first.detail, first.report, _results(first.report))
        return replace(grade, mark=mark, explanation="\n".join(remarks))

    def _by_any_entry(self, name: str, file: str, files: Files, doubt: _Examined) -> Grade:
        """One way of calling it that passes is enough. A failure may be the caller's fault."""
        entries = [words for words in doubt.suggestions if [*words[:-1]] == ["--entry"]]
        for words in entries[:MAX_READINGS]:
            found = self._examined(file, files, self.rubric.level, entry=words[-1])
            if found.status == "pass":
                results, note = _results(found.report), say.CALLED_WITH(options=command_line(words))
                grade = Grade(name, file, "pass", "", found.report, results)
                return replace(grade, mark=self.rubric.full, note=note)
        return Grade(name, file, "unclear", say.NO_ENTRY_PASSES(error=doubt.detail))

    def _examined(
        self, file: str, files: Files, level: Level | None, entry: str | None = None
    ) -> _Examined:
        options = self.options.but(entry=entry or self.options.entry)
        port = IsolatedPort(
            file, self.suite.procedure, options, files, self.confinement, self._problem
        )
        with self._running(port):
            return self._judged(file, port, level)

    def _problem(self, case: Case) -> Problem:
        return self.suite.solved(case)[1]

    def _judged(self, file: str, port: IsolatedPort, level: Level | None) -> _Examined:
        loaded = port.load()
        if isinstance(loaded, Misbehaved):
            self._blame_no_student_for_prolog(file)
            return _Examined(loaded.fault, loaded.message, suggestions=loaded.suggestions)
        try:
            levels = fair_levels(self.suite.procedure, loaded, level)
        except Error as unfit:
            return _Examined("error", unfit.message)
        suite = self.suite.suited_to(loaded, level)
        report = examine(suite, file, port, levels, level)
        is_whole = len(report.results) == len(suite.cases)
        if report.counterexample is None:
            return _Examined(
                "pass", report.caveat.reason if report.caveat else "", report, is_whole
            )
        return _Examined(report.fault or "differs", report.counterexample.reason, report, is_whole)


def _results(report: Report | None) -> tuple[object, ...]:
    if report is None:
        return *[""] * len(LEVELS), 0, 0
    count = report.count()
    return *map(yes_or_no, report.levels.values()), count.total(), count.total() - count["differ"]
