"""The files in a folder or a zip, listed without being read."""

import io
import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from unicodedata import normalize

from pysearch.errors import Error
from pysearch.messages import grading as say

COUNTEREXAMPLE = ".counterexample.pl"
_CLUTTER = "__MACOSX", "__pycache__", "venv", "node_modules"
_UTF8_NAME, _PASSWORD = 0x800, 0x1
_reading = Lock()  # A ZipFile counts its open members without one.


class Refused(Error):
    """A submission that is not unpacked."""


class Member(NamedTuple):
    """`read(n)` gives up to n bytes. `path` has `/` between its parts, and may be anything."""

    path: str
    read: Callable[[int], bytes]


def readable(name: str) -> str:
    """A file name with composed accents, whatever the locale."""
    return normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def is_clutter(path: str) -> bool:
    return path.endswith(COUNTEREXAMPLE) or any(
        part in _CLUTTER or (part.startswith(".") and part not in (".", ".."))
        for part in path.split("/")
    )


def in_folder(entry: Path, path: str) -> Iterator[Member]:
    """Links inside a student's folder are left out: they could lead to anyone's files."""
    if entry.is_file():
        yield Member(path, partial(_read_file, entry))
    for folder, subfolders, files in os.walk(entry):
        subfolders[:] = sorted(name for name in subfolders if not is_clutter(name))
        for file in (Path(folder, name) for name in sorted(files)):
            with suppress(OSError):
                if file.is_file() and not file.is_symlink():
                    inside = readable(file.relative_to(entry).as_posix())
                    yield Member(f"{path}/{inside}", partial(_read_file, file))


def in_zip(archive: zipfile.ZipFile) -> Iterator[Member]:
    for info in archive.infolist():
        path = _name(info).replace("\\", "/")
        if not path.endswith("/"):
            yield Member(path.removeprefix("./"), partial(_read_member, archive, info))


def in_inner_zip(content: bytes) -> Iterator[Member]:
    return in_zip(zipfile.ZipFile(io.BytesIO(content)))


def _name(info: zipfile.ZipInfo) -> str:
    """A zip may not say how its names are encoded: macOS writes UTF-8, and Windows cp850."""
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeEncodeError):
            raw = name.encode("cp437")
            name = raw.decode("cp850")
            with suppress(UnicodeDecodeError):
                name = raw.decode()
    return normalize("NFC", name)


def _read_file(file: Path, most: int) -> bytes:
    with file.open("rb") as stream:
        return stream.read(min(most, file.stat().st_size))


def _read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, most: int) -> bytes:
    """Python inflates the other methods whole, however little is asked for."""
    is_usual = info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if info.flag_bits & _PASSWORD or not is_usual:
        raise Refused(say.UNUSUAL_ZIP(file=_name(info)))
    with _reading, archive.open(info) as stream:
        return stream.read(most)
