"""Names as people type them."""

from functools import lru_cache
from unicodedata import combining, normalize


@lru_cache(maxsize=1024)
def unaccented(name: str) -> str:
    return "".join(letter for letter in normalize("NFD", name) if not combining(letter))
