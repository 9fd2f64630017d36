"""The source that a run really used, split into the part that it needs and the rest."""

import linecache
import re
from pathlib import Path
from typing import NamedTuple

from pysearch.errors import Error
from pysearch.messages import views as say
from pysearch.runs import Run
from pysearch.show.side_by_side.pairing import used
from pysearch.show.side_by_side.source import Definition, prolog_definitions, python_definitions
from pysearch.swi.sources import read_source

MAX_LINES = 1_000
MAX_CHARACTERS = 60_000


class Side(NamedTuple):
    """`files` names what was read, and says so if a file was cut or could not be read."""

    files: list[str]
    shown: list[Definition]
    rest: list[Definition]


def read_side(run: Run) -> Side:
    """Read the files of a run."""
    parse = prolog_definitions if run.engine == "prolog" else python_definitions
    files, definitions = [], []
    for file in run.files:
        whole = _text(file)
        source = "\n".join(whole[:MAX_CHARACTERS].split("\n")[:MAX_LINES])
        name = say.NOTEBOOK_CELL() if whole and not file.exists() else file.name
        definitions += parse(source, name) if whole else []
        cut = say.FILE_CUT(file=name) if source != whole else name
        files.append(cut if whole else say.FILE_NOT_READ(file=name))
    shown = used(definitions, _entries(run, definitions))
    shown = [found for found in shown if found.file == shown[0].file]  # Libraries are folded away.
    return Side(files, shown, [found for found in definitions if found not in shown])


def _text(file: Path) -> str:
    """A notebook cell is no file, but Python's line cache has it."""
    try:
        return read_source(file)
    except Error:
        return "".join(linecache.getlines(str(file)))


def _entries(run: Run, definitions: list[Definition]) -> list[str]:
    """The names with which the run began."""
    procedure = run.procedure
    if run.engine == "prolog":
        return re.findall(r"(\w+)\(", procedure.prolog_goal or f"{procedure.prolog_entry}(")
    line = procedure.python_line
    by_line = [found.name for found in definitions if line in [each.number for each in found.lines]]
    return by_line if line else [procedure.python_entry or ""]
