"""Which parts of a lesson are for people to read. The rest is code, the same in every language."""

import re
from collections.abc import Callable
from typing import Any

Cell = dict[str, Any]

# In each pattern, the group that matches is the text.
_IN_MARKDOWN = re.compile(r"```.*?``` | (\S.*?) (?=\s*```|\s*\Z)", re.VERBOSE | re.DOTALL)
_IN_CODE = re.compile(
    r'''(?:^|[ ][ ]) [#%][ ] (.+)  # a comment, in Python or in Prolog
      | ^[ ]+ """ (.+) """ $  # a docstring
      | \bprint\( f?" ([^"\n]+) "  # the string that a `print` begins with
    ''',
    re.VERBOSE | re.MULTILINE,
)
_FIELD = re.compile(r"\{.*?\}")


def passages(cell: Cell) -> list[str]:
    return [text for match in _pattern(cell).finditer(_source(cell)) if (text := _text(match))]


def translated_source(cell: Cell, translate: Callable[[str], str]) -> str:
    def replacement(match: re.Match[str]) -> str:
        text = _text(match)
        return match[0].replace(text, translate(text)) if text else match[0]

    return _pattern(cell).sub(replacement, _source(cell))


def _source(cell: Cell) -> str:
    return "".join(cell["source"])


def _pattern(cell: Cell) -> re.Pattern[str]:
    return _IN_CODE if cell["cell_type"] == "code" else _IN_MARKDOWN


def _text(match: re.Match[str]) -> str | None:
    text = match[match.lastindex] if match.lastindex else ""
    return text if any(map(str.isalpha, _FIELD.sub("", text))) else None
