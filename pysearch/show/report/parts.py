"""The pieces of HTML that every report is made of. Each escapes the text that it is given."""

from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Literal

from pysearch.show import strip, tables
from pysearch.show.page import fragment

Tone = Literal["passes", "fails", "partial"]

_STYLES = [tables.STYLE, strip.STYLE, Path(__file__).with_name("report.css")]
_SIGNS: dict[Tone, str] = {"passes": "✓", "fails": "✗", "partial": "…"}


def whole(*parts: str) -> str:
    """A fragment for a notebook."""
    return fragment(f'<div class="ps-report">{"".join(parts)}</div>', _STYLES)


def signed(words: str, tone: Tone) -> str:
    return f'<b class="ps-{tone}">{_SIGNS[tone]} {escape(words)}</b>'


def headline(words: str, tone: Tone) -> str:
    return f'<p class="ps-headline">{signed(words, tone)}</p>'


def paragraph(words: str) -> str:
    return f"<p>{escape(words)}</p>"


def verbatim(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def small_print(lines: Iterable[str]) -> str:
    written = "<br>".join(map(escape, lines))
    return f"<p><small>{written}</small></p>" if written else ""


def folded(summary_html: str, body_html: str, is_open: bool = False) -> str:
    opening = "<details open>" if is_open else "<details>"
    return f"{opening}<summary>{summary_html}</summary>{body_html}</details>"
