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
        if language() == "en":
            return self.english
        if self.context:
            return catalogue(language()).pgettext(self.context, self.english)
        return catalogue(language()).gettext(self.english)

    def __call__(self, **fields: object) -> str:
        return _filled(self.text, fields)


class Plural:
    """A sentence whose form depends on the number `n`, by the rule of the reader's language."""

    def __init__(self, one: str, other: str) -> None:
        self.english = one, other

    def text(self, n: int) -> str:
        if language() == "en":
            return self.english[n != 1]
        return catalogue(language()).ngettext(*self.english, n)

    def __call__(self, n: int, **fields: object) -> str:
        return _filled(self.text(n), {"n": n, **fields})


def thousands() -> str:
    """What parts groups of digits: a space, where readers would take a comma for decimals."""
    return "," if language() == "en" else "\N{NO-BREAK SPACE}"


def grouped(number: float, form: str = ",") -> str:
    """A number outside a sentence. Decimals follow a point in every language, as in Prolog."""
    return format(number, form).replace(",", thousands())


def _filled(text: str, fields: dict[str, object]) -> str:
    return text.format_map(fields) if language() == "en" else _Filler().vformat(text, (), fields)


class _Filler(Formatter):
    def format_field(self, value: Any, form: str) -> str:
        return grouped(value, form) if "," in form else format(value, form)
