"""Commands for a person to paste, perhaps on another system, as with a teacher's feedback."""

import re
import shlex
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
