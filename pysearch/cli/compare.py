"""`pysearch compare`."""

from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table

from pysearch.checks.compare import traced_comparison
from pysearch.checks.comparison import Comparison
from pysearch.checks.strategy.drawing import finding_lines
from pysearch.cli.options import (
    OF_A_SEARCH,
    Answers,
    Json,
    Port,
    ProblemArg,
    ProcedureArg,
    Trace,
    taking,
)
from pysearch.cli.output import (
    BAD_INPUT,
    LIMIT,
    complain,
    console,
    emit_json,
    verdict_status,
    working,
)
from pysearch.cli.runs import measures, origins
from pysearch.files import PAGES, check_output, write_file
from pysearch.messages import commands as say
from pysearch.messages import grouped
from pysearch.options import Options
from pysearch.runs import Run
from pysearch.solution import text

_LONGEST_CELL = 2000


@taking("level", *OF_A_SEARCH)
def compare(
    problem: ProblemArg,
    procedure: ProcedureArg,
    port: Port = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE.html", help=say.HTML())] = None,
    n: Answers = 1,
    trace: Trace = False,
    json: Json = False,
    **options: Any,
) -> None:
    if html:
        check_output(html, PAGES, [problem, procedure, port])
    with working(quiet=json):
        level, moments = options.pop("level", None), None if html else 0  # Only a page needs lines.
        chosen = Options.of(**options)
        report = traced_comparison(problem, procedure, n, port, level, chosen, moments)
    if json:
        emit_json(report.as_json(trace))
    else:
        _show(report, trace, files="prolog_dir" in options)
    if html:
        from pysearch.show.side_by_side import comparison_page

        write_file(html, comparison_page(report))
    raise typer.Exit(status_of_comparison(report))


def status_of_comparison(report: Comparison) -> int:
    """Also complains of an error in the port."""
    if report.port.end == "error" and report.port.stopped_by:
        complain(report.port.stopped_by)
    was_only_stopped = report.port.stopped_by and report.step == len(report.port.steps) - 1
    if report.port.procedure == report.reference.procedure and was_only_stopped:
        return LIMIT if report.port.limit else BAD_INPUT  # That is no fault in our Python.
    return verdict_status(report.agree, report.complete)


def _show(report: Comparison, trace: bool, files: bool) -> None:
    runs = report.reference, report.port
    if trace:
        for number, states in enumerate(zip_longest(*(run.goal_tests for run in runs)), 1):
            ours, theirs = ("" if state is None else text(state) for state in states)
            print(say.TEST(number=number, state=f"{ours} | {theirs}"))
    print(report.title)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("", *report.sides):
        table.add_column(heading, overflow="fold", no_wrap=not heading)
    for index in range(max(len(run.answers) for run in runs)):
        table.add_row(say.ANSWER(number=index + 1), *(_answer(run, index) for run in runs))
    counted = say.EXPANSIONS if runs[0].procedure.counts_expansions else say.GOAL_TESTS
    if not report.port.procedure.hides_tests:
        table.add_row(counted(), *(grouped(run.tests) for run in runs))
    table.add_row(say.END(), *(run.ending for run in runs))
    console.print(table)
    convention = runs[0].procedure.convention_lines() if trace else []
    for line in [*convention, *(origins(runs[0]) if files else ()), *report.reading.lines()]:
        print(line)
    style = "red" if not report.agree else "green" if report.complete else "yellow"
    console.print(report.verdict, style=style, soft_wrap=True)
    for line in finding_lines(report.finding) if report.finding else ():
        print(line)


def _answer(run: Run, index: int) -> str:
    if index >= len(run.answers):
        return ""
    shown = str(run.answers[index])
    if len(shown) > _LONGEST_CELL:
        shown = say.CUT_SHORT(text=shown[:_LONGEST_CELL])
    return f"{shown}\n{measures(run.answers[index])}"
