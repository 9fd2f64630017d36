"""`pysearch step`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from pysearch.cli.compare import status_of_comparison
from pysearch.cli.options import OF_A_SEARCH, Answers, Port, ProblemArg, ProcedureArg, taking
from pysearch.cli.output import working
from pysearch.files import PAGES, check_output
from pysearch.messages import stepping as say
from pysearch.show import step as stepping


@taking("level", *OF_A_SEARCH)
def step(
    problem: ProblemArg,
    procedure: ProcedureArg,
    output: Annotated[Path, Option("-o", "--output", metavar="FILE.html", help=say.OUTPUT())],
    port: Port = None,
    n: Answers = 1,
    max_steps: Annotated[int, Option(min=1, help=say.MAX_STEPS())] = stepping.MAX_STEPS,
    **options: Any,
) -> None:
    check_output(output, PAGES, [problem, procedure, port])
    with working():
        stepped = stepping.step(problem, procedure, n, port, max_steps=max_steps, **options)
    stepped.save(output)
    print(stepped)
    raise typer.Exit(status_of_comparison(stepped.comparison))
