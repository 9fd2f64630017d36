"""The text of one node and of its branch, broken into lines, and the room that they take."""

from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import east_asian_width

from pysearch.resolution import ResolutionNode

# In pixels. A monospaced letter is about 0.6 of its font's size wide.
TERM_SIZE, TERM_LINE, TERM_LETTER = 14, 18, 8.45
SMALL_SIZE, SMALL_LINE, SMALL_LETTER = 12, 15, 7.25
PADDING = 4

_TERM_COLUMNS, _BINDING_COLUMNS = 40, 30
_MOST_LINES = 4
_MARKS = {"answer": "□", "proved": "□", "failure": "✗", "exception": "↑", "stopped": "⋮"}


class Card(NamedTuple):
    """From top to bottom: a `badge` and `label` with the `bindings`, then a `caption` and `lines`.

    The first `selected` characters of the lines are the goal that is resolved next.
    """

    badge: str
    label: str
    bindings: list[str]
    caption: str
    lines: list[str]
    selected: int

    @property
    def badge_width(self) -> float:
        return 11 + len(self.badge) * SMALL_LETTER if self.badge else 0

    @property
    def branch_width(self) -> float:
        """Of the badge, and of the label and bindings beside it."""
        words = _widest([self.label, *self.bindings]) * SMALL_LETTER
        return self.badge_width + words + (5 if self.badge and words else 0)

    @property
    def branch_height(self) -> int:
        lines = bool(self.label) + len(self.bindings)
        return max(lines * SMALL_LINE + 2 if lines else 0, 20 if self.badge else 0)

    @property
    def box_width(self) -> float:
        return max(_widest(self.lines) * TERM_LETTER, _widest([self.caption]) * SMALL_LETTER) + 16

    @property
    def box_height(self) -> int:
        return bool(self.caption) * SMALL_LINE + len(self.lines) * TERM_LINE + 2 * PADDING


def card_of(node: ResolutionNode) -> Card:
    bindings = [f"{binding}," for binding in node.bindings[:-1]] + list(node.bindings[-1:])
    mark = "✂" if node.kind == "pruned" and node.is_cut else _MARKS.get(node.kind)
    return Card(
        badge=str(node.clause.number) if node.clause else "",
        label=node.label,
        bindings=_lines(bindings, _BINDING_COLUMNS),
        caption=f"{mark} {node.caption}" if mark else node.caption,
        lines=_lines(node.phrases, _TERM_COLUMNS),
        selected=len(node.terms[0]) if node.kind == "goals" else 0,
    )


def _lines(phrases: list[str], columns: int) -> list[str]:
    """Lines break between phrases, and inside only one that is too long for a line."""
    lines: list[str] = []
    for phrase in phrases:
        if lines and len(lines[-1]) + len(phrase) < columns:
            lines[-1] += f" {phrase}"
            continue
        while len(phrase) > columns + 6 and len(lines) <= _MOST_LINES:
            end = phrase.rfind(" ", columns // 2, columns) + 1 or columns
            lines.append(phrase[:end])
            phrase = phrase[end:]
        lines.append(phrase)
    if len(lines) > _MOST_LINES:
        return [*lines[: _MOST_LINES - 1], f"{lines[_MOST_LINES - 1].rstrip()} …"]
    return lines


def _widest(lines: Iterable[str]) -> int:
    """In letters. A Chinese character or an emoji takes two."""
    return max((sum(1 + (east_asian_width(c) in "WF") for c in line) for line in lines), default=0)
