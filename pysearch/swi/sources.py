"""Prolog source text, from files as people save them."""

import os
import sys
from pathlib import Path
from unicodedata import normalize

from pysearch.errors import LimitReached, PrologError
from pysearch.files import reason_for
from pysearch.messages import bridge as say

MAX_SOURCE_BYTES = 32 * 2**20
_PACKAGE = Path(__file__).parents[1]


def read_source(path: str | os.PathLike[str]) -> str:
    """The text of a Prolog file, tidied. The package's own files are known to be in UTF-8."""
    file = Path(path)
    if file.is_relative_to(_PACKAGE) and file.is_file():
        return tidy(file.read_text(encoding="utf-8"))
    return tidy(decode_source(path))


def decode_source(path: str | os.PathLike[str]) -> str:
    """The text of a file in UTF-8, UTF-16 or Latin-1."""
    from charset_normalizer import from_bytes

    name = os.fspath(path)
    try:
        with open(name, "rb") as file:
            data = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise PrologError(say.UNREADABLE_FILE(reason=reason_for(error)), file=name) from None
    check_size(len(data), name)
    text = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252", "latin_1"],
        threshold=1.0,
        language_threshold=1.0,
        preemptive_behaviour=False,
    ).best()
    if text is None:
        raise PrologError(say.NOT_TEXT(), file=name)
    return str(text)


def tidy(source: str) -> str:
    """The text with composed accents and one kind of line ending."""
    return normalize("NFC", source.removeprefix("\ufeff")).replace("\r\n", "\n").replace("\r", "\n")


def system_path(name: str) -> str:
    """Prolog's name for a file, as the system spells it. See `Prolog.name_of`."""
    if sys.platform != "win32" or not os.path.isabs(name):
        return name
    on_disk = os.path.realpath(name)  # It has the capitals, but may have followed a link.
    is_same = os.path.normcase(on_disk) == os.path.normcase(name)
    return on_disk if is_same else os.path.normpath(name)


def check_size(size: int, name: str) -> None:
    """Refuse a source that is past the limit."""
    if size > MAX_SOURCE_BYTES:
        error = LimitReached(say.SOURCE_TOO_LARGE(megabytes=MAX_SOURCE_BYTES >> 20), "size")
        error.file = name
        raise error
