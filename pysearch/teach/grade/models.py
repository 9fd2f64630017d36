"""Grading one student's model."""

from collections.abc import Sequence
from dataclasses import dataclass

from pysearch.checks.deeds import Misbehaved
from pysearch.checks.verify.supervisor import Supervised
from pysearch.messages import model_grades as say
from pysearch.reading import Reading
from pysearch.shell import command_line
from pysearch.teach.grade.grader import MAX_READINGS, Files, Grader
from pysearch.teach.grade.grades import Grade, yes_or_no
from pysearch.teach.grade.rubric import FULL
from pysearch.teach.grade.unpacking import PROGRAMS
from pysearch.teach.models.chart import Chart
from pysearch.teach.models.reading import Reply, serve
from pysearch.teach.models.verdict import ModelVerdict, judge_model

COLUMNS = "graph", "cost", "admissible", "expansions", "saved"


@dataclass
class ModelGrader(Grader):
    reference: Chart

    def _candidates(self, files: Files) -> list[str]:
        programs = sorted(file for file in files if file.lower().endswith(PROGRAMS))
        return [file for file in programs if file not in self.provided] or programs

    def _marked(self, name: str, file: str, files: Files) -> Grade:
        """A file that can be read in several ways passes if one of them is the reference."""
        child = Supervised(serve, self.options.memory, files, self.confinement)
        with self._running(child):
            told = self._asked(child, file, ())
            if not isinstance(told, Misbehaved):
                return _grade(name, file, *told)
            for suggestion in told.suggestions[:MAX_READINGS]:
                other = self._asked(child, file, suggestion)
                if not isinstance(other, Misbehaved) and other[0].graph:
                    verdict, reading = other
                    note = say.READ_WITH(options=command_line(suggestion))
                    return _grade(name, file, verdict, reading.plus(notes=[note]))
        self._blame_no_student_for_prolog(file)
        if told.suggestions:
            return Grade(name, file, "unclear", say.UNCLEAR(error=told.message))
        mark = None if told.fault == "does not load" else 0.0
        return Grade(name, file, told.fault, told.message, mark=mark)

    def _asked(
        self, child: Supervised, file: str, suggestion: Sequence[str]
    ) -> tuple[ModelVerdict, Reading] | Misbehaved:
        options = self.options.but(memory=self.options.memory / 2)
        request = file.encode(), suggestion, options, self.reference.extent
        told = child.ask(request, 2 * options.timeout + 5, Reply)  # to load it, and to chart it
        if child.fate:
            return Misbehaved(say.MODEL_FAILS(deed=child.fate.message), child.fate.fault)
        if isinstance(told, Misbehaved):
            return told
        return judge_model(self.reference, Chart(*told[0])), told[1]


def _grade(name: str, file: str, verdict: ModelVerdict, reading: Reading) -> Grade:
    """Each check that could be made is worth an equal part of the mark."""
    checks = verdict.graph, verdict.cost, verdict.admissible
    made = [holds for holds in checks if holds is not None]
    expansions = (verdict.expansions[1], verdict.saved) if verdict.expansions else ("", "")
    return Grade(
        name,
        file,
        "pass" if verdict.passed else "differs",
        next(iter(verdict.reasons), ""),
        results=(*map(yes_or_no, checks), *expansions),
        explanation="\n".join([str(verdict), *reading.lines()]),
        mark=round(FULL * sum(made) / len(made), 1),
    )
