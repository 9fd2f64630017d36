"""Find what each student handed in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.read.searches import searches_named_in, strategy_of
from pysearch.swi.sources import read_source

COUNTEREXAMPLE = ".counterexample.pl"
_WRAPPED = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".ipynb", ".py.txt", ".pl.txt")
_CLUTTER = ("__MACOSX", "__pycache__", "venv")
_PORT, _MODULE = r"^(def\s+solve\b|solve\s*=|'?{procedure}'?\([^=\n]*(:-|$))", r"^:-\s*module\("


@dataclass(frozen=True)
class Submission:
    """`file` is None for a folder with nothing to check, or for an archive or a notebook."""

    name: str
    file: Path | None


def find_submissions(
    folder: Path, procedure: str, outputs: set[Path]
) -> tuple[list[Submission], list[str]]:
    """The submissions in order of name, and the names of the files that are none."""
    submissions, ignored = [], []
    for entry in _entries(folder):
        if entry.resolve() in outputs:
            continue
        if entry.is_dir():
            submissions += _of_student(entry, procedure)
        elif _is_program(entry):
            submissions.append(Submission(readable(entry.name), entry))
        elif entry.name.lower().endswith(_WRAPPED):
            submissions.append(Submission(readable(entry.name), None))
        else:
            ignored.append(readable(entry.name))
    if not any(submission.file for submission in submissions):
        raise Error(say.NO_SUBMISSIONS(), file=str(folder))
    return submissions, ignored


def readable(name: str) -> str:
    """A file name with composed accents, whatever the locale."""
    return normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def _of_student(folder: Path, procedure: str) -> list[Submission]:
    """Helper modules and problem files are left out. Of several ports, each gets its own row."""
    name = readable(folder.name)
    try:
        files = list(_programs(folder))
    except Error:
        files = []
    ports = [file for file in files if _says(file, _PORT.format(procedure=procedure))]
    ports = ports or _with_searches(files, procedure)
    files = ports or [file for file in files if _says(file, _MODULE)] or files
    if len(files) <= 1:
        return [Submission(name, files[0] if files else None)]
    return [
        Submission(f"{name}/{readable(file.relative_to(folder).as_posix())}", file)
        for file in files
    ]


def _with_searches(files: list[Path], procedure: str) -> list[Path]:
    """The Python files with a function named for the strategy or, failing that, with any search."""
    found = {file: searches_named_in(file) for file in files if file.suffix.lower() == ".py"}
    strategy = strategy_of(procedure)
    meant = [file for file, names in found.items() if strategy in map(strategy_of, names)]
    return (meant if strategy else []) or [file for file, names in found.items() if names]


def _programs(folder: Path) -> Iterator[Path]:
    for entry in _entries(folder):
        if entry.is_dir() and not entry.is_symlink():
            yield from _programs(entry)
        elif _is_program(entry):
            yield entry


def _entries(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir(), key=lambda entry: normalize("NFD", entry.name.lower()))
    except OSError as error:
        raise Error(say.CANNOT_READ_FOLDER(reason=error.strerror), file=str(folder)) from None
    return [
        entry
        for entry in entries
        if not (entry.name.startswith(".") or entry.name in _CLUTTER)
        if not entry.name.endswith(COUNTEREXAMPLE)
    ]


def _is_program(file: Path) -> bool:
    return file.suffix.lower() in (".py", ".pl") and file.is_file()


def _says(file: Path, pattern: str) -> bool:
    try:
        return bool(re.search(pattern, read_source(file), re.MULTILINE))
    except Error:
        return False
