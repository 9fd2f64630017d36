"""Which Python code is stepped into, and its text."""

import linecache
import warnings
from collections.abc import Hashable, Iterator
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType

from pysearch.catalog.entries import PACKAGE_DIR
from pysearch.errors import Error
from pysearch.read.python_files import is_users
from pysearch.swi.sources import read_source

_PROCEDURES = str(PACKAGE_DIR / "procedures")


class PythonSources:
    """Our procedures and the user's code, but no library. Each file is read when it first runs.

    A file that was edited after Python loaded it is not the code that runs, so its text is "".
    """

    def __init__(self, entry: Path | None) -> None:
        self.texts: dict[str, str] = {}
        self._entry = str(entry)
        self._functions: dict[str, set[Hashable]] = {}  # of each file that may have been edited
        self._known: dict[tuple[str, CodeType], bool] = {}
        if entry:
            self._read(self._entry)

    def has(self, code: CodeType) -> bool:
        key = code.co_filename, code
        if key not in self._known:
            self._known[key] = _is_shown(code) and self._has_the_text_of(code)
        return self._known[key]

    def _has_the_text_of(self, code: CodeType) -> bool:
        file = code.co_filename
        if file not in self.texts and (file.startswith(_PROCEDURES) or is_users(file)):
            self._read(file)
        if file in self._functions and _outline(code) not in self._functions[file]:
            self.texts[file] = ""
        return bool(self.texts.get(file))

    def _read(self, file: str) -> None:
        if text := source_text(Path(file)):
            self.texts[file] = text
            if not file.startswith(_PROCEDURES) and Path(file).exists():
                self._functions[file] = _functions_in(text)


def source_text(file: Path) -> str:
    """A notebook cell is no file, but Python's line cache has it."""
    try:
        return read_source(file)
    except Error:
        return "".join(linecache.getlines(str(file)))


def _is_shown(code: CodeType) -> bool:
    """A function, and not a module or a class. Any set or heap may call a special method."""
    return bool(code.co_flags & CO_OPTIMIZED) and not code.co_name.startswith("__")


def _functions_in(text: str) -> set[Hashable]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return {*map(_outline, _within(compile(text, "", "exec", dont_inherit=True)))}
    except (SyntaxError, ValueError):
        return set()


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _within(constant)


def _outline(code: CodeType) -> Hashable:
    """Enough to tell an edit. The bytecode itself also depends on how a module is compiled."""
    lines = frozenset(line for _, _, line in code.co_lines())
    numbers = tuple(each for each in code.co_consts if isinstance(each, int | float))
    return code.co_name, lines, code.co_names, code.co_varnames, numbers
