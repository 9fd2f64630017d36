"""`pysearch grade`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from pysearch.cli.options import OF_A_CONVENTION, OF_A_PORT, taking
from pysearch.cli.output import FAILED, INTERRUPTED, OK, errors, progress_bar, quiet_stdout
from pysearch.messages import commands as say


@taking(*OF_A_PORT, *OF_A_CONVENTION)
def grade(
    procedure: Annotated[str, Argument(help=say.SET_PROCEDURE())],
    folder: Annotated[Path, Argument(help=say.SUBMISSIONS())],
    csv: Annotated[Path, Option(metavar="FILE", help=say.CSV())],
    feedback: Annotated[Path | None, Option(metavar="DIR", help=say.FEEDBACK())] = None,
    delimiter: Annotated[str, Option(help=say.DELIMITER())] = ",",
    jobs: Annotated[int | None, Option(min=1, help=say.JOBS())] = None,
    **options: Any,
) -> None:
    from pysearch.teach import grade as grading

    options |= {"feedback": feedback, "delimiter": delimiter, "jobs": jobs}
    try:
        with progress_bar(say.GRADING()) as progress, quiet_stdout():
            grades = grading.grade(procedure, folder, csv, progress=progress, **options)
    except KeyboardInterrupt:
        errors.print(say.GRADING_INTERRUPTED(csv=csv))
        raise typer.Exit(INTERRUPTED) from None
    print(grades, say.GRADES_ARE_IN(csv=csv, feedback=grades.feedback), sep="\n")
    raise typer.Exit(OK if all(each.passed for each in grades) else FAILED)
