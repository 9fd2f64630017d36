"""Writing output files."""

import os
from pathlib import Path

from pysearch.errors import Error


def write_file(path: Path, text: str) -> None:
    """Replace a file whole, or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8", errors="replace")
        draft.replace(path)
    except OSError as error:
        raise Error(f"cannot write this file: {error.strerror}", file=str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
