"""`pysearch verify`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from pysearch.cli.options import OF_A_CONVENTION, OF_A_PORT, Json, Port, taking
from pysearch.cli.output import FAILED, OK, emit_json, errors, working
from pysearch.files import PROBLEMS, check_output, write_file
from pysearch.messages import commands as say

if TYPE_CHECKING:
    from pysearch.checks.verify import Report


@taking(*OF_A_PORT, *OF_A_CONVENTION)
def verify(
    procedure: Annotated[str | None, Argument(help=say.REFERENCE())] = None,
    port: Port = None,
    save: Annotated[Path | None, Option(metavar="FILE.pl", help=say.SAVE())] = None,
    json: Json = False,
    **options: Any,
) -> None:
    from pysearch.checks import verify as checking
    from pysearch.checks.verify.wording import matrix_text

    if save:
        check_output(save, PROBLEMS, [port])
    with working():
        result = checking.verify(procedure, port, **options)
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
        check_output(file, PROBLEMS)
        write_file(file, source)
    return replay_command(report, str(file), port)
