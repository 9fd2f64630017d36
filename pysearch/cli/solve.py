"""`pysearch solve`."""

from itertools import count
from typing import Any

import typer

from pysearch.cli.options import OF_A_SEARCH, Answers, Json, ProblemArg, ProcedureArg, Trace, taking
from pysearch.cli.output import emit_json, working
from pysearch.cli.runs import measures, origins, status_of
from pysearch.messages import commands as say
from pysearch.options import Options
from pysearch.runs import searching
from pysearch.runs.events import Answered, Detail, Event, Expanded, Listener, Tested
from pysearch.solution import Solution, text


@taking("engine", *OF_A_SEARCH)
def solve(
    problem: ProblemArg,
    procedure: ProcedureArg,
    n: Answers = 1,
    trace: Trace = False,
    json: Json = False,
    **options: Any,
) -> None:
    detail: Detail = "tests" if trace else "outcome"
    listener = None if json else _printer()
    with (
        working(quiet=json),
        searching(problem, procedure, Options.of(**options), detail, listener) as search,
    ):
        run = search.run(n)
    if json:
        emit_json(run.as_json(trace))
    else:
        files = origins(run) if "prolog_dir" in options else []
        convention = run.procedure.convention_lines() if trace else []
        print(f"{run.effort}; {run.ending}", *convention, *files, *run.reading.lines(), sep="\n")
    raise typer.Exit(status_of(run))


def _printer() -> Listener:
    """Prints each answer as it comes, so that Ctrl-C loses none."""
    numbers = count(1)

    def show(event: Event) -> None:
        match event:
            case Tested(state) | Expanded(state):
                print(say.TEST(number=next(numbers), state=text(state)))
            case Answered(answer):
                print(f"{answer}\n  {measures(answer)}{_actions(answer)}", flush=True)

    return show


def _actions(answer: Solution) -> str:
    """A line with the names of the moves, where they have any that the answer does not show."""
    is_named = answer.problem is not None and answer.problem.names_moves
    if not (is_named and answer.actions) or answer.answer is answer.actions:
        return ""
    return f"\n  {say.BY_ACTIONS(actions=text(answer.actions))}"
