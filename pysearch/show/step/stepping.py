"""`step`, and what it returns."""

from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from pysearch.checks.compare import traced_comparison
from pysearch.checks.comparison import Comparison
from pysearch.checks.judge import Level
from pysearch.errors import Error
from pysearch.files import PAGES, check_output, write_file
from pysearch.messages import counts
from pysearch.messages import stepping as say
from pysearch.options import Options
from pysearch.read import ProblemLike, ProcedureLike
from pysearch.show import page
from pysearch.show.side_by_side import CODE_STYLE, title_html
from pysearch.show.side_by_side.reading import read_side
from pysearch.show.side_by_side.ties import ties
from pysearch.show.step.markup import frame, still
from pysearch.show.step.meetings import lines_of, meetings
from pysearch.show.step.payload import packed, side_data
from pysearch.show.step.timeline import timeline
from pysearch.show.step.words import port_words, script_words

HERE = Path(__file__).parent
MAX_STEPS = 5000
MOST_STEPS = 50_000  # that may be asked for


class Stepping:
    """Two runs, line by line. It displays as a view to step through, and prints as its verdict."""

    def __init__(self, comparison: Comparison, max_steps: int) -> None:
        self.comparison = comparison
        self._sides = mine, theirs = read_side(comparison.reference), read_side(comparison.port)
        places = {line: place for side in self._sides for place, line in side.lines.items()}
        tied = {places[a]: places[b] for a, b in ties(comparison, mine, theirs).items()}
        moments = lines_of(comparison.reference).moments, lines_of(comparison.port).moments
        self.timeline = timeline(moments, meetings(comparison), tied, max_steps)

    @property
    def steps(self) -> int:
        """How many were recorded, not counting step 0."""
        return len(self.timeline.steps) - 1

    @property
    def is_cut(self) -> bool:
        """Whether the runs went on beyond the last step. The verdict covers that too."""
        return any(meeting.kind == "cut" for meeting in self.timeline.meetings.values())

    def html(self) -> str:
        """The view as a whole page that needs no other file."""
        return page.document(self.comparison.title, self._repr_html_())

    def save(self, path: str | PathLike[str]) -> None:
        runs = self.comparison.reference, self.comparison.port
        inputs = [file for run in runs for file in (run.problem_file, *run.files)]
        check_output(Path(path), PAGES, inputs)
        write_file(Path(path), self.html())

    def __repr__(self) -> str:
        length = self._cut() if self.is_cut else say.RECORDED(steps=counts.STEPS(self.steps))
        return f"{self.comparison!r}\n{length}"

    def _repr_html_(self) -> str:
        comparison = self.comparison
        notes = [self._cut()] if self.is_cut else []
        notes += [*comparison.reference.procedure.convention_lines(), *comparison.reading.lines()]
        body = (
            f"{title_html(comparison)}"
            f'<div class="st-still">{still(comparison, self.timeline)}</div>'
            f"<p><small>{'<br>'.join(map(escape, notes))}</small></p>"
            f'<script type="text/plain" class="st-data">{packed(self._data())}</script>'
        )
        styles = [CODE_STYLE, HERE / "step.css"]
        scripts = [page.NUMBERS, HERE / "side.js", HERE / "controls.js"]
        return page.fragment(f'<div class="ps-step">{body}</div>', styles, scripts)

    def _cut(self) -> str:
        return say.IS_CUT(steps=counts.STEPS(self.steps))

    def _data(self) -> dict[str, Any]:
        runs, steps = (self.comparison.reference, self.comparison.port), self.timeline.steps
        return {
            "frame": frame(self.comparison, self._sides),
            "words": script_words(),
            "steps": steps,
            "meetings": {
                step: (meeting.kind, meeting.words or self._cut())
                for step, meeting in self.timeline.meetings.items()
            },
            "sides": [
                side_data(run, side, last) | {"ports": port_words(run.engine)}
                for run, side, last in zip(runs, self._sides, steps[-1], strict=True)
            ],
        }


def step(
    problem: ProblemLike,
    procedure: ProcedureLike,
    n: int = 1,
    port: ProcedureLike | None = None,
    level: Level | None = None,
    max_steps: int = MAX_STEPS,
    **options: Any,
) -> Stepping:
    """`compare`, with both runs traced line by line for up to `max_steps` steps.

    No more goal tests than that can be shown, so by default the runs stop at about as many.
    """
    if not 1 <= max_steps <= MOST_STEPS:
        raise Error(say.STEPS_OUT_OF_RANGE(most=MOST_STEPS))
    chosen = Options.of(**{"max_tests": max(max_steps, MAX_STEPS), **options})
    # Step 0 has a moment too, and one more shows that there was something to cut.
    comparison = traced_comparison(problem, procedure, n, port, level, chosen, max_steps + 2)
    return Stepping(comparison, max_steps)
