"""`pysearch list`."""

from collections.abc import Iterable
from typing import Any

from rich import box
from rich.table import Table

from pysearch.catalog import PROBLEMS, PROCEDURES, Guarantees
from pysearch.catalog.conventions import all_following, choices_of
from pysearch.catalog.entries import Holds
from pysearch.cli.options import OF_A_CONVENTION, taking
from pysearch.cli.output import console
from pysearch.messages import Message
from pysearch.messages import commands as say

_WHEN: dict[Holds, Message] = {
    "yes": say.YES,
    "no": say.NO,
    "if finite": say.IF_FINITE,
    "if admissible": say.IF_ADMISSIBLE,
    "if consistent": say.IF_CONSISTENT,
    "if c > 0": say.IF_POSITIVE,
}


@taking(*OF_A_CONVENTION)
def list(**convention: Any) -> None:
    procedures = all_following(PROCEDURES.values(), choices_of(convention))
    headings = say.PROCEDURE_HEADING, say.COMPLETE, say.MINIMAL, say.OPTIMAL, say.TIME, say.SPACE
    rows = ((row.id, *_cells(row.guarantees)) for row in procedures if row.guarantees)
    _table((heading() for heading in headings), rows)
    print(f"{say.GUARANTEES_KEY()}\n")
    _table((say.PROBLEM_HEADING(), ""), ((id, row.about()) for id, row in PROBLEMS.items()))


def _cells(guarantees: Guarantees) -> tuple[str, ...]:
    return *(_WHEN[holds]() for holds in guarantees[:3]), guarantees.time, guarantees.space


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*row)
    console.print(table)
