"""Reports as plain text, which reads alike in a terminal, a notebook, a test and a file."""

import re
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from pysearch.checks.verify.cases import ANSWERS
from pysearch.checks.verify.levels import LEVELS
from pysearch.checks.verify.results import GENERATED, Counterexample, Outcome, Report, Summary
from pysearch.files import OURS

_MARKS: dict[Outcome, str] = {"agree": "=", "limit": "~", "differ": "X"}
_STEPS_BEFORE, _STEPS_AFTER = 8, 2
_COLUMN, _LINE = 44, 600


def report_text(report: Report) -> str:
    verb = "agrees with" if report.agree else "differs from"
    lines = [
        f"{report.port} {verb} {report.procedure} (level: {report.level}; seed {report.seed}).",
        *(f"The reference is {file}." for file in report.files),
        _totals(report.count()),
        "",
        *_levels(report),
    ]
    if report.counterexample:
        lines += ["", *_counterexample(report.counterexample)]
    return "\n".join(lines)


def summary_text(summary: Summary) -> str:
    failed = [report_text(report) for report in summary.reports if not report.agree]
    files = dict.fromkeys(file for report in summary.reports for file in report.files)
    closing = [
        *(f"In place of ours ran {file}." for file in files),
        f"{_totals(summary.count())} Seed {summary.seed}.",
    ]
    return "\n\n".join([matrix_text(summary.reports), *failed, "\n".join(closing)])


def matrix_text(reports: tuple[Report, ...]) -> str:
    """A row for each procedure, and a numbered column for each problem that suits any."""
    problems = sorted({r.problem for report in reports for r in report.results} - {GENERATED})
    width = max(len(report.procedure) for report in reports)
    numbers = "".join(f"{number:3}" for number in range(1, len(problems) + 1))
    lines = [f"{'':{width}}{numbers}  {GENERATED}"]
    for report in reports:
        marks = "".join(f"{_mark(report.count(problem)):>3}" for problem in problems)
        count = report.count(GENERATED)
        generated = " ".join(f"{count[name]}{mark}" for name, mark in _MARKS.items() if count[name])
        lines.append(f"{report.procedure:{width}}{marks}  {generated}")
    names = [f"{number:2} {problem:22}" for number, problem in enumerate(problems, 1)]
    lines += ["", *("".join(names[n : n + 4]).rstrip() for n in range(0, len(names), 4))]
    lines.append(" = agree to the end   ~ agree up to a limit   X differ   . does not suit")
    return "\n".join(lines)


def problem_file(report: Report) -> str | None:
    """The counterexample as a file that bare swipl loads too, if it is a generated problem."""
    found = report.counterexample
    if found is None or found.source is None:
        return None
    return f"{OURS} to a port of {report.procedure}.\n\n{found.source}"


def replay_command(report: Report, problem: str, port: str | None) -> str:
    """How to see the difference again, once the counterexample is in the file `problem`."""
    found = report.counterexample
    assert found
    words = ["pysearch", "compare", problem if found.source else found.problem, report.procedure]
    words += ["--port", port] if port else []
    words += ["-n", str(ANSWERS if "order" in report.judged else 1)]
    words += ["--seed", str(report.seed)] if found.reference.draws else []
    words += ["--max-tests", str(len(found.reference.tests))] * (found.reference.end == "limit")
    words += ["--prolog-dir", str(Path(report.files[0]).parent)] if report.files else []
    quoted = (word if re.fullmatch(r"[\w./-]+", word) else shlex.quote(word) for word in words)
    return f"To see it again: {' '.join(quoted)}"


def _mark(count: Counter[Outcome]) -> str:
    return next((_MARKS[outcome] for outcome in count), ".")


def _totals(count: Counter[Outcome]) -> str:
    return (
        f"Of {count.total():,} runs, {count['agree']:,} agree to the end, "
        f"{count['limit']:,} agree up to a limit, and {count['differ']:,} differ."
    )


def _levels(report: Report) -> Iterator[str]:
    for level, holds in report.levels.items():
        if holds is None:
            verdict = "not judged: " + ("one answer" if "first" in report.judged else "random")
        else:
            verdict = "yes" if holds else f"NO, on {report.failures(level)}"
        yield f"  {level:6} {LEVELS[level]:38} {verdict}"


def _counterexample(found: Counterexample) -> Iterator[str]:
    if found.source:
        yield "The smallest problem found that shows it:\n"
        yield indent(found.source.replace("\n\n", "\n"), "    ")
    where = "this problem" if found.source else found.problem
    yield f"On {where}, {_clipped(found.reason, _LINE)}."
    yield f"They first differ at step {found.step + 1}:\n"
    first = max(0, found.step - _STEPS_BEFORE)
    rows = found.steps[first : found.step + 1 + _STEPS_AFTER]
    width = min(_COLUMN, max(len("reference"), *(len(theirs) for theirs, _ in rows)))
    yield f"  step  {'reference':{width}}  port"
    for index, (theirs, mine) in enumerate(rows, first):
        pointer, room = (">", _LINE) if index == found.step else (" ", _COLUMN)
        row = f"{pointer}{index + 1:5}  {_clipped(theirs, room):{width}}  {_clipped(mine, room)}"
        yield row.rstrip()


def _clipped(text: str, room: int) -> str:
    """Short, and with no character that a terminal would obey."""
    text = text if len(text) <= room else text[: room - 3] + "..."
    return "".join(character if character.isprintable() else " " for character in text)
