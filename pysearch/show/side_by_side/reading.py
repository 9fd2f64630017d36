"""The source that a run really used, split into the part that it needs and the rest."""

import re
from pathlib import Path
from typing import NamedTuple

from pysearch.catalog import PROCEDURES
from pysearch.messages import views as say
from pysearch.runs import Run
from pysearch.runs.tracing.moments import Place
from pysearch.runs.tracing.python_sources import source_text
from pysearch.show.side_by_side.pairing import used
from pysearch.show.side_by_side.source import (
    Definition,
    SourceLine,
    prolog_definitions,
    python_definitions,
)

MAX_LINES = 2_000
MAX_CHARACTERS = 100_000


class CodeSide(NamedTuple):
    """`files` names what was read, and says so if a file was cut or could not be read."""

    files: list[str]
    shown: list[Definition]
    rest: list[Definition]
    ran: list[Definition]  # those in which a tracer stopped
    lines: dict[Place, SourceLine]


def read_side(run: Run) -> CodeSide:
    """A traced run kept the text of its files, and knows which of them it entered."""
    parse = prolog_definitions if run.engine == "prolog" else python_definitions
    files, definitions = [], []
    lines: dict[Place, SourceLine] = {}
    for file, whole in _texts(run).items():
        source = "\n".join(whole[:MAX_CHARACTERS].split("\n")[:MAX_LINES])
        name = say.NOTEBOOK_CELL() if whole and _is_cell(file) else Path(file).name
        found = parse(source, name) if whole else []
        definitions += found
        lines |= {Place(file, line.number): line for each in found for line in each.lines}
        cut = say.FILE_CUT(file=name) if source != whole else name
        missing = say.FILE_EDITED if run.lines and file in run.lines.sources else say.FILE_NOT_READ
        files.append(cut if whole else missing(file=name))
    stops = {lines.get(m.place) for m in run.lines.moments if m.place} if run.lines else set()
    ran = [found for found in definitions if not stops.isdisjoint(found.lines)]
    needed = used(definitions, _entries(run, definitions))
    needed = [found for found in needed if found.file == needed[0].file]
    # Our libraries are folded away, but whatever ran of a user's is shown.
    if run.procedure.id not in PROCEDURES:
        needed += ran
    shown = [found for found in definitions if found in needed]
    rest = [found for found in definitions if found not in needed]
    return CodeSide([*dict.fromkeys(files)], shown, rest, ran, lines)


def _texts(run: Run) -> dict[str, str]:
    kept = dict(run.lines.sources) if run.lines else {}
    known = {Path(file) for file in kept}
    return kept | {str(file): source_text(file) for file in run.files if file not in known}


def _is_cell(file: str) -> bool:
    """IPython names a cell with a number, or in angle brackets."""
    return file.startswith("<") or (Path(file).stem.isdigit() and not Path(file).exists())


def _entries(run: Run, definitions: list[Definition]) -> list[str]:
    """The names with which the run began."""
    procedure = run.procedure
    if run.engine == "prolog":
        return re.findall(r"(\w+)\(", procedure.prolog_goal or f"{procedure.prolog_entry}(")
    line = procedure.python_line
    by_line = [found.name for found in definitions if line in [each.number for each in found.lines]]
    return by_line if line else [procedure.python_entry or ""]
