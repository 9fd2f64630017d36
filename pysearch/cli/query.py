"""`pysearch query`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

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
from pysearch.files import PAGES, check_output
from pysearch.limits import Limits
from pysearch.messages import commands as say
from pysearch.messages import resolution
from pysearch.resolution import ResolutionTree, resolve
from pysearch.resolution.answers import Goal, QueryAnswer
from pysearch.swi.prolog import DEFAULT_MEMORY

_STATUS_WITH_NO_ANSWER = {"exhausted": FAILED, "limit": LIMIT, "error": BAD_INPUT}


@taking("timeout", "memory")
def query(
    goal: Annotated[str, typer.Argument(help=say.GOAL_TO_ASK())],
    files: Annotated[list[str] | None, typer.Argument(help=say.FILES())] = None,
    n: Answers = 1000,
    json: Json = False,
    tree: Annotated[Path | None, Option(metavar="FILE.html", help=resolution.TREE())] = None,
    steps: Annotated[int | None, Option(min=1, help=resolution.STEPS())] = None,
    input: Annotated[list[str] | None, Option(metavar="LINE", help=resolution.INPUT())] = None,
    **options: Any,
) -> None:
    if tree:
        check_output(tree, PAGES, files or [])
    elif steps:
        raise Error(resolution.STEPS_NEED_A_TREE())
    timeout = options.get("timeout", Limits.timeout)
    given = "\n".join(input) + "\n" if input else None
    rows: list[dict[str, Any]] = []

    def show(answer: QueryAnswer) -> None:
        left = {"constraints": answer.constraints} if answer.constraints else {}
        rows.append({**answer.bindings, **left})
        if not json:
            prolog.end_line()
            print(answer)

    end = "exhausted"
    try:
        prolog = Prolog(memory=options.get("memory", DEFAULT_MEMORY), timeout=timeout, input=given)
        with quiet_stdout(json), prolog, ExitStack() as at_the_end:
            at_the_end.callback(prolog.end_line)
            prolog.show_warnings()
            for file in files or []:
                prolog.consult(file, timeout=timeout)
            if tree:
                end = _save(resolve(prolog, goal, n, steps, None, {}, show), tree, prolog)
            else:
                for answer in Goal(prolog, goal).answers(n):
                    show(answer)
    except Error as error:
        complain(error)
        end = "limit" if isinstance(error, LimitReached) else "error"
    if json:
        emit_json({"answers": rows, "end": "more" if len(rows) == n else end})
    elif len(rows) == n:
        errors.print(say.MORE_ANSWERS(n))
    elif not rows and end == "exhausted":
        print("false")
    raise typer.Exit(OK if rows and end != "error" else _STATUS_WITH_NO_ANSWER[end])


def _save(tree: ResolutionTree, path: Path, prolog: Prolog) -> str:
    """Save the tree, and say how its query ended."""
    tree.save(path)
    prolog.end_line()
    errors.print(resolution.SAVED(file=path, summary=tree.summary))
    return tree.end
