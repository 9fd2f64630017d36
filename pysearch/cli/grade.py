"""`pysearch grade`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from pysearch.cli.options import OF_A_CONVENTION, OF_A_PORT, taking
from pysearch.cli.output import FAILED, INTERRUPTED, OK, errors, working
from pysearch.messages import commands as say


@taking(*OF_A_PORT, *OF_A_CONVENTION, "start", "goal", "move", "is_goal")
def grade(
    procedure: Annotated[str, Argument(help=say.SET_PROCEDURE())],
    submissions: Annotated[Path, Argument(help=say.SUBMISSIONS())],
    csv: Annotated[Path, Option(metavar="FILE", help=say.CSV())],
    models: Annotated[bool, Option("--models", help=say.MODELS())] = False,
    feedback: Annotated[Path | None, Option(metavar="DIR", help=say.FEEDBACK())] = None,
    delimiter: Annotated[str, Option(help=say.DELIMITER())] = ",",
    marks: Annotated[str | None, Option(metavar="LEVEL=MARK,...", help=say.MARKS())] = None,
    worksheet: Annotated[Path | None, Option(metavar="FILE", help=say.WORKSHEET())] = None,
    provide: Annotated[list[Path] | None, Option(metavar="FILE", help=say.PROVIDE())] = None,
    unconfined: Annotated[bool, Option("--unconfined", help=say.UNCONFINED())] = False,
    jobs: Annotated[int | None, Option(min=1, help=say.JOBS())] = None,
    **options: Any,
) -> None:
    from pysearch.teach import grade as grading

    options |= {"feedback": feedback, "delimiter": delimiter, "jobs": jobs, "marks": marks}
    options |= {"worksheet": worksheet, "provide": provide or (), "unconfined": unconfined}
    options["models"] = models
    try:
        with working():
            grades = grading.grade(procedure, submissions, csv, **options)
    except KeyboardInterrupt:
        errors.print(say.GRADING_INTERRUPTED(csv=csv))
        raise typer.Exit(INTERRUPTED) from None
    print(grades)
    raise typer.Exit(OK if all(each.passed for each in grades) else FAILED)
