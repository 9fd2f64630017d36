"""`explore`, and what it returns."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from pysearch.catalog import Procedure
from pysearch.checks.counting import counted
from pysearch.errors import Error, LimitReached
from pysearch.files import write_file
from pysearch.problem import Problem
from pysearch.search import Model, opened, resolve_procedure
from pysearch.search.model import ProblemLike
from pysearch.search.python_files import located
from pysearch.search.resolve import ProcedureLike
from pysearch.search.watch import Recording, evaluate, record
from pysearch.show import page, tables
from pysearch.show.explorer.columns import as_json
from pysearch.show.explorer.hand_trace import hand_trace
from pysearch.show.pictures import still
from pysearch.solution import Solution

HERE = Path(__file__).parent
SCRIPTS = [HERE / f"{name}.js" for name in ("run", "layout", "tree", "panels", "controls")]
MAX_STEPS = 5000
SPARE_ANSWERS, SPARE_STEPS = 3, 100  # with no n, how many answers to look for, and how far apart
STILL_STEPS = 12


@dataclass(repr=False)
class Exploration:
    """A recorded search. It displays as the explorer, and prints as the hand-trace table."""

    name: str
    problem: Problem
    procedure: Procedure
    recording: Recording
    n: int | None
    exhausted: bool
    stopped_by: Exception | None

    @property
    def answers(self) -> list[Solution]:
        return self.recording.answers

    @property
    def steps(self) -> int:
        """How many were recorded, not counting step 0."""
        return max(len(self.recording.steps) - 1, 0)

    @property
    def title(self) -> str:
        return f"{self.procedure.id} on {self.name}"

    @property
    def ending(self) -> str:
        """Why the recording ends where it does."""
        if isinstance(self.stopped_by, LimitReached):
            return f"The search is not over: {self.stopped_by}."
        if self.stopped_by:
            return f"The search failed: {located(self.stopped_by)}"
        if self.exhausted:
            return "There are no more answers." if self.answers else "There is no solution."
        return "There may be more answers."

    def table(self, steps: int | None = None) -> tables.Grid:
        """The trace as exams ask for it, up to the first answer unless `n` was given."""
        last = len(self.recording.steps) - 1
        first_answer = next((i for i, step in enumerate(self.recording.steps) if step.answer), last)
        end = last if self.n else first_answer
        shown = end if steps is None else min(steps, end)
        grid = hand_trace(self.title, self.recording, shown)
        if shown < end:
            grid.notes.append(f"The first {counted(shown, 'step')} of {end:,}.")
        if (self.exhausted or self.stopped_by) and (self.n or not self.answers):
            grid.notes.append(self.ending)
        return grid

    def html(self) -> str:
        """The explorer as a whole page that needs no other file."""
        return page.document(self.title, self._repr_html_())

    def save(self, path: str | PathLike[str]) -> None:
        write_file(Path(path), self.html())

    def __str__(self) -> str:
        return str(self.table())

    def __repr__(self) -> str:
        return f"<Exploration of {self.title}: {counted(self.steps, 'step')}>"

    def _repr_html_(self) -> str:
        if not self.recording.steps:
            return self.table()._repr_html_()
        template = (HERE / "explorer.html").read_text(encoding="utf-8")
        data = as_json(self.recording, self.problem, self.procedure, self.ending)
        body = (
            f'<div class="ex-title"><b>{escape(self.procedure.id)}</b> <span>on</span> '
            f"<b>{escape(self.name)}</b></div>"
            f'<div class="ex-still">{self._still()}</div><div class="ex-live"></div>{self._notes()}'
            f'<script type="text/html" class="ex-template">{template}</script>'
            f'<script type="application/json" class="ex-data">{data}</script>'
        )
        return page.fragment(body, [tables.STYLE, HERE / "explorer.css"], SCRIPTS)

    def _still(self) -> str:
        """What remains where scripts are stripped."""
        grid = self.table(STILL_STEPS)
        grid.title = ""
        grid.notes = [note for note in grid.notes if note != self.ending]
        ends = [self.recording.steps[0].node.state]
        ends += self.answers[0].states[1:][-1:] if self.answers else ()
        pictures = " ⋯→ ".join(still(self.problem, state) for state in ends)
        return f"<p>{pictures}</p>{grid.html()}"

    def _notes(self) -> str:
        notes = [self.ending] if self.stopped_by else []
        if self.recording.inferred:
            notes.append("The tree is inferred from the goal tests and the problem's successors.")
        return f'<p class="ex-note">{escape(" ".join(notes))}</p>' if notes else ""


def explore(
    problem: ProblemLike | Model,
    procedure: ProcedureLike,
    n: int | None = None,
    max_steps: int = MAX_STEPS,
    engine: str | None = None,
    **options: Any,
) -> Exploration:
    """Record a search, up to `n` answers or `max_steps` steps. The options are those of `solve`.

    With no `n`, it goes to the first answer and a little beyond, in case more are near.
    """
    if max_steps < 1 or (n is not None and n < 1):
        raise Error("n and max_steps must be at least 1")
    recording, exhausted = Recording(max_steps), False
    stopped_by: Exception | None = None
    with opened(problem, options) as (model, settings):
        limits = settings["limits"]
        chosen = resolve_procedure(procedure, limits)
        engine = engine or chosen.engine
        if engine == "prolog":  # It cannot be cut from outside, only at a count of goal tests.
            settings["limits"] = replace(limits, max_tests=min(limits.max_tests, max_steps + 1))
        with closing(record(model, chosen, recording, engine, **settings)) as answers:
            try:
                exhausted = _take(answers, recording, n)
            except LimitReached as limit:
                stopped_by = limit
            except Exception as error:
                if not recording.steps:
                    raise
                stopped_by = error  # The steps that led to it are what the user needs to see.
        evaluate(recording, model.problem, chosen, limits)
        return Exploration(model.name, model.problem, chosen, recording, n, exhausted, stopped_by)


def _take(answers: Iterator[Solution], recording: Recording, n: int | None) -> bool:
    """Ask for the answers. True if they ran out."""
    allowed = recording.max_steps
    try:
        for found, _ in enumerate(answers, 1):
            if found == (n or SPARE_ANSWERS):
                return False
            if n is None:
                recording.max_steps = min(allowed, len(recording.steps) + SPARE_STEPS)
    except LimitReached:
        if n or not recording.answers:
            raise
        recording.end_at_last_answer()  # Nobody asked for the steps beyond it.
        return False
    return True
