"""`pysearch query`."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any

import typer

from pysearch.catalog.prolog import Prolog
from pysearch.cli.options import Answers, Json, taking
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
from pysearch.limits import Limits
from pysearch.messages import commands as say
from pysearch.swi.prolog import DEFAULT_MEMORY
from pysearch.terms import Var, writeq


@taking("timeout", "memory")
def query(
    goal: Annotated[str, typer.Argument(help=say.GOAL_TO_ASK())],
    files: Annotated[list[str] | None, typer.Argument(help=say.FILES())] = None,
    n: Answers = 1000,
    json: Json = False,
    **options: Any,
) -> None:
    rows, end, status = [], "exhausted", FAILED
    try:
        with quiet_stdout(json):
            for row in islice(_answers(goal, files or [], **options), n):
                rows.append(row)
                if not json:
                    print(", ".join(f"{name} = {value}" for name, value in row.items()) or "true")
    except Error as error:
        complain(error)
        end, status = ("limit", LIMIT) if isinstance(error, LimitReached) else ("error", BAD_INPUT)
    if json:
        emit_json({"answers": rows, "end": "more" if len(rows) == n else end})
    elif len(rows) == n:
        errors.print(say.MORE_ANSWERS(count=n))
    elif not rows and status == FAILED:
        print("false")
    raise typer.Exit(OK if rows and status != BAD_INPUT else status)


def _answers(
    goal: str, files: list[str], timeout: float = Limits.timeout, memory: int = DEFAULT_MEMORY
) -> Iterator[dict[str, str]]:
    with Prolog(memory=memory) as prolog:
        for file in files:
            prolog.consult(file, timeout=timeout)
        for row in prolog.query(goal, timeout):
            yield {name: writeq(value) for name, value in row.items() if value != Var(name)}
