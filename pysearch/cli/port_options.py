"""The options that `verify` and `grade` share."""

from typing import Annotated, Any

from typer import Option

from pysearch.cli.options import in_bytes

Level = Annotated[
    str | None,
    Option(
        metavar="valid|cost|first|order|tests",
        help="What must hold. The default is the strictest that the port's form allows.",
    ),
]
Seed = Annotated[int, Option(help="Chooses the generated problems. The same seed repeats a run.")]
Examples = Annotated[int | None, Option(min=1, help="How many problems to generate.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="A port's time for each problem.")]
Memory = Annotated[
    int | None, Option(min=128, metavar="MB", callback=in_bytes, help="A port's memory.")
]


def given(**options: Any) -> dict[str, Any]:
    """Those that were given, so that the others keep the defaults of the function called."""
    return {name: value for name, value in options.items() if value is not None}
