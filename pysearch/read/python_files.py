"""Users' Python files: running them, and placing their errors."""

import os
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from pysearch.catalog.entries import PACKAGE_DIR
from pysearch.errors import Error, LimitReached
from pysearch.limits import within
from pysearch.luck import Luck
from pysearch.messages import problems as say
from pysearch.messages import verdicts
from pysearch.options import Options
from pysearch.read.siblings import PACKAGE, Siblings
from pysearch.swi.sources import decode_source


def existing(path: str | os.PathLike[str]) -> Path:
    file = Path(os.path.abspath(os.path.expanduser(path)))
    if not file.is_file():
        raise Error(say.NO_SUCH_FILE(), file=os.fspath(path))
    return file


def load(
    file: Path, options: Options, run: Callable[[str, ModuleType], None]
) -> tuple[ModuleType, Siblings]:
    """Have `run` fill a new module from the file's text. Its functions need its siblings too."""
    module = ModuleType(f"<{file.stem.replace('.', ' ')}>")
    module.__file__, module.__package__ = str(file), PACKAGE
    source, siblings = decode_source(file), Siblings(module, file)
    try:
        with siblings, Luck(options.seed):
            within(options.limits(), lambda: run(source, module))
    except LimitReached as limit:
        limit.file = str(file)
        raise
    except (Exception, SystemExit) as error:
        raise located(error, file) from error
    return module, siblings


def located(error: BaseException, file: Path | None = None) -> Error:
    """An exception from a user's code, as an error at the last line of theirs that it passed."""
    from traceback import extract_tb

    if isinstance(error, Error) and error.file:
        return error
    if isinstance(error, SyntaxError):
        place = error.filename or (str(file) if file else None)
        return Error(f"SyntaxError: {error.msg}", file=place, line=error.lineno)
    # Code that is in no file, such as a dataclass's `__init__`, has no line to show.
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename != "<string>"]
    theirs = [frame for frame in frames if is_users(frame.filename)]
    message = error.message if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    if theirs:
        return Error(message, file=theirs[-1].filename, line=theirs[-1].lineno)
    return Error(message, file=str(file) if file else None)


def with_its_line(error: Error, message: str) -> str:
    """A message about the error, followed by the line and the name of the file, if known."""
    if error.file and error.line:
        return verdicts.AT_LINE(error=message, line=error.line, file=Path(error.file).name)
    return message


def is_users(file: str) -> bool:
    """Neither ours, nor Python's, nor an installed library's."""
    from sysconfig import get_path

    others = str(PACKAGE_DIR), get_path("stdlib"), get_path("purelib"), get_path("scripts")
    return not file.startswith(("<frozen", *(folder + os.sep for folder in others)))
