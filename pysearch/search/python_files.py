"""Users' Python files: problems and ports."""

import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from pysearch.errors import Error, LimitReached
from pysearch.search.limits import Budget, Limits
from pysearch.swi.sources import decode_source


def defined_in(file: Path, name: str, limits: Limits) -> Any:
    """Run a file as a module that may import its siblings, and return one of its names."""
    module = ModuleType(f"<{file}>")
    module.__file__ = str(file)
    source = decode_source(file)
    sys.modules[module.__name__] = module  # dataclasses look for it there
    sys.path.append(str(file.parent))
    before = set(sys.modules)
    try:
        Budget(limits).spend(lambda: exec(compile(source, file, "exec"), vars(module)))
    except LimitReached as limit:
        limit.file = str(file)
        raise
    except (Exception, SystemExit) as error:
        raise located(error, file) from error
    finally:
        sys.path.remove(str(file.parent))
        _forget_siblings(file, set(sys.modules) - before)
    if not hasattr(module, name):
        raise Error(f"it must define `{name}`", file=str(file))
    return getattr(module, name)


def located(error: BaseException, file: Path | None = None) -> Error:
    """An exception from a user's code, as an error at the last line of theirs that it passed."""
    if isinstance(error, SyntaxError):
        place = error.filename or (str(file) if file else None)
        return Error(f"SyntaxError: {error.msg}", file=place, line=error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if f"<{frame.filename}>" in sys.modules]
    message = error.message if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    if theirs:
        return Error(message, file=theirs[-1].filename, line=theirs[-1].lineno)
    return Error(message, file=str(file) if file else None)


def _forget_siblings(file: Path, imported: set[str]) -> None:
    """The next file may have a sibling of the same name."""
    for name in imported:
        if Path(getattr(sys.modules[name], "__file__", None) or "/").parent == file.parent:
            del sys.modules[name]
