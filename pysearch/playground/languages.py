"""The page can change its language at any time, so what is made in advance is made in each."""

import os
from collections.abc import Callable
from typing import TypeVar

from pysearch.messages.language import LANGUAGES, VARIABLE, language

T = TypeVar("T")


def in_each_language(make: Callable[[], T]) -> dict[str, T]:
    before, made = language(), {}
    for code in LANGUAGES:
        os.environ[VARIABLE] = code
        made[code] = make()
    os.environ[VARIABLE] = before
    return made
