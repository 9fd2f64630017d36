"""Writing output files, and never over a user's own work."""

import os
from collections.abc import Iterable
from pathlib import Path

from pysearch.errors import Error
from pysearch.messages import files as say

PAGES, SHEETS, PROBLEMS = (".html", ".htm"), (".csv", ".txt"), (".pl",)

COUNTEREXAMPLE_START = ":- encoding(utf8).\n% A counterexample"
"""How the only programs that pysearch writes begin. It is a stored format, and never translated."""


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
            draft.write_text(text, encoding="utf-8", errors="replace")
        draft.replace(target)
    except OSError as error:
        raise Error(say.CANNOT_WRITE(reason=error.strerror), file=str(path)) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()
