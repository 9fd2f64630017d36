"""What a tracer saw, in either language."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

MOST_WAITING = 8
"""How many choice points or suspended generators a moment names. It counts them all."""

Port = Literal[
    "call", "answer", "exception",  # in both languages
    "unify", "exit", "redo", "fail", "cut",  # in Prolog
    "line", "yield", "resume", "return",  # in Python
]  # fmt: skip
Asked = Literal["start", "goal", "moves", "cost", "heuristic", "predecessors"]


class Place(NamedTuple):
    file: str
    line: int


class Waiting(NamedTuple):
    """An open choice point or a suspended generator, and where it will go on."""

    place: Place | None
    text: str


class TracedQuestion(NamedTuple):
    part: Asked
    began: int  # the moment at which it was asked


class Moment(NamedTuple):
    """One stop of a tracer. The query itself has no `place`."""

    port: Port
    place: Place | None
    text: str  # the goal or the call, and what it gave
    caller: int | None  # the moment that began the innermost call under way
    variables: tuple[tuple[str, str], ...]
    waiting: tuple[Waiting, ...]  # the newest first
    all_waiting: int
    tests: int  # goal tests made before this moment
    question: TracedQuestion | None = None  # if it asks the problem, or hears from it


class LineTrace(NamedTuple):
    """`sources` has the text of each file as it was then. A run goes on after its trace is cut."""

    moments: Sequence[Moment]
    sources: Mapping[str, str]
    is_cut: bool


def answering(moments: Sequence[Moment], tests: int) -> Moment:
    """The moment of an answer. What was waiting a moment ago is waiting still."""
    waiting, count = (moments[-1].waiting, moments[-1].all_waiting) if moments else ((), 0)
    return Moment("answer", None, "", None, (), waiting, count, tests)


def shortened(text: str, width: int = 240) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"
