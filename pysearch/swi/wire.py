"""Terms on their way to and from Prolog, as text with no operators."""

import json
import re
from contextlib import suppress
from typing import Any

from pysearch.errors import PrologError
from pysearch.messages import bridge as say
from pysearch.terms import Compound, String, canonical, term
from pysearch.terms.values import chain

_ESCAPE = r"\\(?:x[0-9a-fA-F]+\\|[0-7]+\\|.)"
_FLAT = r"""[^][(){}|'"]++"""  # Numbers and bare names, with commas between them.
_tokens = re.compile(
    rf"""
      [^][,(){{}}|'"]++ (?: \( {_FLAT} \) | [({{] )?   # a number or a bare name, and what it opens
    | \[ {_FLAT} \]
    | (?: \[\] | \{{\}} ) \(?
    | [][){{}}|]
    | ' (?: [^'\\]++ | {_ESCAPE} )*+ ' [({{]?
    | " (?: [^"\\]++ | {_ESCAPE} )*+ "
    """,
    re.VERBOSE,
).findall
_is_plain_number = re.compile(r"-?[0-9]{1,99}(?:\.[0-9]+(?:e[-+]?[0-9]+)?)?").fullmatch
_may_be_numbers = re.compile(r"[-+.,e0-9]++").fullmatch
_are_words = re.compile(r"[a-z]\w*+(?:,[a-z]\w*+)*+").fullmatch

_CACHE_SIZE = 20_000
_CACHED_LENGTH = 100


class _Mark:
    """A token that is not a value. One that opens a compound has its name."""

    __slots__ = ("name",)

    def __init__(self, name: Any = None) -> None:
        self.name = name


_LIST, _END_LIST, _END_COMPOUND, _BAR = _Mark(), _Mark(), _Mark(), _Mark()
_PUNCTUATION = {
    "[": _LIST,
    "[]": (),
    "|": _BAR,
    "]": _END_LIST,
    ")": _END_COMPOUND,
    "{": _Mark("{}"),
    "}": _END_COMPOUND,
    "[](": _Mark("[]"),
}


def _meaning(token: str) -> Any:
    if token in _PUNCTUATION:
        return _PUNCTUATION[token]
    end = token[-1]
    if end == "]":
        return _flat_items(token[1:-1])
    if end == ")":
        name, _, arguments = token[:-1].partition("(")
        return Compound(_meanings[name], _flat_items(arguments))
    if end == "(":
        return _Mark(_meaning(token[:-1]))
    if end == "{":
        raise PrologError(say.DICT())
    if end in "'\"" and "\\" not in token:
        return token[1:-1] if end == "'" else String(token[1:-1])
    if token[0].islower() and token.isidentifier():
        return token
    if _is_plain_number(token):
        return float(token) if "." in token else int(token)
    value = term(token)  # It composes the accents of a bare name, as is right for typed text only.
    return token if type(value) is str and end != "'" else value


def _flat_items(text: str) -> tuple[Any, ...]:
    """Numbers and bare names. A long run of either kind is read by one call."""
    if len(text) > _CACHED_LENGTH:
        if _may_be_numbers(text):
            with suppress(ValueError):  # An atom such as `e`, or too many digits.
                return tuple(json.loads(f"[{text}]"))
        elif _are_words(text):
            return tuple(text.split(","))
    return tuple(map(_meanings.__getitem__, text.split(",")))


class _Meanings(dict[str, Any]):
    """What each token stands for. Answers repeat their tokens, so few are read twice."""

    def __missing__(self, token: str) -> Any:
        if len(token) > _CACHED_LENGTH:
            return _meaning(token)
        if len(self) > _CACHE_SIZE:
            self.clear()
        meaning = self[token] = int(token) if token.isdecimal() else _meaning(token)
        return meaning


_meanings = _Meanings()


def decode(text: bytes) -> Any:
    """The term that Prolog wrote."""
    items: list[Any] = []
    outer: list[tuple[Any, list[Any]]] = []
    opened = _LIST
    for part in map(_meanings.__getitem__, _tokens(text.decode("utf-8", "surrogatepass"))):
        if type(part) is not _Mark:
            items.append(part)
        elif part is _END_LIST:
            value = tuple(items) if opened is _LIST else chain(items[:-1], items[-1])
            opened, items = outer.pop()
            items.append(value)
        elif part is _END_COMPOUND:
            value = Compound(opened.name, tuple(items))
            opened, items = outer.pop()
            items.append(value)
        elif part is _BAR:
            opened = _BAR
        else:
            outer.append((opened, items))
            opened, items = part, []
    return items[0]


def encode_text(text: str) -> str:
    """Any text, as a Prolog string."""
    return canonical(String(text))
