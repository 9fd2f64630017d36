"""`explore`, and what it returns."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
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
from pysearch.runs.events import Ended
from pysearch.runs.recording import Recording
from pysearch.runs.tree_recorder import recorder_for
from pysearch.show import page
from pysearch.show.explorer.hand_trace import hand_trace
from pysearch.show.explorer.state_graph import StateGraph, state_graph
from pysearch.show.explorer.view import explorer_html
from pysearch.show.formats import FORMATS
from pysearch.show.strip import summary
from pysearch.show.tables import Grid
from pysearch.solution import Solution, text

MAX_STEPS = 5000
SPARE_ANSWERS, SPARE_STEPS = 3, 100  # with no n, how many answers to look for, and how far apart


@dataclass(repr=False)
class Exploration:
    """A recorded search. It displays as the explorer, and prints as the hand-trace table."""

    run: Run
    recording: Recording
    problem: Problem
    n: int | None
    graph: StateGraph | None  # None if no step was recorded
    inputs: tuple[object, ...]  # what it was given, so that `save` replaces none of those files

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
        grid = hand_trace(self.run, self.recording, shown)
        grid.title = self.title
        for number in filter(None, (step.answer for step in self.recording.steps[: shown + 1])):
            answer = self.recording.answers[number - 1]
            about = {"number": number, "answer": answer, "measures": summary(answer)}
            grid.notes.append(tables.ANSWER_WITH_COST(**about))
        if shown < end:
            grid.notes.append(tables.FIRST_STEPS(shown, total=end))
        elif self.run.end != "more" and (self.n or not self.answers):
            grid.notes.append(tables.ENDING(ending=self.ending))
        grid.notes += self.how_it_ran()
        return grid

    def html(self) -> str:
        """The explorer as a whole page that needs no other file."""
        return page.document(self.title, self._repr_html_())

    def save(self, path: str | PathLike[str]) -> None:
        """The page as .html, or the hand trace as .tex, .md or .csv."""
        file = Path(path)
        check_saving(file, [*self.inputs, self.run.problem_file, *self.run.files])
        write = FORMATS.get(file.suffix.lower())
        write_file(file, write(self.table()) if write else self.html())

    def __str__(self) -> str:
        return str(self.table())

    def __repr__(self) -> str:
        return say.EXPLORATION(title=self.title, steps=counts.STEPS(self.steps))

    def _repr_html_(self) -> str:
        return explorer_html(self) if self.recording.steps else self.table()._repr_html_()

    def how_it_ran(self) -> list[str]:
        unseen = [tables.NOT_OBSERVED()] * (not self.recording.has_tree)
        return [*unseen, *self.run.procedure.convention_lines(), *self.reading.lines()]


def check_saving(file: Path, inputs: Iterable[object]) -> None:
    suffix = file.suffix.lower()
    if suffix not in (*PAGES, *FORMATS) and not file.is_file():
        raise Error(say.NO_SUCH_FORMAT(), file=str(file))
    check_output(file, (suffix,) if suffix in FORMATS else PAGES, inputs)


def explore(
    problem: ProblemLike,
    procedure: ProcedureLike,
    n: int | None = None,
    max_steps: int = MAX_STEPS,
    engine: str | None = None,
    whole_graph: bool = True,
    **options: Any,
) -> Exploration:
    """Record a search, up to `n` answers or `max_steps` steps. The options are those of `solve`.

    With no `n`, it goes to the first answer and a little beyond, in case more are near. Afterwards
    a small problem is asked for the rest of its graph, unless `whole_graph` is false.
    """
    if max_steps < 1 or (n is not None and n < 1):
        raise Error(say.AT_LEAST_ONE())
    chosen = Options.of(engine=engine, **options)
    with read_problem(problem, chosen) as model:
        search = read_procedure(procedure, chosen)
        recorder = recorder_for(search, engine, model.problem.initial, max_steps)
        if n is None:
            recorder.steps_after_an_answer = SPARE_STEPS
        run = LiveRun(model, search, chosen, "everything", recorder).run(n or SPARE_ANSWERS)
        recording = recorder.recording
        if run.end == "error" and run.stopped_by and not recording.steps:
            raise run.stopped_by
        may_ask = whole_graph and run.end != "error" and run.limit not in ("time", "memory")
        if run.limit and run.answers and n is None:  # Nobody asked for the steps beyond the answer.
            recording.end_at_last_answer()
            run = replace(run, events=(*run.events[:-1], Ended("more")))
        graph = state_graph(model, recording, may_ask) if recording.steps else None
    files = [given for given in (problem, chosen.heuristic) if isinstance(given, str | PathLike)]
    return Exploration(run, recording, model.problem, n, graph, tuple(files))
