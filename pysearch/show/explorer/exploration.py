"""`explore`, and what it returns."""

from dataclasses import dataclass, replace
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from pysearch.errors import Error
from pysearch.files import PAGES, check_output, write_file
from pysearch.messages import counts, runs, tables
from pysearch.messages import explorer as say
from pysearch.options import Options
from pysearch.problem import Problem
from pysearch.read import ProblemLike, ProcedureLike, read_problem, read_procedure
from pysearch.read.python_files import located
from pysearch.reading import Reading
from pysearch.runs import LiveRun, Run
from pysearch.runs.events import Answered, Ended, Event
from pysearch.runs.recording import Recording
from pysearch.runs.tree_recorder import recorder_for
from pysearch.show import page
from pysearch.show.explorer.columns import as_json
from pysearch.show.explorer.hand_trace import hand_trace
from pysearch.show.explorer.words import filled_in
from pysearch.show.pictures import still
from pysearch.show.tables import STYLE, Grid
from pysearch.solution import Solution, text

HERE = Path(__file__).parent
SCRIPTS = [
    HERE / f"{name}.js" for name in ("run", "layout", "tree", "panels", "journal", "controls")
]
MAX_STEPS = 5000
SPARE_ANSWERS, SPARE_STEPS = 3, 100  # with no n, how many answers to look for, and how far apart
STILL_STEPS = 12


@dataclass(repr=False)
class Exploration:
    """A recorded search. It displays as the explorer, and prints as the hand-trace table."""

    run: Run
    recording: Recording
    problem: Problem
    n: int | None

    @property
    def answers(self) -> list[Solution]:
        return self.run.answers

    @property
    def stopped_by(self) -> BaseException | None:
        return self.run.stopped_by

    @property
    def reading(self) -> Reading:
        return self.run.reading

    @property
    def steps(self) -> int:
        """How many were recorded, not counting step 0."""
        return max(len(self.recording.steps) - 1, 0)

    @property
    def title(self) -> str:
        return runs.TITLE(procedure=self.run.procedure.id, problem=self.run.problem)

    @property
    def ending(self) -> str:
        """Why the recording ends where it does."""
        if self.run.end != "error" or self.stopped_by is None:
            return self.run.ending
        for state in self.recording.broke_at:
            return tables.BROKE_AT(state=text(state), error=located(self.stopped_by))
        return tables.BROKE(error=located(self.stopped_by))

    def table(self, steps: int | None = None) -> Grid:
        """The trace as exams ask for it, up to the first answer unless `n` was given."""
        last = len(self.recording.steps) - 1
        first_answer = next((i for i, step in enumerate(self.recording.steps) if step.answer), last)
        end = last if self.n else first_answer
        shown = end if steps is None else min(steps, end)
        grid = hand_trace(self.title, self.recording, shown, is_broken=self.run.end == "error")
        if shown < end:
            grid.notes.append(tables.FIRST_STEPS(shown, total=end))
        elif self.run.end != "more" and (self.n or not self.answers):
            grid.notes.append(tables.ENDING(ending=self.ending))
        grid.notes += self._how_it_ran()
        return grid

    def html(self) -> str:
        """The explorer as a whole page that needs no other file."""
        return page.document(self.title, self._repr_html_())

    def save(self, path: str | PathLike[str]) -> None:
        check_output(Path(path), PAGES, [self.run.problem_file, *self.run.files])
        write_file(Path(path), self.html())

    def __str__(self) -> str:
        return str(self.table())

    def __repr__(self) -> str:
        return say.EXPLORATION(title=self.title, steps=counts.STEPS(self.steps))

    def _repr_html_(self) -> str:
        if not self.recording.steps:
            return self.table()._repr_html_()
        template = filled_in((HERE / "explorer.html").read_text(encoding="utf-8"))
        ending = tables.ENDING(ending=self.ending)
        data = as_json(self.recording, self.run, self.problem, ending)
        notes = [ending] * bool(self.stopped_by) + [tables.NOT_OBSERVED()] * (
            not self.recording.has_tree
        )
        notes += self._how_it_ran()
        body = (
            f'<div class="ex-title"><b>{escape(self.title)}</b></div>'
            f'<div class="ex-still">{self._still(notes)}</div><div class="ex-live"></div>'
            f"""{"".join(f'<p class="ex-note">{escape(note)}</p>' for note in notes)}"""
            f'<script type="text/html" class="ex-template">{template}</script>'
            f'<script type="application/json" class="ex-data">{data}</script>'
        )
        return page.fragment(body, [STYLE, HERE / "explorer.css"], SCRIPTS)

    def _how_it_ran(self) -> list[str]:
        return [*self.run.procedure.convention_lines(), *self.reading.lines()]

    def _still(self, said_below: list[str]) -> str:
        """What remains where scripts are stripped."""
        grid = self.table(STILL_STEPS)
        grid.title = ""
        grid.notes = [note for note in grid.notes if note not in said_below]
        ends = [self.recording.steps[0].node.state]
        ends += self.answers[0].states[1:][-1:] if self.answers else ()
        pictures = " ⋯→ ".join(still(self.problem, state) for state in ends)
        return f"<p>{pictures}</p>{grid.html()}"


def explore(
    problem: ProblemLike,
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
        raise Error(say.AT_LEAST_ONE())
    chosen = Options.of(engine=engine, **options)
    with read_problem(problem, chosen) as model:
        search = read_procedure(procedure, chosen)
        recorder = recorder_for(search, engine, model.problem.initial, max_steps)
        recording = recorder.recording

        def listen(event: Event) -> None:
            recorder(event)
            if n is None and type(event) is Answered:
                recorder.max_steps = min(max_steps, len(recording.steps) + SPARE_STEPS)

        run = LiveRun(model, search, chosen, "everything", listen).run(n or SPARE_ANSWERS)
    if run.end == "error" and run.stopped_by and not recording.steps:
        raise run.stopped_by
    if run.limit and run.answers and n is None:  # Nobody asked for the steps beyond the answer.
        recording.end_at_last_answer()
        run = replace(run, events=(*run.events[:-1], Ended("more")))
    return Exploration(run, recording, model.problem, n)
