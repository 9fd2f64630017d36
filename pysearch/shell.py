"""Commands for a person to paste, perhaps on another system, as with a teacher's feedback."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable

_BARE = re.compile(r"-[\w-]*|[\w./][\w./:-]*")
# What sh, cmd.exe or PowerShell still obeys between double quotes.
_ACTIVE = re.compile(r'["$`%!“”„]|\\(\\|\n|\Z)')


def command_line(words: Iterable[str]) -> str:
    """Every shell takes double quotes. Where they are not enough, it is this system's that counts.

    >>> print(command_line(["--move", "link(From, To), dry(To)", "-n", "2"]))
    --move "link(From, To), dry(To)" -n 2
    """
    return " ".join(map(_quoted, words))


def this_python() -> str:
    """The command for the running Python, which `python` is not if its venv was never activated."""
    if os.path.dirname(shutil.which("python") or "") == os.path.dirname(sys.executable):
        return "python"
    # PowerShell runs a path only if it has no quotes, and a relative one seldom needs them.
    here, path = os.getcwd() + os.sep, sys.executable
    if path.startswith(here):
        path = os.path.join(os.curdir, path.removeprefix(here))
    return path if _BARE.fullmatch(path.replace(os.sep, "/")) else _quoted(path)


def _quoted(word: str) -> str:
    if _BARE.fullmatch(word):
        return word
    if not _ACTIVE.search(word):
        return f'"{word}"'
    return _for_windows(word) if sys.platform == "win32" else shlex.quote(word)


def _for_windows(word: str) -> str:
    """Neither of its shells runs any part of the word. Only PowerShell removes the backticks."""
    word = re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""')
    return '"' + re.sub("[$`“”„]", r"`\g<0>", word) + '"'
