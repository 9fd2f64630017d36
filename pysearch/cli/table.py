"""`pysearch table`."""

from typing import Annotated

import typer

from pysearch.checks import table as tables
from pysearch.cli import options
from pysearch.cli.output import BAD_INPUT, FAILED, LIMIT, OK, progress_bar, quiet_stdout

Procedures = Annotated[
    list[str] | None, typer.Argument(metavar="[PROCEDURE]...", help="By default, all that apply.")
]


def table(
    problem: options.ProblemArg,
    procedures: Procedures = None,
    start: options.Start = None,
    goal: options.Goal = None,
    bound: options.Bound = None,
    seed: Annotated[int, typer.Option(help="For the random searches.")] = 0,
    max_tests: Annotated[int, typer.Option(min=1, help="For each run.")] = tables.MAX_TESTS,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="Likewise.")] = tables.TIMEOUT,
    memory: options.Memory = None,
) -> None:
    """Compare procedures on one problem: moves, cost, nodes analysed, most open, depth and time."""
    with progress_bar("Searching") as progress, quiet_stdout():
        result = tables.table(
            problem,
            procedures,
            start=start,
            goal=goal,
            bound=bound,
            seed=seed,
            max_tests=max_tests,
            timeout=timeout,
            memory=memory,
            progress=progress,
        )
    print(result)
    ends = {row.end for row in result}
    statuses = {"answer": OK, "error": BAD_INPUT, "exhausted": FAILED, "limit": LIMIT}
    raise typer.Exit(next(status for end, status in statuses.items() if end in ends))
