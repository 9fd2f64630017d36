"""`pysearch mark`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from pysearch.cli.options import OF_A_SEARCH, taking
from pysearch.cli.output import FAILED, OK, working
from pysearch.messages import marking as say


@taking(*OF_A_SEARCH)
def mark(
    problem: Annotated[str, Argument(metavar="PROBLEM|FOLDER", help=say.PROBLEM())],
    procedure: Annotated[str, Argument(metavar="PROCEDURE|ANSWERS.csv", help=say.PROCEDURE())],
    order: Annotated[list[str] | None, Argument(metavar="[ORDER]", help=say.ORDER())] = None,
    csv: Annotated[Path | None, Option(metavar="FILE", help=say.CSV())] = None,
    **options: Any,
) -> None:
    from pysearch.teach import mark as marking

    typed = " ".join(order) if order else None
    with working():
        result = marking.mark(problem, procedure, typed, csv=csv, **options)
    print(result)
    if csv:
        print(say.MARKS_ARE_IN(csv=csv))
    raise typer.Exit(OK if result else FAILED)
