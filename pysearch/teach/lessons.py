"""The lessons, for someone who has the package and not the clone."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from pysearch.catalog import PROLOG_DIR
from pysearch.errors import Error
from pysearch.files import reason_for, write_file
from pysearch.messages import installing as say
from pysearch.messages.language import catalogue, language
from pysearch.teach.lesson_text import Cell, translated_source

LESSONS_DIR = PROLOG_DIR.with_name("notebooks")


class Copies(NamedTuple):
    """`kept` were there already and differ from ours, as a student's work does."""

    new: list[Path]
    kept: list[Path]


def copy_lessons(folder: Path) -> Copies:
    """Put there the lessons that it lacks, in the reader's language. They need no other file."""
    copies = Copies([], [])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for lesson in sorted(LESSONS_DIR.glob("*.ipynb")):
            copy, content = folder / lesson.name, translated(lesson)
            if not os.path.lexists(copy):
                write_file(copy, content)
                copies.new.append(copy)
            elif not (copy.is_file() and copy.read_bytes() == content):
                copies.kept.append(copy)
    except OSError as error:
        raise Error(say.CANNOT_COPY(reason=reason_for(error)), file=str(folder)) from None
    return copies


def translated(lesson: Path) -> bytes:
    """The saved outputs are in English, so no other language gets them."""
    notebook, code = json.loads(lesson.read_bytes()), language()
    cells = notebook["cells"]
    for cell in cells:
        source = translated_source(cell, catalogue(code, "lessons").gettext)
        cell["source"] = source.splitlines(keepends=True)
        if code != "en" and "outputs" in cell:
            cell.update(outputs=[], execution_count=None)
    first_code = [cell["cell_type"] for cell in cells].index("code")
    cells.insert(first_code, _cell_that_chooses(code))
    return f"{json.dumps(notebook, ensure_ascii=False, indent=1)}\n".encode()


def _cell_that_chooses(code: str) -> Cell:
    return {
        "cell_type": "code",
        "execution_count": None,
        "id": "language",
        "metadata": {},
        "outputs": [],
        "source": ["import pysearch\n", "\n", f'pysearch.set_language("{code}")'],
    }
