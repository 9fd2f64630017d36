"""`pysearch grade`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from pysearch.cli.options import PrologDir
from pysearch.cli.output import FAILED, INTERRUPTED, OK, errors, progress_bar, quiet_stdout
from pysearch.cli.port_options import Examples, Level, Memory, Seed, Timeout, given


def grade(
    procedure: Annotated[str, Argument(help="The id of the procedure that was set.")],
    folder: Annotated[Path, Argument(help="Has a .py, a .pl or a subfolder for each student.")],
    csv: Annotated[Path, Option(metavar="FILE", help="Where to write the grades.")],
    feedback: Annotated[
        Path | None, Option(metavar="DIR", help="For the students' reports. Default: beside FILE.")
    ] = None,
    delimiter: Annotated[str, Option(help="Give ; where Excel writes 0,5 for a half.")] = ",",
    level: Level = None,
    seed: Seed = 0,
    examples: Examples = None,
    timeout: Timeout = None,
    memory: Memory = None,
    jobs: Annotated[int | None, Option(min=1, help="How many to run at once.")] = None,
    prolog_dir: PrologDir = None,
) -> None:
    """Check a class's ports on the same problems. They run with your rights."""
    from pysearch.checks import grade as grading

    options = given(level=level, examples=examples, timeout=timeout, memory=memory)
    options |= given(feedback=feedback, delimiter=delimiter, jobs=jobs, prolog_dir=prolog_dir)
    try:
        with progress_bar("Grading") as progress, quiet_stdout():
            grades = grading.grade(procedure, folder, csv, seed=seed, progress=progress, **options)
    except KeyboardInterrupt:
        errors.print(f"Interrupted. Any rows so far are in {csv}.")
        raise typer.Exit(INTERRUPTED) from None
    print(f"{grades}\nThe grades are in {csv}, and the feedback in {grades.feedback}.")
    raise typer.Exit(OK if all(each.passed for each in grades) else FAILED)
