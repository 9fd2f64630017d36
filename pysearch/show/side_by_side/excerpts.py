"""Two long texts, cut so that the place where they part can be seen."""

from itertools import takewhile
from operator import eq

_WIDTH = 160
_START = 30
_BEFORE_THE_DIFFERENCE = 50


def where_they_part(one: str, other: str) -> tuple[str, str]:
    """Each keeps its start, and what lies around the first character at which they differ."""
    if max(len(one), len(other)) <= _WIDTH:
        return one, other
    shared = sum(1 for _ in takewhile(bool, map(eq, one, other)))
    resume = shared - _BEFORE_THE_DIFFERENCE
    return _excerpt(one, resume), _excerpt(other, resume)


def _excerpt(text: str, resume: int) -> str:
    if resume > _START:
        text = f"{text[:_START]}…{text[resume:]}"
    return text if len(text) <= _WIDTH else text[: _WIDTH - 1] + "…"
