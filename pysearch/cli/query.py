"""`pysearch query`."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

import typer

from pysearch.cli import options
from pysearch.cli.output import (
    BAD_INPUT,
    FAILED,
    LIMIT,
    OK,
    complain,
    emit_json,
    errors,
    quiet_stdout,
)
from pysearch.errors import Error, LimitReached
from pysearch.search import Limits, Prolog
from pysearch.swi.prolog import DEFAULT_MEMORY
from pysearch.terms import Var, writeq


def query(
    goal: Annotated[str, typer.Argument(help="A Prolog goal.")],
    files: Annotated[list[str] | None, typer.Argument(help="Files or ids to load first.")] = None,
    n: options.Answers = 1000,
    timeout: options.Timeout = Limits.timeout,
    memory: options.Memory = None,
    json: options.Json = False,
) -> None:
    """Print the answers of a Prolog goal. Exits 0 with an answer, 1 with none, and 3 at a limit."""
    rows, end, status = [], "exhausted", FAILED
    try:
        with quiet_stdout(json):
            for row in islice(_answers(goal, files or [], timeout, memory), n):
                rows.append(row)
                if not json:
                    print(", ".join(f"{name} = {value}" for name, value in row.items()) or "true")
    except Error as error:
        complain(error)
        end, status = ("limit", LIMIT) if isinstance(error, LimitReached) else ("error", BAD_INPUT)
    if json:
        emit_json({"answers": rows, "end": "more" if len(rows) == n else end})
    elif len(rows) == n:
        errors.print(f"there may be more answers than these {n:,}: raise -n")
    elif not rows and status == FAILED:
        print("false")
    raise typer.Exit(OK if rows and status != BAD_INPUT else status)


def _answers(
    goal: str, files: list[str], timeout: float | None, memory: int | None
) -> Iterator[dict[str, str]]:
    with Prolog(memory=memory or DEFAULT_MEMORY) as prolog:
        for file in files:
            prolog.consult(file, timeout=timeout)
        for row in prolog.query(goal, timeout):
            yield {name: writeq(value) for name, value in row.items() if value != Var(name)}
