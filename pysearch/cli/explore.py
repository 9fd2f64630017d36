"""`pysearch explore`."""

from pathlib import Path
from typing import Annotated

import typer

from pysearch.checks.counting import counted
from pysearch.cli import options
from pysearch.cli.output import (
    BAD_INPUT,
    FAILED,
    LIMIT,
    OK,
    complain,
    quiet_stdout,
    working,
)
from pysearch.errors import LimitReached
from pysearch.show import explorer

MaxSteps = Annotated[int, typer.Option(min=1, help="Cut the recording here.")]
Output = Annotated[
    Path | None,
    typer.Option(
        "-o",
        "--output",
        metavar="FILE.html",
        callback=options.not_a_program,
        help="Write the page here.",
    ),
]


def explore(
    problem: options.ProblemArg,
    procedure: options.ProcedureArg,
    output: Output = None,
    n: Annotated[int | None, typer.Option("-n", min=1, help="How many answers to record.")] = None,
    max_steps: MaxSteps = explorer.MAX_STEPS,
    start: options.Start = None,
    goal: options.Goal = None,
    bound: options.Bound = None,
    seed: options.Seed = None,
    max_tests: options.MaxTests = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    prolog_dir: options.PrologDir = None,
) -> None:
    """Write a page that steps through a search or, without -o, print its hand-trace table."""
    with working(f"{procedure} on {problem}"), quiet_stdout():
        run = explorer.explore(
            problem,
            procedure,
            n,
            max_steps,
            start=start,
            goal=goal,
            bound=bound,
            seed=seed,
            max_tests=max_tests,
            timeout=timeout,
            memory=memory,
            prolog_dir=prolog_dir,
        )
        if output:
            run.save(output)
    print(f"{output}: {counted(run.steps, 'step')}. {run.ending}" if output else run)
    if run.stopped_by and not isinstance(run.stopped_by, LimitReached):
        complain(run.stopped_by)
        raise typer.Exit(BAD_INPUT)
    raise typer.Exit(OK if run.answers else FAILED if run.exhausted else LIMIT)
