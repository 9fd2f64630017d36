"""`grade`: every submission in a folder, several at a time."""

import os
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing
from pathlib import Path
from typing import Any

from pysearch.checks.deeds import Misbehaved
from pysearch.checks.judge import Level, check_level, fair_levels
from pysearch.checks.progress import Progress, ticker
from pysearch.checks.verify.api import MEMORY, TIMEOUT
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.examine import examine
from pysearch.checks.verify.isolation import IsolatedPort
from pysearch.checks.verify.reference import reference_named
from pysearch.checks.verify.suite import Suite
from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.options import Folder, Options
from pysearch.teach.grade.grades import Grade, Grades
from pysearch.teach.grade.records import Records
from pysearch.teach.grade.submissions import Submission, find_submissions, readable

_MOST_JOBS = 8


def grade(
    procedure: str,
    folder: str | os.PathLike[str],
    csv: str | os.PathLike[str] | None = None,
    level: Level | None = None,
    seed: int = 0,
    prolog_dir: Folder = None,
    *,
    entry: str | None = None,
    feedback: Folder = None,
    delimiter: str = ",",
    examples: int | None = None,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    jobs: int | None = None,
    progress: Progress | None = None,
    **convention: Any,
) -> Grades:
    """Verify each `.py` and `.pl` file, or each student's subfolder, on the same problems.

    `csv` is rewritten as each row comes. `feedback` is the folder for the students' reports, by
    default beside `csv`. Submissions run with your rights: they can do whatever you can.
    """
    check_level(level)
    reference, root = reference_named(procedure, **convention), Path(folder).expanduser()
    records = Records(csv, feedback, delimiter, root)
    for_a_port = Options.of(entry=entry, seed=seed, timeout=timeout, memory=memory)
    submissions, ignored = find_submissions(root, reference.id.partition("/")[2], records.paths)
    with Bench(Options(seed=seed, prolog_dir=prolog_dir)) as bench:
        suite = Suite(reference, bench, examples)
        suite.reference(suite.cases[0])  # Without a reference, fail before anything is written.
        grader = _Grader(suite, root, level, for_a_port)
        tick = ticker(progress, len(submissions))
        pool = ThreadPoolExecutor(jobs or min(os.cpu_count() or 1, _MOST_JOBS))
        try:
            futures = {pool.submit(grader, each): n for n, each in enumerate(submissions)}
            for future in as_completed(futures):
                records.add(futures[future], future.result())
                tick()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            grader.abort()
            pool.shutdown()
    return Grades(records.grades, tuple(ignored), records.feedback)


class _Grader:
    """Grades one submission at each call, from any thread."""

    def __init__(self, suite: Suite, root: Path, level: Level | None, options: Options) -> None:
        self._suite, self._root, self._level, self._options = suite, root, level, options
        self._running: set[IsolatedPort] = set()

    def __call__(self, submission: Submission) -> Grade:
        name, path = submission.name, submission.file
        if path is None:
            return Grade(name, "", "missing", say.NOTHING_HANDED_IN())
        file = readable(path.relative_to(self._root).as_posix())
        with closing(IsolatedPort(str(path), self._suite.procedure, self._options)) as port:
            self._running.add(port)
            try:
                return self._judged(name, file, port)
            finally:
                self._running.remove(port)

    def abort(self) -> None:
        for port in self._running.copy():
            port.abort()

    def _judged(self, name: str, file: str, port: IsolatedPort) -> Grade:
        loaded = port.load()
        if isinstance(loaded, Misbehaved):
            return Grade(name, file, loaded.fault, loaded.message)
        try:
            levels = fair_levels(self._suite.procedure, loaded, self._level)
        except Error as unfit:
            return Grade(name, file, "error", unfit.message)
        report = examine(
            self._suite.suited_to(loaded, self._level), file, port, levels, self._level
        )
        if report.counterexample is None:
            return Grade(name, file, "pass", "", report)
        return Grade(name, file, report.fault or "differs", report.counterexample.reason, report)
