"""Writing output files."""

import os
from pathlib import Path

from pysearch.errors import Error

OURS = ":- encoding(utf8).\n% A counterexample"
"""How the only programs that pysearch writes begin."""

_PROGRAMS = (".pl", ".py", ".ipynb")


def write_file(path: Path, text: str) -> None:
    """Replace a file whole, or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        spare_programs(path)
        draft.write_text(text, encoding="utf-8", errors="replace")
        draft.replace(path)
    except OSError as error:
        raise Error(f"cannot write this file: {error.strerror}", file=str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def spare_programs(path: Path) -> None:
    """Refuse an output file that is somebody's program."""
    is_program = path.suffix.lower() in _PROGRAMS and path.is_file()
    if is_program and not path.read_text("utf-8", "replace").startswith(OURS):
        raise Error("the output would replace this program: name another file", file=str(path))
