"""`grade`: a whole class, several students at a time."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pysearch.checks.judge import Level
from pysearch.checks.verify.api import MEMORY
from pysearch.checks.verify.confinement import Confinement
from pysearch.errors import Error
from pysearch.files import reason_for
from pysearch.messages import grading as say
from pysearch.messages import progress
from pysearch.options import Folder, Options
from pysearch.progress import Work
from pysearch.teach.grade.archives import readable
from pysearch.teach.grade.assignments import SetModel, SetSearch
from pysearch.teach.grade.grader import Grader
from pysearch.teach.grade.grades import Grades
from pysearch.teach.grade.records import Records
from pysearch.teach.grade.rubric import Marks
from pysearch.teach.grade.students import Student, class_in
from pysearch.teach.grade.worksheet import Worksheet

File = str | os.PathLike[str]

_MOST_JOBS = 8


def grade(
    procedure: File,
    folder: File,
    csv: File | None = None,
    level: Level | None = None,
    seed: int = 0,
    prolog_dir: Folder = None,
    *,
    models: bool = False,
    entry: str | None = None,
    marks: Marks | None = None,
    worksheet: File | None = None,
    provide: Iterable[File] = (),
    unconfined: bool = False,
    feedback: Folder = None,
    delimiter: str = ",",
    examples: int | None = None,
    timeout: float | None = None,
    memory: int = MEMORY,
    jobs: int | None = None,
    **options: Any,
) -> Grades:
    """Mark each student's search on the same problems. `folder` may be Moodle's zip of the class.

    `csv` is rewritten as each row comes. Beside it go the students' reports, unless `feedback`
    names a folder, and a filled copy of Moodle's `worksheet`. `marks` is as in "valid=4,cost=10".
    A submission can read only its own files and those that you `provide`, unless `unconfined`.

    With `models`, the reference and the submissions are problems. `options` are the reference's:
    its convention or, for a problem, `start`, `goal` and the like.
    """
    task: SetSearch | SetModel
    if models and (level or marks or entry or examples):
        raise Error(say.NOT_FOR_MODELS())
    if models:
        task = SetModel(procedure, Options.of(seed=seed, prolog_dir=prolog_dir, **options))
    else:
        task = SetSearch(
            procedure, Options(seed=seed, prolog_dir=prolog_dir), level, marks, examples, options
        )
    seconds = task.timeout if timeout is None else timeout
    root = Path(folder).expanduser()
    sheet = Worksheet(Path(worksheet).expanduser()) if worksheet else None
    records = Records(csv, feedback, delimiter, root, sheet, task.columns)
    for_each = Options.of(entry=entry, seed=seed, timeout=seconds, memory=memory)
    given = [Path(file).expanduser() for file in _listed(provide)]
    provided = {readable(file.name): _content(file) for file in given}
    own = *given, sheet and sheet.file, *task.private
    teachers = {*records.paths, *(file.resolve() for file in own if file)}
    with ExitStack() as closing:
        students, ignored = closing.enter_context(class_in(root, teachers))
        if sheet and not any(sheet.has(student.name, student.id) for student in students):
            raise Error(say.OTHER_ASSIGNMENT(), file=str(sheet.file))
        confinement = (
            None
            if unconfined
            else closing.enter_context(Confinement([root, *teachers], task.prepare))
        )
        grader = task.grader(for_each, provided, confinement, closing)
        _grade_all(students, grader, records, jobs)
    return records.finish(ignored, [say.RAN_UNCONFINED()] if unconfined else [])


def _grade_all(
    students: Sequence[Student], grader: Grader, records: Records, jobs: int | None
) -> None:
    pool = ThreadPoolExecutor(jobs or min(os.cpu_count() or 1, _MOST_JOBS))
    try:
        with Work(progress.GRADING(), len(students)) as work:
            futures = {pool.submit(grader, student): n for n, student in enumerate(students)}
            while futures:  # On Windows, Ctrl-C is heard only between two waits.
                for future in wait(futures, 0.2, FIRST_COMPLETED).done:
                    records.add(futures.pop(future), future.result())
                    work.advance()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        grader.abort()
        pool.shutdown()


def _listed(files: Iterable[File] | File) -> Iterable[File]:
    return [files] if isinstance(files, str | os.PathLike) else files


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise Error(say.CANNOT_READ(reason=reason_for(error)), file=str(file)) from None
