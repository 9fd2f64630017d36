"""`pysearch check`."""

from typing import Annotated

import typer

from pysearch.checks import model
from pysearch.cli import options
from pysearch.cli.output import emit_json, quiet_stdout, verdict_status, working

Against = Annotated[
    str | None, typer.Option(metavar="PROBLEM", help="Find the first state at which this differs.")
]


def check(
    problem: options.ProblemArg,
    against: Against = None,
    max_states: Annotated[int, typer.Option(min=1, help="Explore this many.")] = model.MAX_STATES,
    start: options.Start = None,
    goal: options.Goal = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    json: options.Json = False,
) -> None:
    """Explore a problem for faults. Exits 0 with none, 1 with one, and 3 if it saw only a part."""
    given = {"start": start, "goal": goal, "timeout": timeout, "memory": memory}
    with working(f"checking {problem}"), quiet_stdout():
        report = model.check(problem, against, max_states, **given)
    if json:
        emit_json(report.as_json())
    else:
        print(report)
    raise typer.Exit(verdict_status(report.ok, report.complete))
