"""What `verify` found, as HTML: the verdict, the levels, and the mistake drawn on its graph."""

from html import escape
from pathlib import Path

from pysearch.checks.strategy.drawing import history
from pysearch.checks.verify import Counterexample, Report, wording
from pysearch.messages import strategy as say
from pysearch.messages import verdicts
from pysearch.show.page import document, fragment
from pysearch.show.report.graph import graph_svg

STYLE = Path(__file__).with_name("report.css")


def report_html(report: Report) -> str:
    """A fragment for a notebook."""
    verdict, *grounds = map(escape, wording.heading(report))
    style, sign = ("ps-passes", "✓") if report.agree else ("ps-fails", "✗")
    parts = [f'<p class="ps-headline {style}">{sign} {verdict}</p>']
    if report.counterexample:
        parts.append(_counterexample(report.counterexample, wording.shows_steps(report)))
    if report.caveat:
        parts += [f"<p><b>{escape(say.CAVEAT())}</b></p>", _counterexample(report.caveat, False)]
    parts += [_levels(report), f"<small>{'<br>'.join(grounds)}</small>"]
    return fragment(f'<div class="ps-report">{"".join(parts)}</div>', [STYLE])


def report_page(report: Report) -> str:
    """A whole page for a file."""
    return document(wording.heading(report)[0], report_html(report))


def _levels(report: Report) -> str:
    rows = (
        f"<tr><th>{level}</th><td>{escape(meaning)}</td><td>{escape(verdict)}</td></tr>"
        for level, meaning, verdict in wording.levels_of(report)
    )
    return f"<table>{''.join(rows)}</table>"


def _counterexample(found: Counterexample, steps: bool) -> str:
    parts = [f"<p>{escape(wording.reason_of(found))}</p>"]
    is_drawn = found.finding is not None and bool(found.finding.places)
    if found.finding:
        parts += [graph_svg(found.finding), f"<p>{escape(history(found.finding))}</p>"]
    if steps:
        parts.append(_verbatim("\n".join(wording.step_lines(found))))
    if found.source:
        title = say.AS_PROLOG() if is_drawn else verdicts.SMALLEST_PROBLEM()
        source = _verbatim(found.source.replace("\n\n", "\n"))
        opening = "<details>" if is_drawn else "<details open>"
        parts.append(f"{opening}<summary>{escape(title)}</summary>{source}</details>")
    return "".join(parts)


def _verbatim(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"
