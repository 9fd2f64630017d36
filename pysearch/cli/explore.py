"""`pysearch explore`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from pysearch.cli.options import OF_A_SEARCH, ProblemArg, ProcedureArg, taking
from pysearch.cli.output import working
from pysearch.cli.runs import status_of
from pysearch.files import PAGES, check_output
from pysearch.messages import commands as say
from pysearch.messages import counts
from pysearch.show import explorer

Output = Annotated[Path | None, Option("-o", "--output", metavar="FILE.html", help=say.OUTPUT())]


@taking("engine", *OF_A_SEARCH)
def explore(
    problem: ProblemArg,
    procedure: ProcedureArg,
    output: Output = None,
    n: Annotated[int | None, Option("-n", min=1, help=say.ANSWERS())] = None,
    max_steps: Annotated[int, Option(min=1, help=say.MAX_STEPS())] = explorer.MAX_STEPS,
    **options: Any,
) -> None:
    if output:
        check_output(output, PAGES, [problem, procedure])
    with working():
        explored = explorer.explore(problem, procedure, n, max_steps, **options)
        if output:
            explored.save(output)
    saved = f"{output}: {counts.STEPS(explored.steps)}; {explored.ending}"
    print("\n".join([saved, *explored.reading.lines()]) if output else explored)
    raise typer.Exit(status_of(explored.run))
