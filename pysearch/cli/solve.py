"""`pysearch solve`."""

from typing import Annotated

import typer

from pysearch import search
from pysearch.cli import options
from pysearch.cli.output import (
    BAD_INPUT,
    FAILED,
    LIMIT,
    OK,
    complain,
    emit_json,
    quiet_stdout,
    working,
)
from pysearch.cli.runs import ending, measures, origins
from pysearch.solution import text

_WITHOUT_AN_ANSWER = {"exhausted": FAILED, "limit": LIMIT}


def solve(
    problem: options.ProblemArg,
    procedure: options.ProcedureArg,
    engine: Annotated[str, typer.Option(metavar="python|prolog", help="Which runs.")] = "python",
    n: options.Answers = 1,
    start: options.Start = None,
    goal: options.Goal = None,
    bound: options.Bound = None,
    seed: options.Seed = None,
    max_tests: options.MaxTests = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    prolog_dir: options.PrologDir = None,
    trace: options.Trace = False,
    json: options.Json = False,
) -> None:
    """Run a procedure on a problem. Exits 0 with an answer, 1 with none, and 3 at a limit."""
    with working(f"{procedure} on {problem}"), quiet_stdout(json):
        run = search.run(
            *(problem, procedure, n, engine),
            start=start,
            goal=goal,
            bound=bound,
            seed=seed,
            max_tests=max_tests,
            timeout=timeout,
            memory=memory and memory << 20,
            prolog_dir=prolog_dir,
            trace=trace,
        )
    if json:
        emit_json(run.as_json(trace))
    else:
        _show(run, files=prolog_dir is not None)
    if run.end == "error" and run.stopped_by:
        complain(run.stopped_by)
        raise typer.Exit(BAD_INPUT)
    raise typer.Exit(OK if run.answers else _WITHOUT_AN_ANSWER[run.end])


def _show(run: search.Run, files: bool) -> None:
    for number, state in enumerate(run.goal_tests, 1):
        print(f"test {number}: {text(state)}")
    for answer in run.answers:
        print(f"{answer}\n  {measures(answer)}")
    print(f"{run.tests:,} goal test{'' if run.tests == 1 else 's'}; {ending(run)}")
    for line in origins(run) if files else ():
        print(line)
