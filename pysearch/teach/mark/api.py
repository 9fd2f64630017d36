"""`mark`: one order of expansion, or a class's."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from pysearch.catalog.conventions import Choices, choices_in, choices_of, following
from pysearch.errors import Error
from pysearch.files import SHEETS, check_output, write_file
from pysearch.messages import marking as say
from pysearch.messages import progress
from pysearch.options import Folder, Options
from pysearch.problem import State
from pysearch.progress import Work
from pysearch.read import Model, ProblemLike, ProcedureLike, read_problem, read_procedure
from pysearch.sheet import DELIMITERS, sheet
from pysearch.solution import text
from pysearch.teach.exercises.files import searches_set
from pysearch.teach.mark.answers import EXERCISE_HEADINGS, Answers, read_answers
from pysearch.teach.mark.key import Key, key_to
from pysearch.teach.mark.marks import Mark, MarkedStudent, Marks, marked

_AT_ONCE = 4


def mark(
    problem: ProblemLike,
    procedure: ProcedureLike,
    order: str | Sequence[State] | None = None,
    *,
    csv: Folder = None,
    **options: Any,
) -> Mark | Marks:
    """Mark an order of expansion. The options are `solve`'s; an exercise has its own convention.

    >>> mark("romania", "greedy", "Arad -> Sibiu -> Fagaras")
    Right.

    `mark(folder, "answers.csv")` marks a class, and writes its marks to `csv` if that is given.
    """
    chosen = Options.of(**options)
    if isinstance(problem, str | os.PathLike) and _is_class(problem, procedure, order):
        if order is not None or not isinstance(procedure, str | os.PathLike):
            raise Error(say.NO_ORDER_FOR_A_CLASS())
        answers = read_answers(Path(procedure).expanduser())
        return _mark_class(Path(problem).expanduser(), answers, csv, chosen)
    if order is None or csv:
        raise Error(say.ONLY_FOR_A_CLASS() if csv else say.NEEDS_AN_ORDER())
    with read_problem(problem, chosen) as model:
        key = _key(model, procedure, chosen)
    return marked(key, order if isinstance(order, str) else ", ".join(map(text, order)))


def _is_class(problem: str | os.PathLike[str], procedure: object, order: object) -> bool:
    is_sheet = Path(str(procedure)).suffix.lower() in SHEETS
    return is_sheet or (order is None and Path(problem).expanduser().is_dir())


def _key(model: Model, given: ProcedureLike, options: Options) -> Key:
    """The options come before the convention that the problem's file was set with."""
    procedure = read_procedure(given, options)
    if "random" in procedure.options and options.seed is None:
        raise Error(say.NEEDS_A_SEED(procedure=procedure.id))
    as_set = searches_set(model.prolog_file).get(procedure.id, {}) if model.prolog_file else {}
    choices: Choices = {**choices_of(as_set), **choices_in(options)}
    return key_to(model, following(procedure, choices), options)


def _mark_class(folder: Path, answers: Answers, csv: Folder, options: Options) -> Marks:
    files = {int(file.stem): file for file in sorted(folder.glob("*.pl")) if file.stem.isdecimal()}
    ids = list(dict.fromkeys(id for file in files.values() for id in searches_set(file)))
    if not ids:
        raise Error(say.NO_EXERCISES(), file=str(folder))
    columns = {name: answers.column(name, id) for id in ids for name in [id.partition("/")[2]]}
    wanted = {line: _file_of(line, answers, files, folder) for line in answers.rows}
    headings = _headings(answers, list(columns))
    output = _output(Path(csv).expanduser(), answers, headings) if csv else None
    keys = _keys(list(dict.fromkeys(wanted.values())), list(columns), options)
    students = []
    for line, cells in answers.rows.items():
        marks = {name: marked(keys[wanted[line]][name], cells[at]) for name, at in columns.items()}
        own = (cell for at, cell in enumerate(cells) if cell and at not in columns.values())
        students.append(MarkedStudent(", ".join(own), cells, marks))
    if output:
        write_file(output, sheet([headings, *map(_row, students)], _delimiter(answers)))
    return Marks(tuple(students))


def _keys(files: list[Path], names: list[str], options: Options) -> dict[Path, dict[str, Key]]:
    """Most of the time goes to starting a Prolog for each file, so several start at once."""

    def keys_to(file: Path) -> dict[str, Key]:
        with read_problem(file, options) as model:
            return {name: _key(model, f"modern/{name}", options) for name in names}

    keys, at_once = {}, _AT_ONCE if options.seed is None else 1  # Threads share `random`.
    with Work(progress.MARKING(), len(files)) as work, ThreadPoolExecutor(at_once) as pool:
        for file, found in zip(files, pool.map(keys_to, files), strict=True):
            keys[file] = found
            work.advance()
    return keys


def _file_of(line: int, answers: Answers, files: dict[int, Path], folder: Path) -> Path:
    """A spreadsheet may have turned 01 into 1 or 1,0."""
    cell = answers.rows[line][answers.column(*EXERCISE_HEADINGS)]
    number = re.fullmatch(r"'?(\d{1,9})(?:[.,]0+|\.pl)?", cell, re.I)
    if number is None or int(number[1]) not in files:
        words = say.NO_SUCH_EXERCISE(folder=folder, exercise=cell)
        raise Error(words, file=str(answers.file), line=line)
    return files[int(number[1])]


def _output(csv: Path, answers: Answers, headings: list[str]) -> Path:
    """It may replace an earlier sheet of the same marks, and nothing else."""
    check_output(csv, SHEETS)
    first_row = sheet([headings], _delimiter(answers))
    if csv.is_file() and not csv.read_text("utf-8", "replace").startswith(first_row):
        raise Error(say.NOT_OUR_SHEET(), file=str(csv))
    return csv


def _delimiter(answers: Answers) -> str:
    return answers.delimiter if answers.delimiter in DELIMITERS else DELIMITERS[0]


def _headings(answers: Answers, names: list[str]) -> list[str]:
    """Those that we add are the same in every language."""
    each = [f"{name}: {column}" for name in names for column in ("mark", "why")]
    return [*answers.headings, "total", *each]


def _row(student: MarkedStudent) -> list[object]:
    pairs = ((1, "") if each else (0, each.verdict) for each in student.marks.values())
    return [*student.cells, student.right, *(cell for pair in pairs for cell in pair)]
