"""The Prolog files in a folder, by name."""

import os
from functools import cache
from pathlib import Path

from pysearch.catalog import PROLOG_DIR
from pysearch.errors import Error
from pysearch.messages import problems as say


@cache
def our_files() -> dict[str, Path]:
    return prolog_files_in(PROLOG_DIR)


def prolog_files_in(folder: str | os.PathLike[str]) -> dict[str, Path]:
    """By lower-case stem. Of two with one name, the one nearer the top wins."""
    root = Path(os.path.abspath(os.path.expanduser(folder)))
    if not root.is_dir():
        raise Error(say.NO_SUCH_FOLDER(), file=os.fspath(folder))
    files = sorted(root.rglob("*.[pP][lL]"), key=lambda file: (len(file.parts), file), reverse=True)
    return {file.stem.lower(): file for file in files}
