"""What the reader and the writer share: SWI-Prolog's default operators and character classes."""

from functools import lru_cache
from unicodedata import category

MAX_PRIORITY = 1200
ARGUMENT_PRIORITY = 999

# Those of SWI-Prolog 9. Version 10 adds `==>`, which is written `==>(a,b)` here: both read that.
_OPERATORS = (
    (1200, "xfx", "--> :- =>"),
    (1200, "fx", ":- ?-"),
    (1150, "fx", "discontiguous dynamic initialization meta_predicate module_transparent"),
    (1150, "fx", "multifile public table thread_initialization thread_local volatile"),
    (1105, "xfy", "|"),
    (1100, "xfy", ";"),
    (1050, "xfy", "-> *->"),
    (1000, "xfy", ","),
    (900, "fy", r"\+"),
    (800, "xfx", ":="),
    (700, "xfx", r"< = =.. =:= =< == =@= =\= > >= @< @=< @> @>= \= \== \=@= :< >:< as is"),
    (600, "xfy", ":"),
    (500, "yfx", r"+ - /\ \/"),
    (400, "yfx", "* / // << >> div mod rdiv rem xor"),
    (200, "xfx", "**"),
    (200, "xfy", "^"),
    (200, "fy", "+ - \\"),
    (100, "yfx", "."),
    (1, "fx", "$"),
)


def _table(*kinds: str) -> dict[str, tuple[int, int, int]]:
    return {
        name: (priority, priority - (kind[0] == "x"), priority - (kind[-1] == "x"))
        for priority, kind, names in _OPERATORS
        if kind in kinds
        for name in names.split()
    }


# An operator's own priority, and the highest that its left and right operands may have.
PREFIX = _table("fx", "fy")
INFIX = _table("xfx", "xfy", "yfx")

ESCAPES = dict(zip("abtnvfr", "\a\b\t\n\v\f\r", strict=True))

# These match text that has been through `shape`.
WORD_CHAR = r"[A-Za-z0-9_\x80]"
SYMBOL_CHAR = r"[-#$&*+./:<=>?@^~\\]"
SOLO_CHAR = r"[!;\x81]"


def shape(text: str) -> str:
    """The text with each character beyond ASCII replaced by one that stands for its class."""
    return text if text.isascii() else "".join(map(_class_of, text))


@lru_cache(maxsize=4096)
def _class_of(char: str) -> str:
    if char.isascii():
        return char
    if char.isidentifier():
        return "Z" if char.isupper() else "z"
    if ("a" + char).isidentifier() and category(char)[0] != "P":
        return "\x80"  # Allowed inside a word but not at its start, as an accent is.
    if char.isspace():
        return " "
    if category(char)[0] in "SP":
        return "#"
    return "\x81" if char in "²³¹¼½¾\xad" else "\x82"  # A name on its own, or illegal.
