"""From the name that a user types to a row of the catalogue."""

from collections.abc import Mapping
from typing import TypeVar

from pysearch.catalog.entries import Entry, Procedure
from pysearch.catalog.problems import PROBLEMS
from pysearch.catalog.procedures import PROCEDURES
from pysearch.errors import Error
from pysearch.spelling import unaccented

Row = TypeVar("Row")


def find_procedure(name: str) -> Procedure:
    return find(name, PROCEDURES, "procedure")


def find_problem(name: str) -> Entry:
    return find(name, PROBLEMS, "problem")


def find(name: str, table: Mapping[str, Row], kind: str) -> Row:
    """A bare name means the `classic` one if there is one, else the only one of that name."""
    if name in table:
        return table[name]
    typed = unaccented(name).lower()
    ids = [id for id in table if typed in _spellings(id)]
    classic = [id for id in ids if id.startswith("classic/")]
    ids = classic or [id for id in ids if not id.startswith("kanren/")] or ids  # those are twins
    if len(ids) == 1:
        return table[ids[0]]
    if ids:
        raise Error(f"{name} is ambiguous: say {' or '.join(ids)}")
    raise Error(f"there is no {kind} called {name}. {_suggestion(typed, table)}")


def _spellings(id: str) -> tuple[str, str]:
    return unaccented(id), unaccented(id.partition("/")[2])


def _suggestion(typed: str, table: Mapping[str, object]) -> str:
    from difflib import get_close_matches

    names = {spelling for id in table for spelling in _spellings(id)}
    for close in get_close_matches(typed, names, n=1):
        return f"Did you mean {' or '.join(id for id in table if close in _spellings(id))}?"
    return "`pysearch list` shows them all."
