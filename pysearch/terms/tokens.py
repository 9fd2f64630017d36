"""Prolog text as tokens."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import inf, nan
from typing import Any, NamedTuple
from unicodedata import normalize

from pysearch.errors import TermError
from pysearch.messages import terms as say
from pysearch.terms.classes import String, Var
from pysearch.terms.numerals import read_integer
from pysearch.terms.syntax import ESCAPES, SOLO_CHAR, SYMBOL_CHAR, WORD_CHAR, shape

_ESCAPE = r"\\(?:x[0-9a-fA-F]+\\?|[0-7]+\\?|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|c\s*|\r?\n[^\S\n]*|.)"
_DIGITS = r"[0-9]+(?:_\s*[0-9]+|\ [0-9]+)*+"
_RADIX = r"(?:[2-9]|[12][0-9]|3[0-6])'"


def _quoted(quote: str) -> str:
    return rf"{quote}(?:[^{quote}\\]+|{quote}{quote}|{_ESCAPE})*+{quote}"


_TOKEN = re.compile(
    rf"""(?:\s+|%[^\n]*|/\*.*?\*/)*+
    (?: (?P<punctuation> [][(){{}},|] )
      | (?P<name> [a-z]{WORD_CHAR}* | {SOLO_CHAR} )
      | (?P<variable> [A-Z_]{WORD_CHAR}* )
      | (?P<character> 0'(?:{_ESCAPE}|''|.) )
      | (?P<based> (?:0[xob]|{_RADIX})[0-9a-zA-Z]+(?:_[0-9a-zA-Z]+)* )
      | (?P<special> 1\.0Inf | 1\.[0-9]+NaN )
      | (?P<float> [0-9]+(?:\.[0-9]+(?:[eE][-+]?[0-9]+)?|[eE][-+]?[0-9]+) )
      | (?P<rational> {_DIGITS}(?:r{_DIGITS})? )
      | (?P<stop> \.(?=\s|%|\Z) )
      | (?P<symbol> (?!/\*){SYMBOL_CHAR}+ )
      | (?P<quoted> {_quoted("'")} )
      | (?P<string> {_quoted('"')} )
      | (?P<codes> {_quoted("`")} )
      | (?P<end> \Z )
      | (?P<bad> /\*|. ) )""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_IN_QUOTES = {quote: re.compile(f"{quote * 2}|{_ESCAPE}", re.DOTALL) for quote in "'\"`"}
_SIMPLE_ESCAPES = ESCAPES | {"e": "\x1b", "s": " "} | {char: char for char in "\\'\"`"}
_BASES = {"x": 16, "o": 8, "b": 2}
_NUMBERS = frozenset({"character", "based", "special", "float", "rational"})


class Token(NamedTuple):
    """`kind` is name, quoted, number, constant, stop, end, or the punctuation mark itself."""

    kind: str
    value: Any
    start: int
    end: int


def syntax_error(text: str, position: int, reason: str) -> TermError:
    """An error that says what is wrong and where, with the text around that place."""
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    first, last = max(position - 30, 0), position + 30
    excerpt = "..." * (first > 0) + text[first:last] + "..." * (last < len(text))
    if "\n" not in text:
        return TermError(say.UNREADABLE(excerpt=excerpt, reason=reason, column=column))
    return TermError(say.UNREADABLE_LINE(excerpt=excerpt, reason=reason, line=line, column=column))


def tokens(text: str) -> Iterator[Token]:
    """The tokens of a text, without its layout and comments. The last is of kind `end`."""
    for found in _TOKEN.finditer(shape(text)):
        group = found.lastgroup or ""
        start, end = found.span(group)
        try:
            kind, value = _meaning(group, text[start:end])
        except ValueError as error:
            raise syntax_error(text, start, str(error)) from None
        yield Token(kind, value, start, end)


def _meaning(group: str, source: str) -> tuple[str, Any]:
    if group == "punctuation":
        return source, source
    if group in _NUMBERS:
        return "number", _number(group, source)
    if group in ("name", "symbol"):
        return "name", normalize("NFC", source)
    if group == "variable":
        return "constant", Var(normalize("NFC", source))
    if group == "quoted":
        return group, unescape(source[1:-1])
    if group == "string":
        return "constant", String(unescape(source[1:-1], '"'))
    if group == "codes":
        return "constant", tuple(map(ord, unescape(source[1:-1], "`")))
    if group == "bad":
        if source in ("'", '"', "`", "/*"):
            raise ValueError(say.UNCLOSED(opener=source))
        raise ValueError(say.ILLEGAL_CHARACTER(character=source))
    return group, source


def _number(group: str, source: str) -> int | float | Fraction:
    if group == "character":
        if len(char := unescape(source[2:])) != 1:
            raise ValueError(say.NO_CHARACTER())
        return ord(char)
    if group == "special":
        return inf if source.endswith("Inf") else nan
    if group == "float":
        if float(source) == inf:
            raise ValueError(say.FLOAT_TOO_LARGE())
        return float(source)
    if group == "based":
        return _based(source.replace("_", ""))
    numerator, _, denominator = "".join(source.replace("_", "").split()).partition("r")
    if not denominator:
        return read_integer(numerator)
    if not denominator.strip("0"):
        raise ValueError(say.ZERO_DENOMINATOR())
    ratio = Fraction(read_integer(numerator), read_integer(denominator))
    return ratio.numerator if ratio.denominator == 1 else ratio


def _based(source: str) -> int:
    radix, quote, digits = source.partition("'")
    base, digits = (int(radix), digits) if quote else (_BASES[source[1]], source[2:])
    if not digits.isascii() or int(max(digits.lower()), 36) >= base:
        raise ValueError(say.NOT_IN_BASE(base=base))
    return read_integer(digits, base)


def unescape(body: str, quote: str = "'") -> str:
    """The text that is meant by what stands between two quotes."""
    return _IN_QUOTES[quote].sub(_escaped, body)


def _escaped(found: re.Match[str]) -> str:
    escape = found[0]
    letter = escape[1]
    if letter in _SIMPLE_ESCAPES:  # This also turns a doubled quote into one.
        return _SIMPLE_ESCAPES[letter]
    if letter == "c" or "\n" in escape:
        return ""
    if letter in "01234567":
        code = int(escape.strip("\\"), 8)
    elif letter in "xuU" and len(escape) > 2:
        code = int(escape[2:].rstrip("\\"), 16)
    else:
        raise TermError(say.UNKNOWN_ESCAPE(escape=escape))
    if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        raise TermError(say.NOT_UNICODE())
    return chr(code)
