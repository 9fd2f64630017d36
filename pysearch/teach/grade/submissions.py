"""Which of a student's files may hold the search."""

import re
from collections.abc import Collection, Mapping
from posixpath import basename
from unicodedata import normalize

from pysearch.read.searches import searches_named_in, strategy_of
from pysearch.teach.grade.parsing import quietly
from pysearch.teach.grade.unpacking import PROGRAMS

_PORT = r"^(def\s+solve\b|solve\s*=|'?{name}'?\([^=\n]*(:-|$))"
_MODULE = r"^:-\s*module\("
_MOST_READ = 500_000


def candidates(files: Mapping[str, bytes], reference: str, provided: Collection[str]) -> list[str]:
    """The programs that look most like the search, without running any. Running them decides."""
    programs = sorted(file for file in files if file.lower().endswith(PROGRAMS))
    programs = [file for file in programs if basename(file) not in provided] or programs
    if len(programs) <= 1:
        return programs
    likeness = {file: _likeness(file, files[file], basename(reference)) for file in programs}
    most = max(likeness.values())
    return [file for file in programs if likeness[file] == most]


def _likeness(file: str, content: bytes, reference: str) -> int:
    """2 if it has `solve` or a search named for the strategy, 1 if it has any search, or 0."""
    text = normalize("NFC", content[:_MOST_READ].decode("utf-8-sig", "replace")).replace("\r", "")
    if file.lower().endswith(".py"):
        with quietly():
            names = searches_named_in(text)
    else:
        names = [name for name in re.findall(r"^(\w+)\(", text, re.M) if strategy_of(name)]
    strategy = strategy_of(reference)
    is_meant = strategy is not None and strategy in map(strategy_of, names)
    if is_meant or re.search(_PORT.format(name=re.escape(reference)), text, re.M):
        return 2
    return 1 if names or re.search(_MODULE, text, re.M) else 0
