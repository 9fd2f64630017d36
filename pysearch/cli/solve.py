"""`pysearch solve`."""

from typing import Annotated

import typer

from pysearch.checks.counting import counted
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
from pysearch.search import Run, Search, searching
from pysearch.solution import Solution, text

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
    given = {
        "start": start,
        "goal": goal,
        "bound": bound,
        "seed": seed,
        "trace": trace,
        "max_tests": max_tests,
        "timeout": timeout,
        "memory": memory,
        "prolog_dir": prolog_dir,
    }
    with (
        working(f"{procedure} on {problem}"),
        quiet_stdout(json),
        searching(problem, procedure, engine, given) as search,
    ):
        run = search.collect(n) if json else _collect_aloud(search, n)
    if json:
        emit_json(run.as_json(trace))
    elif prolog_dir:
        print(*origins(run), sep="\n")
    if run.end == "error" and run.stopped_by:
        complain(run.stopped_by)
        raise typer.Exit(BAD_INPUT)
    raise typer.Exit(OK if run.answers else _WITHOUT_AN_ANSWER[run.end])


def _collect_aloud(search: Search, n: int) -> Run:
    """Print each answer as it comes, so that Ctrl-C loses none."""
    shown = 0

    def show_tests() -> None:
        nonlocal shown
        for number, state in enumerate(search.goal_tests[shown:], shown + 1):
            print(f"test {number}: {text(state)}")
        shown = len(search.goal_tests)

    def show(answer: Solution) -> None:
        show_tests()
        print(f"{answer}\n  {measures(answer)}", flush=True)

    run = search.collect(n, show)
    show_tests()
    print(f"{counted(run.tests, 'goal test')}; {ending(run)}")
    return run
