"""`pysearch exercises`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pysearch.cli.options import OF_A_CONVENTION, taking
from pysearch.cli.output import working
from pysearch.messages import exercises as say


@taking(*OF_A_CONVENTION)
def exercises(
    procedures: Annotated[list[str], Argument(metavar="PROCEDURE...", help=say.PROCEDURES())],
    folder: Annotated[Path, Option("-o", "--output", metavar="DIR", help=say.FOLDER())],
    n: Annotated[int, Option("-n", help=say.STUDENTS())] = 1,
    seed: Annotated[int, Option(help=say.SEED())] = 0,
    **convention: Any,
) -> None:
    from pysearch.show import exercises as making

    with working():
        made = making.exercises(procedures, n, seed, folder, **convention)
    print(made)
