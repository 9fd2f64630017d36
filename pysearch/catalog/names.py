"""From the name that a user types to a row of the catalogue."""

from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import TypeVar

from pysearch.catalog.entries import Entry, Procedure
from pysearch.catalog.problems import PROBLEMS
from pysearch.catalog.procedures import PROCEDURES
from pysearch.errors import Error
from pysearch.messages import Message
from pysearch.messages import names as say
from pysearch.spelling import unaccented

Row = TypeVar("Row")


def find_procedure(name: str) -> Procedure:
    return _find(name, PROCEDURES, say.NO_SUCH_PROCEDURE)


def find_problem(name: str) -> Entry:
    return _find(name, PROBLEMS, say.NO_SUCH_PROBLEM)


def find_prolog_file(name: str) -> Path:
    """The Prolog file of the problem or procedure of that name."""
    files = {id: row.prolog_file for table in (PROBLEMS, PROCEDURES) for id, row in table.items()}
    return _find(name, {id: file for id, file in files.items() if file}, say.NO_SUCH_FILE)


def _find(name: str, table: Mapping[str, Row], unknown: Message) -> Row:
    """Where several families have the name, `classic` comes first and `kanren` last."""
    if name in table:
        return table[name]
    typed = unaccented(name).lower()
    ids = [id for id in table if typed in _spellings(id)]
    classic = [id for id in ids if id.startswith("classic/")]
    ids = classic or [id for id in ids if not id.startswith("kanren/")] or ids
    if len(ids) == 1:
        return table[ids[0]]
    if ids:
        raise Error(say.AMBIGUOUS(name=name, choices=_choices(ids)))
    raise Error(unknown(name=name, advice=_advice(typed, table)))


def _spellings(id: str) -> tuple[str, str]:
    return unaccented(id), unaccented(id.partition("/")[2])


def _advice(typed: str, table: Mapping[str, object]) -> str:
    from difflib import get_close_matches

    names = {spelling for id in table for spelling in _spellings(id)}
    for close in get_close_matches(typed, names, n=1):
        return say.DID_YOU_MEAN(choices=_choices([id for id in table if close in _spellings(id)]))
    return say.SEE_THE_LIST()


def _choices(ids: list[str]) -> str:
    return reduce(lambda first, second: say.CHOICES(first=first, second=second), ids)
