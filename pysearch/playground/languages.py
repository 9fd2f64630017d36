"""The page can change its language at any time, so what is made in advance is made in each."""

from collections.abc import Callable
from typing import TypeVar

from pysearch.language import set_language
from pysearch.messages.language import LANGUAGES, language

T = TypeVar("T")


def in_each_language(make: Callable[[], T]) -> dict[str, T]:
    before, made = language(), {}
    for code in LANGUAGES:
        set_language(code)
        made[code] = make()
    set_language(before)
    return made
