"""The options that say how to read a problem: asking for them, and refusing unfit ones."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from pysearch.errors import Error, ProblemError
from pysearch.messages import Message
from pysearch.messages import python_problems as say
from pysearch.options import Options, Typed, as_flags, flag
from pysearch.shell import command_line

Choice = dict[str, str]  # options, by their Python names
T = TypeVar("T")

_MOST = 6

FOR_PROLOG = dict.fromkeys(("move", "is_goal"), say.ONLY_FOR_PROLOG)
FOR_PYTHON_FILES = {"use": say.ONLY_FOR_PYTHON_FILES}
FOR_GRAPHS = dict.fromkeys(("direction", "cost_from"), say.ONLY_FOR_GRAPHS)


class Unsettled(ProblemError):
    """A question, and the options that would answer it, best first."""

    def __init__(self, question: str, choices: Iterable[Choice], line: int | None = None) -> None:
        super().__init__(question, line=line)
        self.choices = list(choices)[:_MOST]


class UnfitOption(ProblemError):
    """An option that means nothing for this form of problem."""

    option = ""


def refuse(unfit: Mapping[str, Message], options: Options) -> None:
    for name, why in unfit.items():
        if getattr(options, name) is not None:
            error = UnfitOption(why(option=flag(name)))
            error.option = name
            raise error


def settled(read: Callable[[Options], T], options: Options) -> T:
    """What `read` gives, or one error with all its questions and with choices that were tried."""
    try:
        return read(options)
    except Unsettled as first:
        questions = [first.message]
        choices = _completed(read, options, first, questions)[:_MOST]
        suggestions = [as_flags(choice) for choice in choices]
        lines = "\n".join(f"    {command_line(arguments)}" for arguments in suggestions)
        message = say.CHOICES(questions="\n".join(dict.fromkeys(questions)), choices=lines)
        error = ProblemError(message, line=first.line)
        error.suggestions = suggestions
        raise error from None


def _completed(
    read: Callable[[Options], object], options: Options, asked: Unsettled, questions: list[str]
) -> list[Choice]:
    """Each choice that works, with whatever more it needs. If none does, the first one's error."""
    complete: list[Choice] = []
    errors: list[Error] = []
    for choice in asked.choices:
        chosen = options.but(**{name: Typed(value) for name, value in choice.items()})
        try:
            try:
                read(chosen)
                complete.append(choice)
            except Unsettled as further:
                questions.append(further.message)
                complete += [choice | more for more in _completed(read, chosen, further, questions)]
        except Error as error:
            errors.append(error)
    if not complete:
        raise errors[0] if errors else ProblemError(asked.message)
    return complete
