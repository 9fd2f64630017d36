"""Pages as one HTML file, which prints with each student on a new sheet."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from pysearch.messages import exercises as say
from pysearch.show.exercises.pages import Page, Part
from pysearch.show.page import document, fragment
from pysearch.show.pictures.graphs import figure_svg
from pysearch.show.tables import STYLE


def as_html(title: str, pages: Sequence[Page]) -> str:
    styles = [STYLE, Path(__file__).with_name("pages.css")]
    return document(title, fragment("\n".join(map(_page, pages)), styles))


def _page(page: Page) -> str:
    kind, name = ("ps-key", "") if page.is_key else ("ps-statement", _blank(say.NAME()))
    return (
        f'<article class="{kind}"><header><h1>{escape(page.title)}</h1>{name}</header>'
        f'<div class="ps-parts"><figure>{figure_svg(page.figure)}</figure>'
        f"{_paragraphs(page.lines)}{''.join(map(_part, page.parts))}</div></article>"
    )


def _part(part: Part) -> str:
    rest = part.trace.html() if part.trace else _blank(say.ORDER())
    return f"<section><h2>{escape(part.title)}</h2>{_paragraphs(part.lines)}{rest}</section>"


def _paragraphs(lines: list[str]) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in lines)


def _blank(label: str) -> str:
    return f'<p class="ps-blank">{escape(label)}</p>'
