"""`pysearch compare`."""

from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from pysearch.checks import compare as comparing
from pysearch.cli import options
from pysearch.cli.output import (
    BAD_INPUT,
    FAILED,
    complain,
    console,
    emit_json,
    quiet_stdout,
    verdict_status,
    working,
)
from pysearch.cli.runs import ending, measures, origins
from pysearch.files import write_file
from pysearch.search import Run
from pysearch.solution import text

Html = Annotated[
    Path | None,
    typer.Option(metavar="FILE", callback=options.not_a_program, help="Write a page too."),
]

_LONGEST_CELL = 2000


def compare(
    problem: options.ProblemArg,
    procedure: options.ProcedureArg,
    port: Annotated[
        str | None, typer.Option(metavar="FILE", help="Your .py or .pl, in place of our Python.")
    ] = None,
    html: Html = None,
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
    """Run it in both languages. Exits 0 if they agree, 1 if not, and 3 if a limit came first."""
    with working(f"{procedure} on {problem}, in both languages"), quiet_stdout(json):
        report = comparing.compare(
            problem,
            procedure,
            n,
            port,
            start=start,
            goal=goal,
            bound=bound,
            seed=seed,
            max_tests=max_tests,
            timeout=timeout,
            memory=memory,
            prolog_dir=prolog_dir,
        )
    if json:
        emit_json(report.as_json(trace))
    else:
        _show(report, trace, files=prolog_dir is not None)
    if html:
        from pysearch.show.side_by_side import comparison_page

        write_file(html, comparison_page(report))
    if report.port.end == "error" and report.port.stopped_by:
        complain(report.port.stopped_by)
        raise typer.Exit(FAILED if port else BAD_INPUT)
    raise typer.Exit(verdict_status(report.agree, report.complete))


def _show(report: comparing.Comparison, trace: bool, files: bool) -> None:
    runs = report.reference, report.port
    if trace:
        for number, states in enumerate(zip_longest(*(run.goal_tests for run in runs)), 1):
            ours, theirs = ("" if state is None else text(state) for state in states)
            print(f"test {number}: {ours} | {theirs}")
    print(report.title)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("", *report.sides):
        table.add_column(heading, overflow="fold", no_wrap=not heading)
    for index in range(max(len(run.answers) for run in runs)):
        table.add_row(f"answer {index + 1}", *(_answer(run, index) for run in runs))
    table.add_row("goal tests", *(f"{run.tests:,}" for run in runs))
    table.add_row("end", *map(ending, runs))
    console.print(table)
    for line in origins(runs[0]) if files else ():
        print(line)
    style = "red" if not report.agree else "green" if report.complete else "yellow"
    console.print(report.verdict, style=style, soft_wrap=True)


def _answer(run: Run, index: int) -> str:
    if index >= len(run.answers):
        return ""
    shown = str(run.answers[index])
    if len(shown) > _LONGEST_CELL:
        shown = f"{shown[:_LONGEST_CELL]}... (--json has it all)"
    return f"{shown}\n{measures(run.answers[index])}"
