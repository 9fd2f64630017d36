"""`pysearch list`."""

from collections.abc import Iterable

from rich import box
from rich.table import Table

from pysearch.catalog import PROBLEMS, PROCEDURES, Guarantees
from pysearch.cli.output import console

_KEY = """\
Guarantees are of the first answer. Complete: found if there is one. Minimal: of fewest moves.
Optimal: cheapest, given no negative cost. b: branching; d, m: depth of the answer, of the space;
n: states; c: the least cost of a move; t: a table of at most 200,000 states."""


def list() -> None:
    """Show the procedures, with what each truly guarantees, and the problems."""
    rows = ((id, *(row.guarantees or ())) for id, row in PROCEDURES.items())
    _table(("procedure", *Guarantees._fields), rows)
    print(f"{_KEY}\n")
    _table(("problem", ""), ((id, row.about) for id, row in PROBLEMS.items()))


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    table.columns[0].no_wrap = True
    for row in rows:
        table.add_row(*row)
    console.print(table)
