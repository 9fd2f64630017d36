"""`pysearch check`."""

from typing import Annotated, Any

import typer
from typer import Option

from pysearch.checks import model
from pysearch.cli.options import OF_A_PROBLEM, Json, ProblemArg, taking
from pysearch.cli.output import emit_json, verdict_status, working
from pysearch.messages import commands as say


@taking(*OF_A_PROBLEM)
def check(
    problem: ProblemArg,
    against: Annotated[str | None, Option(metavar="PROBLEM", help=say.AGAINST())] = None,
    max_states: Annotated[int, Option(min=1, help=say.MAX_STATES())] = model.MAX_STATES,
    json: Json = False,
    **options: Any,
) -> None:
    with working():
        report = model.check(problem, against, max_states, **options)
    if json:
        emit_json(report.as_json())
    else:
        print(report)
    raise typer.Exit(verdict_status(report.ok, report.complete))
