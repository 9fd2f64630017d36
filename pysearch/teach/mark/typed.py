"""An order of states, as people type it."""

import re
from collections.abc import Callable, Iterable
from unicodedata import normalize

from pysearch.problem import State
from pysearch.solution import text
from pysearch.spelling import unaccented

_VALUE = r"(?:\([fgh]?\s*=?\s*[\d.,+= ]+\))?"  # as in b(5)
_NUMBERING = r"\d+[.)º°:]+"
_AND = r"(?:and|y|e)(?=\s)"
_OTHER_WORD = r"(?:(?<!\w)-(?=\d))?\w+(?:-\d+)*"


def states_in(typed: str, states: Iterable[State]) -> list[str]:
    """Each of `states` that is named, as `text` writes it, and any other word as it was typed.

    Whatever is neither a state nor a word parts one from the next: commas, arrows, brackets.
    """
    names = {text(state): state if isinstance(state, str) else text(state) for state in states}
    fold: Callable[[str], str] = _plain
    if len({_plain(name) for name in names.values()}) < len(names):
        fold, names = str.strip, {written: written.strip("'") for written in names}
    by_name = {fold(name): written for written, name in names.items() if fold(name)}
    typed = fold(normalize("NFKC", typed).replace("\N{MINUS SIGN}", "-"))
    are_letters = all(len(name) == 1 and name.isalpha() for name in by_name)
    known = sorted(by_name, key=len, reverse=True)
    choices = "|".join(f"({_loosely(name)})" for name in known)
    skipped = _AND if re.search(r"\d", "".join(known)) else f"{_AND}|{_NUMBERING}"
    order = []
    for found in re.finditer(
        rf"(?<!\w)(?:{choices})(?!\w){_VALUE}|{skipped}|(?P<other>{_OTHER_WORD})", typed
    ):
        if word := found["other"]:
            run_together = are_letters and word[0] in by_name and word.isalpha()
            order += [by_name.get(letter, letter) for letter in word] if run_together else [word]
        elif found.lastindex:
            order.append(by_name[known[found.lastindex - 1]])
    return order


def _plain(name: str) -> str:
    return unaccented(name).casefold().replace("_", " ").strip()


def _loosely(name: str) -> str:
    """A pattern for the name, with any spaces between its words and signs."""
    return r"\s*".join(map(re.escape, re.findall(r"\w+|\S", name)))
