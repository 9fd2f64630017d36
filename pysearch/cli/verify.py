"""`pysearch verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from pysearch.cli.options import Json, PrologDir, not_a_program
from pysearch.cli.output import FAILED, OK, emit_json, errors, progress_bar, quiet_stdout
from pysearch.cli.port_options import Examples, Level, Memory, Seed, Timeout, given
from pysearch.files import write_file

if TYPE_CHECKING:
    from pysearch.checks.verify import Report

Save = Annotated[
    Path | None,
    Option(metavar="FILE.pl", callback=not_a_program, help="Where to write the counterexample."),
]


def verify(
    procedure: Annotated[str | None, Argument(help="An id. The default is all of them.")] = None,
    port: Annotated[
        str | None, Option(metavar="FILE", help="Your .py with solve(problem), or your .pl.")
    ] = None,
    level: Level = None,
    seed: Seed = 0,
    examples: Examples = None,
    timeout: Timeout = None,
    memory: Memory = None,
    prolog_dir: PrologDir = None,
    save: Save = None,
    json: Json = False,
) -> None:
    """Check a port against the Prolog on many problems, and find the smallest counterexample."""
    from pysearch.checks import verify as checking
    from pysearch.checks.verify.wording import matrix_text

    options = given(level=level, examples=examples, timeout=timeout, memory=memory)
    with progress_bar("Verifying") as progress, quiet_stdout():
        result = checking.verify(
            procedure, port, seed=seed, prolog_dir=prolog_dir, progress=progress, **options
        )
    reports = result.reports if isinstance(result, checking.Summary) else (result,)
    if json:
        emit_json(result.as_json())
    else:
        print(f"{matrix_text(reports)}\n\n{result}" if procedure else result)
    for report in reports:
        if not report.agree and (save or not json):
            hint = _saved(report, save, port)
            if json:
                errors.print(hint)
            else:
                print(f"\n{hint}")
            save = None
    raise typer.Exit(OK if result.agree else FAILED)


def _saved(report: "Report", file: Path | None, port: str | None) -> str:
    """The default file is named after its content, so that it replaces no other."""
    from zlib import crc32

    from pysearch.checks.verify.wording import problem_file, replay_command

    if source := problem_file(report):
        file = file or Path(f"counterexample_{crc32(source.encode()):08x}.pl")
        write_file(file, source)
    return replay_command(report, str(file), port)
