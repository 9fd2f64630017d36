"""One message for everything that a file leaves open, with the options that would settle it."""

from collections.abc import Sequence
from typing import NamedTuple

from pysearch.errors import ProblemError
from pysearch.messages import prolog_files as say
from pysearch.read.prolog.parts import Arguments
from pysearch.shell import command_line

_MOST_SUGGESTIONS = 8


class Question(NamedTuple):
    """`answers` are best first. There is none where only the user can know."""

    sentence: str | None  # None if the first answer is only repeated, to hold it fixed
    answers: Sequence[Arguments]


def asking(questions: Sequence[Question]) -> ProblemError:
    sentences = [question.sentence for question in questions if question.sentence]
    suggestions = _combined([question.answers for question in questions])
    if suggestions:
        sentences.append(offering(suggestions))
    error = ProblemError("\n".join(sentences))
    error.suggestions = suggestions
    return error


def offering(suggestions: Sequence[Arguments]) -> str:
    lines = "\n".join(f"    {command_line(arguments)}" for arguments in suggestions)
    return say.ADD_OPTIONS(len(suggestions), lines=lines)


def _combined(answers: list[Sequence[Arguments]]) -> list[Arguments]:
    """The best answer to every question, and then the others, one change at a time."""
    if not all(answers):
        return []
    best = [each[0] for each in answers]
    changes = sorted((rank, n) for n, each in enumerate(answers) for rank in range(1, len(each)))
    lists = [best, *([*best[:n], answers[n][rank], *best[n + 1 :]] for rank, n in changes)]
    return [*dict.fromkeys(sum(each, ()) for each in lists)][:_MOST_SUGGESTIONS]
