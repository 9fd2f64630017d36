"""Names as people type them, and as it is safe to print them."""

from functools import lru_cache
from unicodedata import combining, normalize


@lru_cache(maxsize=1024)
def unaccented(name: str) -> str:
    return "".join(letter for letter in normalize("NFD", name) if not combining(letter))


def printable(line: str) -> str:
    """With a space for each control character, which a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in line)
