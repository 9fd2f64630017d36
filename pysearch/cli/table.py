"""`pysearch table`."""

from typing import Annotated, Any

import typer

from pysearch.checks import table as tables
from pysearch.cli.options import OF_A_SEARCH, ProblemArg, taking
from pysearch.cli.output import BAD_INPUT, FAILED, LIMIT, OK, working
from pysearch.messages import commands as say

Procedures = Annotated[
    list[str] | None, typer.Argument(metavar="[PROCEDURE]...", help=say.PROCEDURES())
]


@taking("engine", *OF_A_SEARCH)
def table(problem: ProblemArg, procedures: Procedures = None, **options: Any) -> None:
    with working():
        result = tables.table(problem, procedures, **options)
    print(result)
    ends = {row.end for row in result}
    statuses = {"answer": OK, "error": BAD_INPUT, "exhausted": FAILED, "limit": LIMIT}
    raise typer.Exit(next(status for end, status in statuses.items() if end in ends))
