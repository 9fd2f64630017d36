"""A tree as SVG. Attributes give the light colours, which the style sheet makes follow the theme.

Each level is a row. A branch slants from its parent to the top of the child's row, and goes
straight down from there, through its label. So no line crosses a word.
"""

from html import escape
from itertools import accumulate
from typing import NamedTuple

from pysearch.resolution import Node
from pysearch.show.resolution import cards
from pysearch.show.resolution.cards import Card
from pysearch.show.resolution.layout import centres

_MARGIN, _STEM = 6, 6
_FONT = "ui-monospace,Menlo,Consolas,monospace"
_COLOURS = {
    "plain": "#1c2330",
    "quiet": "#5a6474",
    "clause": "#1a5fd0",
    "good": "#15753c",
    "bad": "#c0282d",
    "cut": "#a85400",
}
_ITALIC = ' font-style="italic"'
_UNVISITED = "pruned", "untried"
_TONES = {"answer": "good", "failure": "bad", "exception": "bad", "stopped": "bad"}


class Drawing(NamedTuple):
    """`root` is how far across the query stands, from 0 to 1."""

    svg: str
    width: int
    height: int
    root: float


def draw(root: Node) -> Drawing:
    card = {node: cards.card_of(node) for node in root.walk()}
    widths = {node: max(it.box_width, it.branch_width) for node, it in card.items()}
    x = {node: round(middle) + _MARGIN for node, middle in centres(root, widths).items()}
    rows = [[root]]
    while below := [child for node in rows[-1] for child in node.children]:
        rows.append(below)
    parts, top = [], _MARGIN
    for row in rows:
        labels = max(card[node].branch_height for node in row)
        box = top + labels + (_STEM if labels else 0)
        bottom = box + max(card[node].box_height for node in row)
        next_top = bottom + _slant(max(_spread(node, x) for node in row))
        for node in row:
            parts.append(_branch(node, card[node], x[node], top, box) if node is not root else "")
            parts.append(_box(node, card[node], x[node], box))
            start = f"M{x[node]} {box + card[node].box_height}V{bottom}"
            parts += (_line(it, f"{start}L{x[it]} {next_top}") for it in node.children)
        top = next_top
    width = round(max(x[node] + widths[node] / 2 for node in card)) + _MARGIN
    height = bottom + _MARGIN
    svg = (
        f'<svg class="ps-picture" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'font-family="{_FONT}" font-size="{cards.SMALL_SIZE}" text-anchor="middle" '
        f'xml:space="preserve">{"".join(parts)}</svg>'
    )
    return Drawing(svg, width, height, x[root] / width)


def _spread(node: Node, x: dict[Node, int]) -> int:
    return max((abs(x[child] - x[node]) for child in node.children), default=0)


def _slant(spread: int) -> int:
    """The height of the band in which branches slant. The further they go, the more they need."""
    return min(10 + spread // 10, 48)


def _tone(name: str) -> str:
    return f'class="ps-{name}" color="{_COLOURS[name]}" fill="currentColor"'


def _line(node: Node, path: str) -> str:
    """A part of the branch to `node`. It is dashed if Prolog never took it, dotted to an aside."""
    is_unvisited = node.kind in _UNVISITED
    dashes = "5 4" if is_unvisited else "1.5 3" if node.is_aside else ""
    tone = "cut" if is_unvisited and node.is_cut else "quiet"
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return (
        f'<path class="ps-{tone}" color="{_COLOURS[tone]}" fill="none" stroke="currentColor"'
        f'{dashed} d="{path}"/>'
    )


def _branch(node: Node, card: Card, x: int, top: int, box: int) -> str:
    """The upright part of a branch, with its clause's number, its label and its bindings."""
    y = top + (max(box - _STEM - top, 0) - card.branch_height) // 2
    stem = _line(node, f"M{x} {top}V{y}M{x} {y + card.branch_height}V{box}")
    left, middle = round(x - card.branch_width / 2), y + card.branch_height // 2
    parts, across = [], f'x="{x}"'
    if card.badge:
        parts.append(_badge(node, card, left, middle))
        across = f'x="{left + card.badge_width + 5:.0f}" text-anchor="start"'
    lines = [(binding, _tone("clause")) for binding in card.bindings]
    if card.label:
        lines.insert(0, (card.label, _tone("cut" if node.is_cut else "quiet") + _ITALIC))
    for number, (line, style) in enumerate(lines):
        baseline = middle + (2 * number - len(lines)) * cards.SMALL_LINE // 2 + 11
        parts.append(f'<text {style} {across} y="{baseline}">{escape(line)}</text>')
    hint = _hint("\n".join(map(str, filter(None, (node.clause, *node.bindings)))))
    return f"{stem}<g>{hint}{''.join(parts)}</g>" if parts else stem


def _badge(node: Node, card: Card, left: int, middle: int) -> str:
    tone = "cut" if node.is_cut else "quiet" if node.kind in _UNVISITED else "clause"
    width = round(card.badge_width)
    return (
        f'<g {_tone(tone)}><rect x="{left}" y="{middle - 9}" width="{width}" height="18" rx="9" '
        f'fill-opacity=".15"/><text x="{left + width / 2:g}" y="{middle + 4}" font-weight="700">'
        f"{card.badge}</text></g>"
    )


def _box(node: Node, card: Card, x: int, top: int) -> str:
    """A node. Only one with terms, or an answer, has a frame."""
    is_cut = node.is_cut and node.kind == "pruned"
    tone = "cut" if is_cut else _TONES.get(node.kind, "plain" if card.lines else "quiet")
    parts = [_hint(" ".join(node.phrases)) if len(card.lines) > 1 else ""]
    if card.lines or node.kind == "answer":
        fill, stroke = (".04", ".35") if tone == "plain" else (".1", "1")
        parts.append(
            f'<rect x="{x - card.box_width / 2:.0f}" y="{top}" width="{card.box_width:.0f}" '
            f'height="{card.box_height}" rx="6" fill-opacity="{fill}" stroke="currentColor" '
            f'stroke-opacity="{stroke}"/>'
        )
    y = top + cards.PADDING
    if card.caption:
        parts.append(f'<text x="{x}" y="{y + 12}">{escape(card.caption)}</text>')
        y += cards.SMALL_LINE
    bold_left = accumulate(card.lines, lambda left, line: left - len(line), initial=card.selected)
    for line, bold in zip(card.lines, (max(left, 0) for left in bold_left), strict=False):
        selected = f'<tspan font-weight="700">{escape(line[:bold])}</tspan>' if bold else ""
        parts.append(
            f'<text x="{x}" y="{y + 14}" font-size="{cards.TERM_SIZE}">'
            f"{selected}{escape(line[bold:])}</text>"
        )
        y += cards.TERM_LINE
    return f"<g {_tone(tone)}>{''.join(parts)}</g>"


def _hint(text: str) -> str:
    return f"<title>{escape(text)}</title>" if text else ""
