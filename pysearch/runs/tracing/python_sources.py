"""Which Python code is stepped into, and its text."""

import linecache
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType

from pysearch.catalog.entries import PACKAGE_DIR
from pysearch.errors import Error
from pysearch.read.python_files import is_users
from pysearch.swi.sources import read_source

_PROCEDURES = str(PACKAGE_DIR / "procedures")


class PythonSources:
    """Our procedures and the user's code, but no library. Each file is read when it first runs."""

    def __init__(self, entry: Path | None) -> None:
        self.texts: dict[str, str] = {}
        self._entry = str(entry)
        self._has: dict[str, bool] = {}
        if entry:
            self._read(self._entry)

    def has(self, code: CodeType) -> bool:
        """Special methods are left out: any set or heap may call them."""
        file = code.co_filename
        if file not in self._has:
            self._read(file)
        is_function = code.co_flags & CO_OPTIMIZED  # and not the body of a module or a class
        return self._has[file] and bool(is_function) and not code.co_name.startswith("__")

    def _read(self, file: str) -> None:
        is_wanted = file == self._entry or file.startswith(_PROCEDURES) or is_users(file)
        if is_wanted and (text := source_text(Path(file))):
            self.texts[file] = text
        self._has[file] = file in self.texts


def source_text(file: Path) -> str:
    """A notebook cell is no file, but Python's line cache has it."""
    try:
        return read_source(file)
    except Error:
        return "".join(linecache.getlines(str(file)))
