"""The explorer's HTML: its data, its scripts, and what remains where scripts are stripped."""

import json
import zlib
from base64 import b64encode
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from pysearch.messages import tables
from pysearch.show import page
from pysearch.show.explorer.columns import columns
from pysearch.show.explorer.graph_data import PlacedGraph
from pysearch.show.explorer.practice import practice_data
from pysearch.show.explorer.words import filled_in, words
from pysearch.show.formats import FORMATS
from pysearch.show.pictures import as_image, picture
from pysearch.show.tables import STYLE
from pysearch.solution import text

if TYPE_CHECKING:
    from pysearch.show.explorer.exploration import Exploration

HERE = Path(__file__).parent
STYLES = [STYLE, *(HERE / f"{name}.css" for name in ("explorer", "canvas", "lists"))]
SCRIPTS = [
    HERE / f"{name}.js"
    for name in (
        *("run", "camera", "boxes", "layout", "tree", "graph_layout", "graph"),
        *("story", "panels", "practice", "saving", "controls"),
    )
]
STILL_STEPS, SAVED_STEPS = 12, 50  # of the hand trace: with no scripts, and from the page


def explorer_html(explored: "Exploration") -> str:
    assert explored.graph
    run, recording = explored.run, explored.recording
    placed, ending = (
        PlacedGraph(explored.graph, explored.problem),
        tables.ENDING(ending=explored.ending),
    )
    data = columns(recording, run, explored.problem, explored.graph, placed) | {
        "practice": practice_data(recording, run.procedure),
        "traces": _traces(explored),
        "name": run.procedure.id.rpartition("/")[2].partition(".")[0],
        "words": words(),
        "ending": ending,
    }
    written = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    notes = [ending] * bool(explored.stopped_by) + explored.how_it_ran()
    body = (
        f'<div class="ex-title"><b>{escape(explored.title)}</b></div>'
        f'<div class="ex-still">{_still(explored, placed, notes)}</div><div class="ex-live"></div>'
        f"""{"".join(f'<p class="ex-note">{escape(note)}</p>' for note in notes)}"""
        f'<script type="text/html" class="ex-template">{filled_in(HERE / "explorer.html")}</script>'
        f'<script type="application/json" class="ex-data">{written}</script>'
    )
    return page.fragment(body, STYLES, [page.NUMBERS, *SCRIPTS])


def saved_traces(explored: "Exploration") -> dict[str, str]:
    """The hand trace that a page offers, in each format, by its suffix."""
    grid = explored.table(SAVED_STEPS)
    return {suffix: write(grid) for suffix, write in FORMATS.items()}


def _traces(explored: "Exploration") -> str:
    """They are much alike, so together they pack small."""
    files = json.dumps(saved_traces(explored))
    return b64encode(zlib.compress(files.encode(), 3)).decode()


def _still(explored: "Exploration", placed: PlacedGraph, said_below: list[str]) -> str:
    grid = explored.table(STILL_STEPS)
    grid.title = ""
    grid.notes = [note for note in grid.notes if note not in said_below]
    ends = [explored.recording.steps[0].node.state]
    ends += explored.answers[0].states[1:][-1:] if explored.answers else ()
    pictures = (as_image(picture(explored.problem, state), text(state)) for state in ends)
    return f"<p>{placed.still() or ' ⋯→ '.join(pictures)}</p>{grid.html()}"
