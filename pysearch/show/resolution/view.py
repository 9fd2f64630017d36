"""The view of a tree: its query and ending, its numbered clauses, and the drawing."""

from html import escape
from pathlib import Path

from pysearch.messages import resolution as say
from pysearch.resolution import Clause, ResolutionTree
from pysearch.show.page import document, fragment
from pysearch.show.pictures import lasting
from pysearch.show.resolution.drawing import Drawing, draw

STYLE, SCRIPT = (Path(__file__).with_name(name) for name in ("tree.css", "tree.js"))

_LEAST_SCALE = 0.85  # A tree that would be smaller than this scrolls.
_CLAUSE_COLUMNS = 34


def tree_html(tree: ResolutionTree) -> str:
    """For a notebook, which may be untrusted."""
    drawing = draw(tree.root)
    return _view(tree, drawing, lasting(drawing.svg, say.TITLE(goal=tree.goal)))


def tree_page(tree: ResolutionTree) -> str:
    """A whole page."""
    drawing = draw(tree.root)
    return document(say.TITLE(goal=tree.goal), _view(tree, drawing, drawing.svg))


def _view(tree: ResolutionTree, drawing: Drawing, picture: str) -> str:
    """The inline styles are those that must hold where style sheets are removed."""
    width, title = drawing.width, escape(say.TITLE(goal=tree.goal))
    sizes = f"width:{width}px;max-width:100%;min-width:{width * _LEAST_SCALE:.0f}px"
    shape = f"--ps-width:{width}px;--ps-aspect:{width / drawing.height:.4f}"
    outline = "\n".join(tree.outline())
    return fragment(
        f'<div class="ps-resolution"><div class="ps-head">'
        f'<b class="ps-term">?- {escape(tree.goal)}.</b> '
        f'<span class="ps-ending ps-{tree.end}">{escape(tree.summary)}</span> '
        f'<label style="display:none"><input type="checkbox"> {escape(say.FIT())}</label></div>'
        f'<div class="ps-panes">{_listing(tree.clauses)}'
        f'<div class="ps-canvas" style="overflow:auto" tabindex="0" role="img" '
        f'aria-label="{title}" data-root="{drawing.root:.4f}">'
        f'<div style="{sizes};{shape}">{picture}</div></div></div>'
        f'<div class="ps-foot">{escape(say.HOW_TO_READ())}'
        f"<details><summary>{escape(say.AS_TEXT())}</summary><pre>{escape(outline)}</pre></details>"
        "</div></div>",
        [STYLE],
        [SCRIPT],
    )


def _listing(clauses: list[Clause]) -> str:
    if not clauses:
        return ""
    rows = "".join(
        f'<div title="{escape(_place(clause))}"><b>{clause.number}</b> '
        f'<code style="white-space:pre-wrap;background:none">'
        f"{escape(_laid_out(clause))}</code></div>"
        for clause in clauses
    )
    return f'<div class="ps-clauses" tabindex="0" aria-label="{escape(say.PROGRAM())}">{rows}</div>'


def _place(clause: Clause) -> str:
    return f"{Path(clause.file).name}:{clause.line}" if clause.file else say.ASSERTED()


def _laid_out(clause: Clause) -> str:
    """On one line if it is short, or else with a line for each goal."""
    if len(str(clause)) <= _CLAUSE_COLUMNS or not clause.body:
        return str(clause)
    return f"{clause.head} :-\n   " + ",\n   ".join(clause.body) + "."
