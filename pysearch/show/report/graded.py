"""What `grade` found: a line for each student, and the reasons for each mark."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from pysearch.checks.verify import wording
from pysearch.messages import grading
from pysearch.messages import reports as say
from pysearch.show.report.parts import (
    Tone,
    folded,
    headline,
    paragraph,
    signed,
    small_print,
    verbatim,
    whole,
)
from pysearch.show.report.verified import grounds
from pysearch.show.tables import Grid, Line

if TYPE_CHECKING:  # Grading needs processes, and other views are drawn in a browser too.
    from pysearch.teach.grade.grades import Grade, Grades

MOST_EXPLAINED = 60  # students; more would make a notebook slow to open


def grade_html(grade: Grade) -> str:
    return whole(headline(f"{grade.name}: {grade.shown_status}", _tone(grade)), _feedback(grade))


def grades_html(grades: Grades) -> str:
    failed = [grade for grade in grades if not grade.passed]
    verdict = say.SUBMISSIONS_PASS(len(grades.grades), passed=len(grades.grades) - len(failed))
    columns = {say.NAME(): "text", say.MARK(): "number", say.STATUS(): "text", say.WHY(): "text"}
    reasons = (
        folded(signed(f"{g.name}: {g.shown_status}", _tone(g)), _feedback(g), g is failed[0])
        for g in failed[:MOST_EXPLAINED]
    )
    unexplained = len(failed) - MOST_EXPLAINED
    return whole(
        f"<p><b>{escape(verdict)}</b></p>",
        Grid("", columns, [*map(_line, grades)]).html(),
        *reasons,
        paragraph(say.MORE_FEEDBACK(unexplained)) if unexplained > 0 else "",
        small_print(grades.small_print()),
    )


def _tone(grade: Grade) -> Tone:
    return "passes" if grade.passed else "partial" if grade.mark is None else "fails"


def _line(grade: Grade) -> Line:
    mark = "" if grade.mark is None else f"{grade.mark:g}"
    return Line([grade.name, mark, grade.shown_status, grade.detail], "" if grade.passed else "bad")


def _feedback(grade: Grade) -> str:
    mark = "" if grade.mark is None else grading.MARK(mark=grade.mark, full=grade.out_of)
    parts = [paragraph(words) for words in (mark, grade.note) if words]
    if grade.explanation or grade.report is None:
        parts.append(verbatim(grade.explanation or grade.detail))
    if grade.report is not None:
        parts += [paragraph(wording.heading(grade.report)[0]), grounds(grade.report)]
    return "".join(parts)
