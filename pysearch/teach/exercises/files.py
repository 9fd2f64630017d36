"""An exercise's Prolog file, which also says what was set, and the folder that holds them."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from pysearch.catalog.conventions import Choices, taken_by
from pysearch.errors import Error
from pysearch.files import reason_for, write_file
from pysearch.messages import exercises as say
from pysearch.options import as_flags, from_flags
from pysearch.swi.sources import read_source
from pysearch.teach.exercises.graph import GOAL, START, ExerciseGraph
from pysearch.teach.exercises.tasks import Task

# A stored format: each search that was set is a comment, which holds the command that solves it.
_COMMAND = re.compile(r"^% +pysearch solve \S+ (modern/\w+)((?: --[\w-]+ \S+)+) *$", re.M)


def source(name: str, graph: ExerciseGraph, tasks: Sequence[Task]) -> str:
    lines = [":- encoding(utf8).", f"% {say.FILE_COMMENT()}"]
    for task in tasks:
        flags = as_flags(taken_by(task.procedure, task.convention._asdict()))
        lines.append("%   " + " ".join(["pysearch", "solve", name, task.procedure.id, *flags]))
    lines += ["", f"start({START}).", f"goal({GOAL}).", ""]
    lines += [f"arc({a}, {b}, {cost})." for a, b, cost in graph.arcs]
    lines += ["", *(f"h({state}, {h})." for state, h in graph.estimates.items())]
    return "\n".join(lines) + "\n"


def searches_set(file: Path) -> dict[str, Choices]:
    """The id of each procedure that the file was set for, with its convention."""
    found: dict[str, Choices] = {}
    for id, flags in _COMMAND.findall(read_source(file)):
        found[id] = {name: _value(word) for name, word in from_flags(flags.split()).items()}
    return found


def write_folder(folder: Path, texts: Mapping[str, str]) -> None:
    """No file is changed: it may be the teacher's own, or an exercise that has been handed out."""
    new = {folder / name: text for name, text in texts.items()}
    for file, text in list(new.items()):
        if file.exists() or file.is_symlink():
            if not file.is_file() or file.read_text("utf-8", "replace") != text:
                raise Error(say.WOULD_REPLACE(), file=str(file))
            del new[file]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Error(say.CANNOT_MAKE_FOLDER(reason=reason_for(error)), file=str(folder)) from None
    for file, text in new.items():
        write_file(file, text)


def _value(word: str) -> object:
    try:
        return Fraction(word) if "/" in word else float(word)
    except (ValueError, ZeroDivisionError):
        return word
