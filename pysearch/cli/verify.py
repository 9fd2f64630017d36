"""`pysearch verify`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from pysearch.cli.options import Json, PrologDir
from pysearch.cli.output import FAILED, OK, emit_json, errors, quiet_stdout

if TYPE_CHECKING:
    from pysearch.checks.verify import Report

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
Memory = Annotated[int | None, Option(min=128, metavar="MB", help="A port's memory.")]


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
    save: Annotated[
        Path | None, Option(metavar="FILE.pl", help="Where to write the counterexample.")
    ] = None,
    json: Json = False,
) -> None:
    """Check a port against the Prolog on many problems, and find the smallest counterexample."""
    from pysearch.checks import verify as checking
    from pysearch.checks.verify.wording import matrix_text

    options = given(level=level, examples=examples, timeout=timeout, memory=memory and memory << 20)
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
            errors.print(hint) if json else print(f"\n{hint}")
            save = None
    raise typer.Exit(OK if result.agree else FAILED)


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """On stderr, if someone is watching."""
    from rich.progress import Progress

    with Progress(
        console=errors, transient=True, disable=not errors.is_terminal, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _saved(report: "Report", file: Path | None, port: str | None) -> str:
    """The default file is named after its content, so that it replaces no other."""
    from zlib import crc32

    from pysearch.checks.verify.wording import problem_file, replay_command
    from pysearch.files import write_file

    if source := problem_file(report):
        file = file or Path(f"counterexample_{crc32(source.encode()):08x}.pl")
        write_file(file, source)
    return replay_command(report, str(file), port)
