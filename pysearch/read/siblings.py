"""The modules that a user's file imports from its own folder."""

import os
import stat
import sys
from collections.abc import Iterable
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from itertools import takewhile
from pathlib import Path
from tempfile import gettempdir
from types import ModuleType

PACKAGE = "<siblings>"
"""The package in which `from . import util` looks."""

_NEVER_SIBLINGS = {*sys.stdlib_module_names, "pysearch", "__main__"}
_FOLDERS_ABOVE = 3


class Siblings:
    """Inside `with`, imports find this file's siblings, and no other modules of the same names.

    Outside, `sys.path` and `sys.modules` have no trace of them, so the next file gets its own.
    """

    def __init__(self, module: ModuleType, file: Path) -> None:
        package = ModuleType(PACKAGE)
        package.__path__ = [str(file.parent)]
        self._modules = {module.__name__: module, PACKAGE: package}
        self._names = set(self._modules)  # of top-level modules that are known to be its own
        self._beside = _Finder([file.parent], self._names)
        # The root of a project, from which a file in a subfolder is meant to be run.
        above = takewhile(_is_private, file.parents[1 : 1 + _FOLDERS_ABOVE])
        self._above = _Finder([*above], self._names)
        self._added: list[str] = []  # to sys.path, by the file itself
        self._looked_for: set[str] = set()

    def __enter__(self) -> None:
        for name in sys.modules.keys() - self._looked_for:
            self._looked_for.add(name)
            if "." not in name:
                self._beside.find_spec(name)
        self._hidden = self._take_out(sys.modules if self._names & sys.modules.keys() else ())
        self._path, self._before = sys.path[:], set(sys.modules)
        sys.modules.update(self._modules)
        sys.path[:0] = self._added
        sys.meta_path[:] = [self._beside, *sys.meta_path, self._above]

    def __exit__(self, *exception: object) -> None:
        sys.meta_path[:] = [f for f in sys.meta_path if f not in (self._beside, self._above)]
        self._added = [folder for folder in sys.path if folder not in self._path]
        sys.path[:] = self._path
        if self._added:
            added = _Finder([Path(folder) for folder in self._added], self._names)
            for name in sys.modules.keys() - self._before:
                added.find_spec(name.partition(".")[0])
        self._modules = self._take_out(sys.modules.keys() - self._before)
        sys.modules.update(self._hidden)

    def _take_out(self, among: Iterable[str]) -> dict[str, ModuleType]:
        names = [name for name in [*among] if name.partition(".")[0] in self._names]
        return {name: sys.modules.pop(name) for name in names}


class _Finder:
    """Finds top-level modules in some folders, and adds their names to `found`."""

    def __init__(self, folders: list[Path], found: set[str]) -> None:
        loader = SourceFileLoader, SOURCE_SUFFIXES
        self._finders = [FileFinder(os.path.abspath(folder), loader) for folder in folders]
        self._found = found

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if path is None and name not in _NEVER_SIBLINGS:
            for finder in self._finders:
                spec = finder.find_spec(name)
                if spec and (spec.loader or any(Path(finder.path, name).rglob("*.py"))):
                    self._found.add(name)
                    return spec
        return None


def _is_private(folder: Path) -> bool:
    """Code is never taken from a folder where anyone may leave it, such as /tmp."""
    if sys.platform == "win32":  # There, a folder's mode says nothing of who may write in it.
        return folder.is_relative_to(Path.home()) and folder != Path(gettempdir()).resolve()
    return not folder.stat().st_mode & stat.S_IWOTH
