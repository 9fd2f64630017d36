"""The catalogue: every sentence that a person reads, in one module for each topic.

A sentence is whole and its fields have names, so that a translator can reorder them. Code picks a
sentence and fills it in. It never builds one from pieces, and never looks inside one.

>>> Message("{file} has no {part}")(file="maze.pl", part="goal")
'maze.pl has no goal'
>>> Plural("{n:,} move", "{n:,} moves")(1200)
'1,200 moves'
"""

from string import Formatter
from typing import Any

from pysearch.messages.language import catalogue, language


class Message:
    """A sentence. Calling it fills in its fields, in the reader's language.

    A `context` tells apart two that are the same in English, and need not be in other languages.
    """

    def __init__(self, english: str, context: str | None = None, /) -> None:
        self.english, self.context = english, context

    @property
    def text(self) -> str:
        """The translation, with its fields still to fill in."""
        if self.context:
            return catalogue(language()).pgettext(self.context, self.english)
        return catalogue(language()).gettext(self.english)

    def __call__(self, **fields: object) -> str:
        return _FILLER.format(self.text, **fields)


class Plural:
    """A sentence whose form depends on the number `n`, by the rule of the reader's language."""

    def __init__(self, one: str, other: str) -> None:
        self.english = one, other

    def text(self, n: int) -> str:
        return catalogue(language()).ngettext(*self.english, n)

    def __call__(self, n: int, **fields: object) -> str:
        return _FILLER.format(self.text(n), n=n, **fields)


def number(value: float, form: str = ",") -> str:
    """Digits in groups: by spaces, in languages whose readers would take a comma for decimals."""
    digits = format(value, form)
    return digits if language() == "en" else digits.replace(",", "\N{NO-BREAK SPACE}")


class _Filler(Formatter):
    def format_field(self, value: Any, form: str) -> str:
        return number(value, form) if "," in form else format(value, form)


_FILLER = _Filler()
