"""Each student's feedback, as files in a folder and in a zip for Moodle."""

import io
import os
import zipfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from pysearch.checks.verify.wording import problem_file, replay_command
from pysearch.errors import Error
from pysearch.files import reason_for, write_file
from pysearch.messages import grading as say
from pysearch.teach.grade import moodle
from pysearch.teach.grade.archives import COUNTEREXAMPLE
from pysearch.teach.grade.grades import Grade


def write_feedback(folder: Path, stem: str, grade: Grade) -> None:
    def path(name: str) -> Path:
        return folder / os.fsdecode(name.encode())

    try:
        folder.mkdir(parents=True, exist_ok=True)
        for suffix in (COUNTEREXAMPLE, ".html"):
            path(stem + suffix).unlink(missing_ok=True)
    except OSError as error:
        raise Error(say.CANNOT_MAKE_FOLDER(reason=reason_for(error)), file=str(folder)) from None
    for name, text in _files(stem, grade).items():
        write_file(path(name), text)


def feedback_zip(grades: Iterable[Grade]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for grade in grades:
            folder = moodle.feedback_folder(grade.name, grade.id)
            for name, text in _files("feedback", grade).items():
                archive.writestr(f"{folder}/{name}", text.encode(errors="replace"))
    return content.getvalue()


def _files(stem: str, grade: Grade) -> dict[str, str]:
    report, text, problem = grade.report, grade.feedback, stem + COUNTEREXAMPLE
    if report is None:
        return {f"{stem}.txt": text}
    if report.counterexample is None:
        return {f"{stem}.txt": text} | ({f"{stem}.html": report.html()} if report.caveat else {})
    text += f"\n{replay_command(report, problem, PurePosixPath(report.port).name)}\n"
    source = problem_file(report)
    return {f"{stem}.txt": text, f"{stem}.html": report.html()} | (
        {problem: source} if source else {}
    )
