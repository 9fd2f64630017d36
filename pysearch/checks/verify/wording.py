"""Reports as plain text, which reads alike in a terminal, a notebook, a test and a file."""

from collections import Counter
from collections.abc import Iterator
from textwrap import indent

from pysearch.catalog.conventions import unusual
from pysearch.checks.judge import allows_any_ties, default_level, up_to
from pysearch.checks.strategy.drawing import finding_lines
from pysearch.checks.verify.cases import ANSWERS
from pysearch.checks.verify.results import GENERATED, Counterexample, Outcome, Report, Summary
from pysearch.checks.verify.streams import KEPT
from pysearch.files import COUNTEREXAMPLE_START
from pysearch.messages import strategy
from pysearch.messages import verdicts as say
from pysearch.options import as_flags
from pysearch.shell import command_line
from pysearch.spelling import printable

_MARKS: dict[Outcome, str] = {"agree": "=", "limit": "~", "differ": "X"}
_MEANINGS = {
    "valid": say.LEVEL_VALID,
    "strategy": say.LEVEL_STRATEGY,
    "cost": say.LEVEL_COST,
    "first": say.LEVEL_FIRST,
    "order": say.LEVEL_ORDER,
    "tests": say.LEVEL_TESTS,
}
_STEPS_BEFORE, _STEPS_AFTER = 8, 2
_COLUMN, _LINE = 44, 600
_PRINTED_LINES = 30


def report_text(report: Report) -> str:
    rows = [*levels_of(report)]
    width = max(len(meaning) for _, meaning, _ in rows)
    levels = (f"  {level:8} {meaning:{width}}  {verdict}" for level, meaning, verdict in rows)
    lines = [*heading(report), "", *levels]
    if report.counterexample:
        lines += ["", *_counterexample(report.counterexample, shows_steps(report))]
    if report.caveat:
        lines += ["", strategy.CAVEAT(), *_counterexample(report.caveat, steps=False)]
    return "\n".join(lines)


def heading(report: Report) -> list[str]:
    """The verdict, and then what it rests on."""
    verdict = say.AGREES_WITH if report.agree else say.DIFFERS_FROM
    return [
        verdict(port=report.port, procedure=report.procedure, level=report.level, seed=report.seed),
        *(say.REFERENCE_IS(file=file) for file in report.files),
        *report.convention,
        *report.reading.lines(),
        _totals(report.count()),
    ]


def levels_of(report: Report) -> Iterator[tuple[str, str, str]]:
    """Each level, what it means, and whether it holds."""
    for level, holds in report.levels.items():
        if holds is None:
            verdict = _why_not_judged(level, report)
        else:
            fails = say.FAILS_ON if level in up_to(report.level) else say.NOT_REQUIRED
            verdict = say.HOLDS() if holds else fails(report.failures(level))
        yield level, _MEANINGS[level](), verdict


def shows_steps(report: Report) -> bool:
    """The reference's steps would mislead a student who is free to break ties in another way."""
    found = report.counterexample
    if found is None or found.finding:
        return False
    return not allows_any_ties(found.runs.reference.procedure, report.level)


def reason_of(found: Counterexample) -> str:
    reason = _clipped(found.reason, _LINE)
    if found.source:
        return say.ON_THIS_PROBLEM(reason=reason)
    return say.ON_PROBLEM(problem=found.problem, reason=reason)


def summary_text(summary: Summary) -> str:
    failed = [report_text(report) for report in summary.reports if not report.agree]
    files = dict.fromkeys(file for report in summary.reports for file in report.files)
    closing = [
        *(say.IN_PLACE_OF_OURS(file=file) for file in files),
        f"{_totals(summary.count())} {say.SEED(seed=summary.seed)}",
    ]
    return "\n\n".join([matrix_text(summary.reports), *failed, "\n".join(closing)])


def matrix_text(reports: tuple[Report, ...]) -> str:
    """A row for each procedure, and a numbered column for each problem that suits any."""
    problems = sorted({r.problem for report in reports for r in report.results} - {GENERATED})
    width = max(len(report.procedure) for report in reports)
    numbers = "".join(f"{number:3}" for number in range(1, len(problems) + 1))
    lines = [f"{'':{width}}{numbers}  {say.GENERATED()}"]
    for report in reports:
        marks = "".join(f"{_mark(report.count(problem)):>3}" for problem in problems)
        count = report.count(GENERATED)
        generated = " ".join(f"{count[name]}{mark}" for name, mark in _MARKS.items() if count[name])
        lines.append(f"{report.procedure:{width}}{marks}  {generated}")
    names = [f"{number:2} {problem:22}" for number, problem in enumerate(problems, 1)]
    lines += ["", *("".join(names[n : n + 4]).rstrip() for n in range(0, len(names), 4))]
    lines.append(say.MATRIX_KEY())
    return "\n".join(lines)


def problem_file(report: Report) -> str | None:
    """The counterexample as a file that bare swipl loads too, if it is a generated problem."""
    found = report.counterexample
    if found is None or found.source is None:
        return None
    return f"{COUNTEREXAMPLE_START} ({report.procedure})\n\n{found.source}"


def replay_command(report: Report, problem: str, port: str | None) -> str:
    """How to see the difference again, once the counterexample is in the file `problem`."""
    found = report.counterexample
    assert found
    reference, mine = found.runs.reference, found.runs.port
    by_luck, limits = "random" in reference.procedure.options, (reference.limit, mine.limit)
    usual = default_level(reference.procedure, report.judged)
    words = ["pysearch", "compare", problem if found.source else found.problem, report.procedure]
    words += as_flags(unusual(reference.procedure))
    words += ["--port", port] if port else []
    words += ["--entry", report.entry] if report.entry else []
    words += ["-n", str(ANSWERS if "order" in report.judged else 1)]
    words += ["--level", report.level] if report.level != usual or by_luck else []
    words += ["--seed", str(report.seed)] if by_luck else []
    words += ["--max-tests", str(max(reference.tests, mine.tests))] * ("tests" in limits)
    has_folder = report.files and report.options.prolog_dir
    words += ["--prolog-dir", str(report.options.prolog_dir)] if has_folder else []
    return say.SEE_IT_AGAIN(command=command_line(words))


def _mark(count: Counter[Outcome]) -> str:
    return next((_MARKS[outcome] for outcome in count), ".")


def _totals(count: Counter[Outcome]) -> str:
    return say.TOTALS(
        count.total(), agree=count["agree"], limit=count["limit"], differ=count["differ"]
    )


def _why_not_judged(level: str, report: Report) -> str:
    if "first" not in report.judged:
        return say.NOT_JUDGED_RANDOM()
    if level == "strategy":
        return say.NOT_JUDGED_NO_STRATEGY()
    return say.NOT_JUDGED_UNSEEN() if level == "tests" else say.NOT_JUDGED_ONE_ANSWER()


def _counterexample(found: Counterexample, steps: bool) -> Iterator[str]:
    if found.source:
        yield f"{say.SMALLEST_PROBLEM()}\n"
        yield indent(found.source.replace("\n\n", "\n"), "    ")
    yield reason_of(found)
    if found.finding:
        yield from (_clipped(line, _LINE) for line in finding_lines(found.finding))
    if steps:
        yield from step_lines(found)
    yield from printed_lines(found)


def printed_lines(found: Counterexample) -> Iterator[str]:
    """The start of what the port printed on this problem, if it printed anything."""
    printed = found.runs.port.printed
    lines = printed[:KEPT].rstrip().splitlines()
    if lines:
        yield f"\n{say.IT_PRINTED()}\n"
        yield from (f"    {_clipped(line, _LINE)}" for line in lines[:_PRINTED_LINES])
        if len(lines) > _PRINTED_LINES or len(printed) > KEPT:
            yield "    ..."


def step_lines(found: Counterexample) -> Iterator[str]:
    """What the two did, around the first step at which they differ."""
    yield f"{say.FIRST_DIFFER(number=found.step + 1)}\n"
    first = max(0, found.step - _STEPS_BEFORE)
    rows = found.steps[first : found.step + 1 + _STEPS_AFTER]
    width = min(_COLUMN, max(len(say.REFERENCE()), *(len(theirs) for theirs, _ in rows)))
    yield f"{say.STEP():>6}  {say.REFERENCE():{width}}  {say.PORT()}"
    for index, (theirs, mine) in enumerate(rows, first):
        pointer, room = (">", _LINE) if index == found.step else (" ", _COLUMN)
        row = f"{pointer}{index + 1:5}  {_clipped(theirs, room):{width}}  {_clipped(mine, room)}"
        yield row.rstrip()


def _clipped(text: str, room: int) -> str:
    """Short, and with no character that a terminal would obey."""
    return printable(text if len(text) <= room else text[: room - 3] + "...")
