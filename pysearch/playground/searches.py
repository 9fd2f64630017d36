"""The commands that run searches, and those that check them."""

from pysearch.checks import model
from pysearch.checks import table as tables
from pysearch.checks import verify as checking
from pysearch.checks.compare import compare as compared
from pysearch.checks.comparison import Comparison
from pysearch.checks.verify.wording import problem_file
from pysearch.options import Options
from pysearch.playground.events import Events
from pysearch.playground.request import Request
from pysearch.playground.results import Result, downloads, failure, problem, view
from pysearch.runs import searching
from pysearch.runs.events import Answered, Event
from pysearch.show import explorer
from pysearch.show.explorer.view import saved_traces
from pysearch.show.step import step as stepped


def solve(request: Request, events: Events) -> Result:
    def listen(event: Event) -> None:
        if isinstance(event, Answered):
            events.answer(str(event.solution))

    n = request.options.pop("n", 1)
    options = Options.of(**request.options)
    with searching(request["problem"], request["procedure"], options, "outcome", listen) as search:
        run = search.run(n)
    return view(run.problem, run) | failure(run.stopped_by) | {"more": run.end == "more"}


def compare(request: Request, events: Events) -> Result:
    port = request.get("port")
    report = compared(request["problem"], request["procedure"], port=port, **request.options)
    return view(report.title, report) | _first_failure(report)


def step(request: Request, events: Events) -> Result:
    port = request.get("port")
    stepping = stepped(request["problem"], request["procedure"], port=port, **request.options)
    return {"html": stepping.html()} | _first_failure(stepping.comparison)


def _first_failure(comparison: Comparison) -> Result:
    return failure(comparison.reference.stopped_by or comparison.port.stopped_by)


def explore(request: Request, events: Events) -> Result:
    explored = explorer.explore(request["problem"], request["procedure"], **request.options)
    trace = downloads({f"trace{suffix}": text for suffix, text in saved_traces(explored).items()})
    return view(explored.title, explored) | trace | failure(explored.stopped_by)


def table(request: Request, events: Events) -> Result:
    result = tables.table(request["problem"], request.get("procedures"), **request.options)
    errors = (row.run.stopped_by for row in result if row.end == "error")
    return view(request["problem"], result) | failure(next(errors, None))


def check(request: Request, events: Events) -> Result:
    report = model.check(request["problem"], **request.options)
    problems = [
        problem(str(fault), fault.file, fault.line, "error" if fault.kind == "error" else "warning")
        for fault in getattr(report, "faults", ())
        if fault.line
    ]
    return view(request["problem"], report) | {"problems": problems}


def verify(request: Request, events: Events) -> Result:
    report = checking.verify(request["procedure"], request.get("port"), **request.options)
    assert isinstance(report, checking.Report)
    result = view(report.port, report) | downloads({"counterexample.pl": problem_file(report)})
    port = report.counterexample.runs.port if report.counterexample else None
    return result | failure(port.stopped_by if port and port.end == "error" else None)
