"""The files that grading writes. One that cannot be written does not end the run."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pysearch.errors import Error
from pysearch.files import SHEETS, check_output, portable_name, write_file
from pysearch.messages import grading as say
from pysearch.options import Folder
from pysearch.sheet import DELIMITERS, sheet
from pysearch.teach.grade.feedback import feedback_zip, write_feedback
from pysearch.teach.grade.grades import Grade, Grades, header
from pysearch.teach.grade.worksheet import Worksheet

_SHEET_START = "\ufeffname".encode()


class Records:
    """The CSV file is kept whole and up to date as each grade comes."""

    def __init__(
        self,
        csv: Folder,
        feedback: Folder,
        delimiter: str,
        submissions: Path,
        worksheet: Worksheet | None,
        columns: Sequence[str],
    ) -> None:
        if delimiter not in DELIMITERS:
            raise Error(say.NO_SUCH_DELIMITER(delimiter=delimiter))
        if worksheet and not csv:
            raise Error(say.WORKSHEET_NEEDS_CSV())
        self._csv = Path(csv).expanduser() if csv else None
        beside = self._csv and self._csv.parent / f"{self._csv.stem}_feedback"
        self._feedback = Path(feedback).expanduser() if feedback else beside
        self._zip = self._feedback and Path(f"{self._feedback.resolve()}.zip")
        self._copy = self._csv and self._csv.parent / f"{self._csv.stem}_worksheet.csv"
        self._delimiter, self._worksheet, self._columns = delimiter, worksheet, columns
        if self._csv:
            check_output(self._csv, SHEETS)
            if not self._csv.parent.is_dir():
                raise Error(say.NO_FOLDER_FOR_IT(), file=str(self._csv))
        self._spare_inputs([submissions, *([worksheet.file] if worksheet else [])])
        self._spare_students(submissions.resolve(), is_default=not feedback)
        self._grades: dict[int, Grade] = {}
        self._lines: dict[int, str] = {}
        self._stems: set[str] = set()
        self._troubles: dict[str, None] = {}

    @property
    def paths(self) -> set[Path]:
        outputs = self._csv, self._feedback, self._zip, self._copy
        return {path.resolve() for path in outputs if path}

    def add(self, position: int, grade: Grade) -> None:
        self._grades[position] = grade
        if folder := self._feedback:
            self._tried(lambda: write_feedback(folder, self._stem(grade), grade))
        if self._csv:
            row = grade.row(len(self._columns), "," if self._delimiter == ";" else ".")
            self._lines[position] = sheet([row], self._delimiter).removeprefix("\ufeff")
            lines = (line for _, line in sorted(self._lines.items()))
            text = sheet([header(self._columns)], self._delimiter) + "".join(lines)
            self._csv = self._written(self._csv, text) or self._csv

    def finish(self, ignored: Iterable[str], notes: Iterable[str]) -> Grades:
        """Write what goes back to Moodle, and say where everything is."""
        grades = tuple(grade for _, grade in sorted(self._grades.items()))
        worksheet, notes, copy, zipped = self._worksheet, [*notes], None, None
        known = [g for g in grades if g.id and (not worksheet or worksheet.has(g.name, g.id))]
        if self._zip and known:
            zipped = self._written(self._zip, feedback_zip(known))
        if self._copy and worksheet:
            text, remarks = worksheet.filled(grades)
            copy, notes = self._written(self._copy, text), notes + remarks
        notes += self._troubles
        notes += [say.GRADES_ARE_IN(file=self._csv)] if self._csv and self._csv.exists() else []
        notes += [say.FEEDBACK_IS_IN(folder=self._feedback)] if self._feedback else []
        notes += [say.ZIP_IS_IN(file=zipped)] if zipped else []
        if copy and worksheet:
            column, most = worksheet.header, worksheet.maximum
            notes.append(say.WORKSHEET_IS_IN(file=copy, column=column, most=most))
        return Grades(grades, tuple(ignored), self._feedback, self._csv, zipped, copy, tuple(notes))

    def _written(self, file: Path, content: str | bytes) -> Path | None:
        """Where it went. Excel locks a file that it has open: then it gets a new name."""
        if self._tried(lambda: write_file(file, content)):
            return file
        others = (file.with_stem(f"{file.stem}_{number}") for number in range(2, 1000))
        other = next((each for each in others if not each.exists()), file)
        return other if self._tried(lambda: write_file(other, content)) else None

    def _tried(self, write: Callable[[], None]) -> bool:
        try:
            write()
        except (Error, OSError) as error:
            self._troubles[say.NOT_WRITTEN(error=error)] = None
            return False
        return True

    def _spare_inputs(self, inputs: list[Path]) -> None:
        for output in filter(Path.is_file, self.paths):
            if any(file.exists() and output.samefile(file) for file in inputs):
                raise Error(say.WOULD_REPLACE_INPUT(), file=str(output))

    def _spare_students(self, submissions: Path, is_default: bool) -> None:
        """Among the submissions there may be our sheet, at the top, and its own feedback folder."""
        if self._csv and submissions in (csv := self._csv.resolve()).parents:
            is_ours = not csv.exists() or csv.read_bytes().startswith(_SHEET_START)
            if csv.parent != submissions or not is_ours:
                raise Error(say.AMONG_SUBMISSIONS(), file=str(self._csv))
        folder = self._feedback and self._feedback.resolve()
        if folder and (folder == submissions or (submissions in folder.parents and not is_default)):
            raise Error(say.AMONG_SUBMISSIONS(), file=str(self._feedback))

    def _stem(self, grade: Grade) -> str:
        """A name that any file system takes, and no other student's."""
        name = f"{grade.name}_{grade.id}" if grade.id else grade.name
        stem = portable_name(name).encode()[:200].decode(errors="ignore")
        while stem.lower() in self._stems:
            stem += "_"
        self._stems.add(stem.lower())
        return stem
