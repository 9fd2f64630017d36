"""What a statement and a key hold, in whatever format they are written."""

from collections.abc import Sequence
from typing import NamedTuple

from pysearch.messages import exercises as say
from pysearch.show.explorer.hand_trace import hand_trace
from pysearch.show.pictures.figure import Figure, figure
from pysearch.show.tables import Grid
from pysearch.solution import text
from pysearch.teach.exercises.graph import GOAL, START, ExerciseGraph
from pysearch.teach.exercises.tasks import Task
from pysearch.teach.mark.key import Key


class Part(NamedTuple):
    """One search. A key has its trace, where a statement has a line to write on."""

    title: str
    lines: list[str]
    trace: Grid | None = None


class Page(NamedTuple):
    title: str
    figure: Figure
    lines: list[str]
    parts: list[Part]
    is_key: bool = False


def statement_page(number: str, graph: ExerciseGraph, tasks: Sequence[Task]) -> Page:
    """A rule that holds for all of several searches is said once, at the top."""
    rules = [task.rules() for task in tasks]
    shared = [rule for rule in rules[0] if len(tasks) > 1 and all(rule in own for own in rules)]
    parts = [
        Part(_title(place, task), [" ".join(rule for rule in own if rule not in shared)])
        for place, (task, own) in enumerate(zip(tasks, rules, strict=True), 1)
    ]
    lines = [say.GRAPH(start=START, goal=GOAL), say.QUESTION(start=START, goal=GOAL)]
    lines += [" ".join(shared)] if shared else []
    return Page(say.STATEMENT(number=number), _figure(graph), lines, parts)


def key_page(number: str, graph: ExerciseGraph, worked: Sequence[tuple[Task, Key]]) -> Page:
    parts = [_worked(place, task, key) for place, (task, key) in enumerate(worked, 1)]
    notes = [say.REPLACED()] * any(task.procedure.closed for task, _ in worked)
    return Page(say.KEY(number=number), _figure(graph), notes, parts, is_key=True)


def _worked(place: int, task: Task, key: Key) -> Part:
    [answer] = key.run.answers
    lines = [
        say.ORDER_IS(order=", ".join(map(text, key.order))),
        say.PATH_IS(path=", ".join(map(text, answer.states)), cost=answer.cost),
    ]
    trace = hand_trace(key.run, key.recording, len(key.recording.steps) - 1, is_brief=True)
    trace.notes[:] = [" ".join([*trace.notes, *task.procedure.convention_lines()])]
    return Part(_title(place, task), lines, trace)


def _title(place: int, task: Task) -> str:
    return say.TASK(number=place, title=task.title, procedure=task.name)


def _figure(graph: ExerciseGraph) -> Figure:
    return figure(graph.arcs, [START], [GOAL], graph.estimates, graph.places)
