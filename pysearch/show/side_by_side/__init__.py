"""A comparison as HTML: both sources tied together, then both answers and both traces."""

from html import escape
from pathlib import Path

from pysearch.checks.comparison import Comparison
from pysearch.messages import views as say
from pysearch.show.page import document, fragment
from pysearch.show.report.graph import graph_svg
from pysearch.show.side_by_side.listing import listing, untied
from pysearch.show.side_by_side.pairing import joined, paired
from pysearch.show.side_by_side.reading import CodeSide, read_side
from pysearch.show.side_by_side.runs import answers, traces
from pysearch.show.side_by_side.ties import ties

CODE_STYLE = Path(__file__).with_name("code.css")
STYLE = Path(__file__).with_name("side_by_side.css")
SCRIPT = Path(__file__).with_name("side_by_side.js")
MAX_VERDICT_LENGTH = 400
MAX_DEEDS_LENGTH = 160


def comparison_html(comparison: Comparison) -> str:
    """A fragment for a notebook."""
    ours, theirs = map(escape, comparison.sides)
    notes = [*comparison.reference.procedure.convention_lines(), *comparison.reading.lines()]
    reading = "".join(f"<small>{escape(line)}</small><br>" for line in notes)
    picture = f"<p>{graph_svg(comparison.finding)}</p>" if comparison.finding else ""
    body = (
        f"{title_html(comparison)}{picture}{reading}{_sources(comparison)}"
        f"{answers(comparison, (ours, theirs))}{traces(comparison, (ours, theirs))}"
    )
    return fragment(f'<div class="ps-compare">{body}</div>', [CODE_STYLE, STYLE], [SCRIPT])


def comparison_page(comparison: Comparison) -> str:
    """A whole page for a file."""
    return document(comparison.title, comparison_html(comparison))


def title_html(comparison: Comparison) -> str:
    return f'<div class="ps-title"><b>{escape(comparison.title)}</b> {_verdict(comparison)}</div>'


def _verdict(comparison: Comparison) -> str:
    style, sign = ("ps-same", "✓") if comparison.agree else ("ps-other", "✗")
    if comparison.agree and not comparison.complete:
        style, sign = "", "…"
    headline, *details = (line.strip() for line in comparison.verdict.splitlines())
    words, deeds = headline.removesuffix(":"), "; ".join(details)
    if 0 < len(deeds) <= MAX_DEEDS_LENGTH:  # Longer ones are left to the view below.
        words += f" ({deeds})"
    words = words[:MAX_VERDICT_LENGTH] + "…" * (len(words) > MAX_VERDICT_LENGTH)
    return f'<span class="ps-verdict {style}">{sign} {escape(words)}</span>'


def _sources(comparison: Comparison) -> str:
    reference, port = read_side(comparison.reference), read_side(comparison.port)
    tied = ties(comparison, reference, port)
    pairs = joined(paired(reference.shown, port.shown), tied)
    languages = comparison.reference.engine.capitalize(), comparison.port.engine.capitalize()
    return (
        f"{listing(pairs, tied, languages, (_files(reference), _files(port)))}"
        f"<details><summary>{escape(say.REST_OF_THE_SOURCE())}</summary>"
        f"{untied(reference.rest)}{untied(port.rest)}</details>"
    )


def _files(side: CodeSide) -> str:
    return ", ".join(side.files) or say.NO_SOURCE()
