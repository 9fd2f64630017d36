"""The lessons, for someone who has the package and not the clone."""

import os
from pathlib import Path
from typing import NamedTuple

from pysearch.catalog import PROLOG_DIR
from pysearch.errors import Error
from pysearch.files import write_file
from pysearch.messages import installing as say

LESSONS_DIR = PROLOG_DIR.with_name("notebooks")


class Copies(NamedTuple):
    """`kept` were there already and differ from ours, as a student's work does."""

    new: list[Path]
    kept: list[Path]


def copy_lessons(folder: Path) -> Copies:
    """Put there the lessons that it lacks. They need no other file."""
    copies = Copies([], [])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for lesson in sorted(LESSONS_DIR.glob("*.ipynb")):
            copy, content = folder / lesson.name, lesson.read_bytes()
            if not os.path.lexists(copy):
                write_file(copy, content)
                copies.new.append(copy)
            elif not (copy.is_file() and copy.read_bytes() == content):
                copies.kept.append(copy)
    except OSError as error:
        raise Error(say.CANNOT_COPY(reason=error.strerror), file=str(folder)) from None
    return copies
