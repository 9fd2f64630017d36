"""`grade`: a whole class, several students at a time."""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from pysearch.checks.judge import Level, fair_levels
from pysearch.checks.progress import Progress, ticker
from pysearch.checks.verify.api import MEMORY, TIMEOUT
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.confinement import Confinement
from pysearch.checks.verify.reference import reference_named
from pysearch.checks.verify.suite import Suite
from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.options import Folder, Options
from pysearch.teach.grade.archives import readable
from pysearch.teach.grade.grader import Grader
from pysearch.teach.grade.grades import Grades
from pysearch.teach.grade.lending import lends_the_loop, lent_files, prepare
from pysearch.teach.grade.records import Records
from pysearch.teach.grade.rubric import Marks, Rubric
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
    entry: str | None = None,
    marks: Marks | None = None,
    worksheet: File | None = None,
    provide: Iterable[File] = (),
    unconfined: bool = False,
    feedback: Folder = None,
    delimiter: str = ",",
    examples: int | None = None,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    jobs: int | None = None,
    progress: Progress | None = None,
    **convention: Any,
) -> Grades:
    """Mark each student's search on the same problems. `folder` may be Moodle's zip of the class.

    `csv` is rewritten as each row comes. Beside it go the students' reports, unless `feedback`
    names a folder, and a filled copy of Moodle's `worksheet`. `marks` is as in "valid=4,cost=10".
    A submission can read only its own files and those that you `provide`, unless `unconfined`.
    """
    rubric, reference = Rubric(marks, level), reference_named(procedure, **convention)
    fair_levels(reference, reference, rubric.level)  # A level that nobody could reach is an error.
    root = Path(folder).expanduser()
    sheet = Worksheet(Path(worksheet).expanduser()) if worksheet else None
    records = Records(csv, feedback, delimiter, root, sheet)
    for_a_port = Options.of(entry=entry, seed=seed, timeout=timeout, memory=memory)
    given = [Path(file).expanduser() for file in _listed(provide)]
    provided = {readable(file.name): _content(file) for file in given}
    own = *given, sheet and sheet.file, reference.python_file, reference.prolog_file
    teachers = {*records.paths, *(file.resolve() for file in own if file)}
    with ExitStack() as closing:
        students, ignored = closing.enter_context(class_in(root, teachers))
        if sheet and not any(sheet.has(student.name, student.id) for student in students):
            raise Error(say.OTHER_ASSIGNMENT(), file=str(sheet.file))
        confinement = None
        if not unconfined:
            private = [root, *teachers]
            ahead = partial(prepare, lends_the_loop(reference))
            confinement = closing.enter_context(Confinement(private, ahead))
            provided = lent_files(reference) | provided
        bench = closing.enter_context(Bench(Options(seed=seed, prolog_dir=prolog_dir)))
        suite = Suite(reference, bench, examples)
        suite.reference(suite.cases[0])  # Without a reference, fail before anything is written.
        grader = Grader(suite, rubric, for_a_port, provided, confinement)
        _grade_all(students, grader, records, jobs, progress)
    return records.finish(ignored, [say.RAN_UNCONFINED()] if unconfined else [])


def _grade_all(
    students: Sequence[Student],
    grader: Grader,
    records: Records,
    jobs: int | None,
    progress: Progress | None,
) -> None:
    tick = ticker(progress, len(students))
    pool = ThreadPoolExecutor(jobs or min(os.cpu_count() or 1, _MOST_JOBS))
    try:
        futures = {pool.submit(grader, student): n for n, student in enumerate(students)}
        for future in as_completed(futures):
            records.add(futures[future], future.result())
            tick()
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
        raise Error(say.CANNOT_READ(reason=error.strerror), file=str(file)) from None
