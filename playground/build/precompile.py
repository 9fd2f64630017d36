"""Run by the build, inside Pyodide: lay out Python's library as the worker will have it.

Compiling takes most of an import's time, so whatever the package imports is compiled now.
"""

import shutil
import sys
import sysconfig
from importlib import import_module
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

LIBRARY = Path(sysconfig.get_path("stdlib"))
PACKAGES = Path(sysconfig.get_path("purelib"))
ARCHIVE = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
IMPORTED_LATE = ["csv", "difflib", "kanren", "encodings.cp1252", "encodings.utf_16"]
# They need a network or processes, or only serve `help`.
LEFT_OUT = ["multiprocessing", "pydoc_data", "wsgiref", "xmlrpc"]
UNCHECKED, WITHOUT_DOCSTRINGS = PycInvalidationMode.UNCHECKED_HASH, 2

for name in IMPORTED_LATE:
    import_module(name)
with ZipFile(ARCHIVE) as archive:
    archive.extractall(LIBRARY)
for name in LEFT_OUT:
    shutil.rmtree(LIBRARY / name, ignore_errors=True)

imported = {
    Path(file.replace(str(ARCHIVE), str(LIBRARY)))
    for module in [*sys.modules.values()]
    if isinstance(file := getattr(module, "__file__", None), str)
}
for source in sorted(LIBRARY.rglob("*.py")):
    if source.is_relative_to(PACKAGES / "pysearch"):  # The views show these sources.
        compile(str(source), doraise=True, invalidation_mode=UNCHECKED)
    elif source in imported:
        optimize = 0 if source.is_relative_to(PACKAGES) else WITHOUT_DOCSTRINGS
        compile(str(source), f"{source}c", optimize=optimize, invalidation_mode=UNCHECKED)
        source.unlink()
    elif source.is_relative_to(PACKAGES / "wheels" / "pygments"):  # Its other languages take 1 MB.
        source.unlink()

str(LIBRARY)  # The build takes the value of the last line.
