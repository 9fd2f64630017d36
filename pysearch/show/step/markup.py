"""The view's HTML: the frame that the script fills in, and a table for where scripts cannot run."""

from collections.abc import Iterator
from html import escape
from itertools import islice, pairwise

from pysearch.checks.comparison import Comparison
from pysearch.messages import stepping as say
from pysearch.runs import Run
from pysearch.runs.tracing.moments import shortened
from pysearch.show.side_by_side.reading import CodeSide
from pysearch.show.step.meetings import lines_of
from pysearch.show.step.timeline import Timeline
from pysearch.show.step.words import port_words

STILL_ROWS = 30

# For each button: its key, its label, and what it does.
_BUTTONS = {
    "back": ("←", say.BACK, say.BACK_HELP),
    "into": ("→", say.INTO, say.INTO_HELP),
    "over": ("↓", say.OVER, say.OVER_HELP),
    "test": ("T", say.NEXT_TEST, say.NEXT_TEST_HELP),
    "answer": ("A", say.NEXT_ANSWER, say.NEXT_ANSWER_HELP),
    "play": ("P", say.PLAY, say.PLAY_HELP),
}
_LEFT = 'style="text-align:left"'  # Inline, as an untrusted notebook removes style sheets.


def frame(comparison: Comparison, sides: tuple[CodeSide, CodeSide]) -> str:
    buttons = "".join(
        f'<button data-do="{name}" title="{escape(about())}"><span>{escape(label())}</span>'
        f"<kbd>{key}</kbd></button>"
        for name, (key, label, about) in _BUTTONS.items()
    )
    columns = map(_column, (comparison.reference, comparison.port), sides)
    return (
        f'<div class="st-controls">{buttons}<div class="st-scrub"><div></div>'
        f'<input type="range" min="0" value="0" aria-label="{escape(say.SCRUBBER())}"></div>'
        '<output></output><p class="st-banner" role="status"></p></div>'
        f'<div class="st-sides">{"".join(columns)}</div>'
    )


def _column(run: Run, side: CodeSide) -> str:
    waiting = say.CHOICE_POINTS if run.engine == "prolog" else say.GENERATORS
    return (
        f'<section><header title="{escape(say.LEAD_HELP())}"><b>{run.engine.capitalize()}</b>'
        f"<small>{escape(side.files[0] if side.files else '')}</small><em></em></header>"
        '<p class="st-port"><b></b><code></code></p><div class="st-source ps-code"></div>'
        f'<div class="st-variables"><h4>{escape(say.VARIABLES())}</h4><dl></dl></div>'
        f'<div class="st-stack"><h4><span>{escape(say.STACK())}</span><i></i></h4><ol></ol></div>'
        f'<div class="st-waiting"><h4><span>{escape(waiting())}</span><i></i></h4><ol></ol></div>'
        "</section>"
    )


def still(comparison: Comparison, timeline: Timeline) -> str:
    """The first steps at which either side deals with the problem."""
    rows = [*islice(_rows(comparison, timeline), STILL_ROWS + 1)]
    names = "".join(f"<th {_LEFT}>{escape(name)}</th>" for name in (say.STEP(), *comparison.sides))
    note = say.STILL_IS_CUT if len(rows) > STILL_ROWS else say.STILL
    return (
        f"<table><thead><tr>{names}</tr></thead><tbody>{''.join(rows[:STILL_ROWS])}</tbody></table>"
        f"<p><small>{escape(note())}</small></p>"
    )


def _rows(comparison: Comparison, timeline: Timeline) -> Iterator[str]:
    runs = comparison.reference, comparison.port
    for step, (before, now) in enumerate(pairwise(timeline.steps), 1):
        cells = [
            _cell(run, at) if at != was else ""
            for run, was, at in zip(runs, before, now, strict=True)
        ]
        meeting = timeline.meetings.get(step)
        if meeting and meeting.words and meeting.kind != "test":
            words = escape(meeting.words)
            yield f'<tr><td>{step}</td><td colspan="2" {_LEFT}><b>{words}</b></td></tr>'
        elif any(cells):
            yield f"<tr><td>{step}</td>{''.join(f'<td {_LEFT}>{cell}</td>' for cell in cells)}</tr>"


def _cell(run: Run, index: int) -> str:
    moments = lines_of(run).moments
    if index >= len(moments) or not moments[index].question:
        return ""
    name, _ = port_words(run.engine)[moments[index].port]
    return f"<b>{escape(name)}</b> <samp>{escape(shortened(moments[index].text, 60))}</samp>"
