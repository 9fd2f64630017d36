"""Writing output files, and never over a user's own work."""

import errno
import os
import re
from collections.abc import Iterable
from pathlib import Path

from pysearch.errors import Error
from pysearch.messages import files as say
from pysearch.messages import system

PAGES, SHEETS, PROBLEMS = (".html", ".htm"), (".csv", ".txt"), (".pl",)

COUNTEREXAMPLE_START = ":- encoding(utf8).\n% A counterexample"
"""How the only programs that pysearch writes begin. It is a stored format, and never translated."""

_IN_USE = 5, 32  # What Windows answers for a file that another program has open.
_FORBIDDEN = re.compile(r'[\x00-\x1f/\\:*?"<>|]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)
_REASONS = {
    errno.ENOENT: system.NOT_FOUND,
    errno.EACCES: system.NOT_ALLOWED,
    errno.EEXIST: system.EXISTS,
    errno.EISDIR: system.IS_A_FOLDER,
    errno.ENOTDIR: system.IS_NO_FOLDER,
    errno.ENOSPC: system.DISK_FULL,
    errno.EROFS: system.READ_ONLY,
    errno.ENAMETOOLONG: system.NAME_TOO_LONG,
}


def reason_for(error: OSError) -> str | None:
    """In the reader's language, if it is a usual one."""
    return _REASONS[error.errno]() if error.errno in _REASONS else error.strerror


def portable_name(name: str) -> str:
    """A file name that Windows takes too. It forbids some characters, and the names of devices.

    >>> portable_name("¿qué?.txt"), portable_name("aux.py")
    ('¿qué-.txt', 'aux_.py')
    """
    name = without_forbidden(name)
    device = _DEVICE.match(name)
    return f"{device[0]}_{name[device.end() :]}" if device else name


def without_forbidden(name: str) -> str:
    return _FORBIDDEN.sub("-", name)


def check_output(path: Path, suffixes: tuple[str, ...], inputs: Iterable[object] = ()) -> None:
    """Refuse a name that promises another format, an input, and any program that is not ours."""
    target = path.resolve()
    if target.is_file():
        is_input = any(os.path.isfile(str(file)) and target.samefile(str(file)) for file in inputs)
        is_program = target.suffix.lower() in (".pl", ".py", ".ipynb")
        is_ours = is_program and target.read_text("utf-8", "replace").startswith(
            COUNTEREXAMPLE_START
        )
        if is_input or (is_program and not is_ours):
            raise Error(say.WOULD_REPLACE(), file=str(path))
    if not {path.suffix.lower(), target.suffix.lower()} <= set(suffixes):
        raise Error(say.WRONG_SUFFIX(suffix=suffixes[0]), file=str(path))


def write_file(path: Path, text: str | bytes) -> None:
    """Replace a file whole, or not at all. A link is followed, and the file keeps its mode."""
    target = path.resolve()
    draft = target.with_name(f".pysearch.{os.getpid()}.{id(text)}")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise Error(say.READ_ONLY(), file=str(path))
        draft.touch()
        if target.exists():
            draft.chmod(target.stat().st_mode)
        if isinstance(text, bytes):
            draft.write_bytes(text)
        else:
            draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")
        draft.replace(target)
    except OSError as error:
        if getattr(error, "winerror", None) in _IN_USE and target.is_file():
            raise Error(say.IN_USE(), file=str(path)) from None
        raise Error(say.CANNOT_WRITE(reason=reason_for(error)), file=str(path)) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
