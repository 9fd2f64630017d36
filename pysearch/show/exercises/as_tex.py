"""Pages as one LaTeX file, which needs only TikZ and the standard packages."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pysearch.messages import exercises as say
from pysearch.show.exercises.pages import Page, Part
from pysearch.show.pictures.figure import Figure
from pysearch.show.tex import escaped

_POINTS = 0.75  # in a pixel
_MANY_PARTS = 5


def as_tex(pages: Sequence[Page]) -> str:
    preamble = Path(__file__).with_name("preamble.tex").read_text(encoding="utf-8")
    body = "\n\\newpage\n".join("\n".join(_page(page)) for page in pages)
    return f"{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"


def _page(page: Page) -> Iterator[str]:
    is_close = page.is_key or len(page.parts) >= _MANY_PARTS
    yield _command("heading", page.title)
    yield r"\begin{multicols}{2}" if page.is_key else _command("blank", say.NAME())
    yield r"\graph{" + ("80mm" if is_close else "115mm") + "}{%"
    yield from _picture(page.figure)
    yield r"}{\footnotesize" if is_close else "}{"
    yield from map(_paragraph, page.lines)
    for part in page.parts:
        yield from _part(part)
    yield r"}\end{multicols}" if page.is_key else "}"


def _part(part: Part) -> Iterator[str]:
    yield _command("search", part.title)
    yield from map(_paragraph, part.lines)
    if part.trace is None:
        yield r"\medskip" + _command("blank", say.ORDER())
    else:
        yield _command("headrow", *part.trace.columns)
        yield from (_command("row", *line.cells) for line in part.trace.lines)
        yield from map(_paragraph, part.trace.notes)


def _picture(figure: Figure) -> Iterator[str]:
    yield rf"\begin{{tikzpicture}}[x={_POINTS}pt, y=-{_POINTS}pt]"
    for centre, radius in figure.circles:
        yield rf"\draw{_at(centre)}circle[radius={radius * _POINTS:.1f}pt];"
    for line in figure.arrows:
        yield rf"\draw[->]{'--'.join(map(_at, line))};"
    for centre, words, size in figure.labels:
        font = rf"\fontsize{{{size * _POINTS:.0f}}}{{0}}\selectfont"
        yield rf"\node[font={font}]at{_at(centre)}{{{escaped(words)}}};"
    yield r"\end{tikzpicture}%"


def _at(point: complex) -> str:
    return f"({point.real:.1f},{point.imag:.1f})"


def _command(name: str, *texts: str) -> str:
    return f"\\{name}" + "".join(f"{{{escaped(text)}}}" for text in texts)


def _paragraph(text: str) -> str:
    return escaped(text) + r"\par"
