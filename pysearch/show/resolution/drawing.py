"""A tree as SVG. Attributes give the light colours, which the style sheet makes follow the theme.

Each level is a row. A branch slants from its parent to the top of the child's row, and goes
straight down from there, through its label. So no line crosses a word.
"""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import accumulate
from typing import NamedTuple

from pysearch.resolution import ResolutionNode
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


def draw(root: ResolutionNode) -> Drawing:
    card = {node: cards.card_of(node) for node in root.walk()}
    widths = {node: max(it.box_width, it.branch_width) for node, it in card.items()}
    x = {node: round(middle) + _MARGIN for node, middle in centres(root, widths).items()}
    rows = list(_rows(root, card, x))
    parts = [*_lines(rows, card, x)]
    for row in rows:
        for node in row.nodes:
            parts.append(_label(node, card[node], x[node], row.top + row.labels // 2))
            parts.append(_box(node, card[node], x[node], row.boxes))
    width = round(max(x[node] + widths[node] / 2 for node in card)) + _MARGIN
    height = rows[-1].bottom + _MARGIN
    svg = (
        f'<svg class="ps-picture" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'font-family="{_FONT}" font-size="{cards.SMALL_SIZE}" text-anchor="middle" '
        f'fill="currentColor" xml:space="preserve">{"".join(parts)}</svg>'
    )
    return Drawing(svg, width, height, x[root] / width)


class _Row(NamedTuple):
    """One level. `labels` is a height, and the other numbers say how far down each part is."""

    nodes: list[ResolutionNode]
    labels: int
    top: int
    boxes: int
    bottom: int
    next_top: int


def _rows(
    root: ResolutionNode, card: dict[ResolutionNode, Card], x: dict[ResolutionNode, int]
) -> Iterator[_Row]:
    nodes, top = [root], _MARGIN
    while nodes:
        labels = max(card[node].branch_height for node in nodes)
        boxes = top + labels + (_STEM if labels else 0)
        bottom = boxes + max(card[node].box_height for node in nodes)
        spread = max((abs(x[it] - x[node]) for node in nodes for it in node.children), default=0)
        next_top = bottom + min(10 + spread // 10, 48)  # A long slant needs more height.
        yield _Row(nodes, labels, top, boxes, bottom, next_top)
        nodes, top = [child for node in nodes for child in node.children], next_top


def _lines(
    rows: list[_Row], card: dict[ResolutionNode, Card], x: dict[ResolutionNode, int]
) -> Iterator[str]:
    """All the branches, as one path for each pen."""
    paths = defaultdict(list)
    for row in rows:
        for node in row.nodes:
            above = row.top + (row.labels - card[node].branch_height) // 2
            under = above + card[node].branch_height
            paths[_pen(node)].append(f"M{x[node]} {row.top}V{above}M{x[node]} {under}V{row.boxes}")
            start = f"M{x[node]} {row.boxes + card[node].box_height}V{row.bottom}"
            for child in node.children:
                paths[_pen(child)].append(f"{start}L{x[child]} {row.next_top}")
                start = f"M{x[node]} {row.bottom}"
    return (f'<path {pen} d="{"".join(path)}"/>' for pen, path in paths.items())


def _tone(name: str) -> str:
    return f'class="ps-{name}" color="{_COLOURS[name]}"'


def _pen(node: ResolutionNode) -> str:
    """For the branch to `node`. It is dashed if Prolog never took it, and dotted to an aside."""
    is_unvisited = node.kind in _UNVISITED
    dashes = "5 4" if is_unvisited else "1.5 3" if node.is_aside else "none"
    tone = _tone("cut" if is_unvisited and node.is_cut else "quiet")
    return f'{tone} fill="none" stroke="currentColor" stroke-dasharray="{dashes}"'


def _label(node: ResolutionNode, card: Card, x: int, middle: int) -> str:
    """What stands on a branch: its clause's number or its label, and its bindings."""
    left = round(x - card.branch_width / 2)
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
    return f"<g>{hint}{''.join(parts)}</g>" if parts else ""


def _badge(node: ResolutionNode, card: Card, left: int, middle: int) -> str:
    tone = "cut" if node.is_cut else "quiet" if node.kind in _UNVISITED else "clause"
    width = round(card.badge_width)
    return (
        f'<g {_tone(tone)}><rect x="{left}" y="{middle - 9}" width="{width}" height="18" rx="9" '
        f'fill-opacity=".15"/><text x="{left + width / 2:g}" y="{middle + 4}" font-weight="700">'
        f"{card.badge}</text></g>"
    )


def _box(node: ResolutionNode, card: Card, x: int, top: int) -> str:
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
