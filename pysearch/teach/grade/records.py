"""The files that grading writes, kept whole and up to date as each grade comes."""

import os
from pathlib import Path

from pysearch.checks.verify.wording import problem_file, replay_command
from pysearch.errors import Error
from pysearch.files import SHEETS, check_output, write_file
from pysearch.messages import grading as say
from pysearch.options import Folder
from pysearch.teach.grade.grades import HEADER, Grade
from pysearch.teach.grade.sheet import DELIMITERS, sheet
from pysearch.teach.grade.submissions import COUNTEREXAMPLE, readable

_SHEET_START = f"\ufeff{HEADER[0]}".encode()


class Records:
    def __init__(self, csv: Folder, feedback: Folder, delimiter: str, submissions: Path) -> None:
        if delimiter not in DELIMITERS:
            raise Error(say.NO_SUCH_DELIMITER(delimiter=delimiter))
        self.csv = Path(csv).expanduser() if csv else None
        beside = self.csv and self.csv.parent / f"{self.csv.stem}_feedback"
        self.feedback = Path(feedback).expanduser() if feedback else beside
        if self.csv:
            check_output(self.csv, SHEETS)
        self._spare(submissions.resolve(), is_default=not feedback)
        self._delimiter = delimiter
        self._grades: dict[int, Grade] = {}
        self._stems: set[str] = set()

    @property
    def paths(self) -> set[Path]:
        return {path.resolve() for path in (self.csv, self.feedback) if path}

    @property
    def grades(self) -> tuple[Grade, ...]:
        return tuple(grade for _, grade in sorted(self._grades.items()))

    def add(self, position: int, grade: Grade) -> None:
        self._grades[position] = grade
        if self.feedback:
            self._write_feedback(self.feedback, grade)
        if self.csv:
            rows = [HEADER, *(grade.row() for grade in self.grades)]
            write_file(self.csv, sheet(rows, self._delimiter))

    def _spare(self, submissions: Path, is_default: bool) -> None:
        """Among the submissions there may be our sheet, at the top, and its own feedback folder."""
        if self.csv and submissions in (csv := self.csv.resolve()).parents:
            is_ours = not csv.exists() or csv.read_bytes().startswith(_SHEET_START)
            if csv.parent != submissions or not is_ours:
                raise Error(say.AMONG_SUBMISSIONS(), file=str(self.csv))
        folder = self.feedback and self.feedback.resolve()
        if folder and (folder == submissions or (submissions in folder.parents and not is_default)):
            raise Error(say.AMONG_SUBMISSIONS(), file=str(self.feedback))

    def _write_feedback(self, folder: Path, grade: Grade) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Error(say.CANNOT_MAKE_FOLDER(reason=error.strerror), file=str(folder)) from None
        stem, report, text = self._stem(grade.name), grade.report, grade.feedback
        problem = folder / f"{stem}{COUNTEREXAMPLE}"
        if report is not None and (source := problem_file(report)):
            write_file(problem, source)
        else:
            problem.unlink(missing_ok=True)
        if report is not None and report.counterexample:
            text += f"\n{replay_command(report, readable(problem.name), Path(grade.file).name)}\n"
        write_file(folder / f"{stem}.txt", text)

    def _stem(self, name: str) -> str:
        """Short enough for any file system, and no other student's."""
        stem = name.replace("/", "-").encode()[:200].decode(errors="ignore")
        while stem.lower() in self._stems:
            stem += "_"
        self._stems.add(stem.lower())
        return os.fsdecode(stem.encode())
