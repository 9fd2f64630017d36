"""The arguments and options that commands share."""

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pysearch.messages import commands as say
from pysearch.messages import conventions

Command = Callable[..., None]


def _typed(text: str) -> str:
    from pysearch.options import Typed

    return Typed(text)


def _in_bytes(megabytes: int | None) -> int | None:
    return megabytes and megabytes << 20


ProblemArg = Annotated[str, Argument(metavar="PROBLEM", help=say.PROBLEM())]
ProcedureArg = Annotated[str, Argument(metavar="PROCEDURE", help=say.PROCEDURE())]
Answers = Annotated[int, Option("-n", min=1, help=say.ANSWERS())]
Port = Annotated[str | None, Option(metavar="FILE", help=say.PORT())]
Trace = Annotated[bool, Option("--trace", help=say.TRACE())]
Json = Annotated[bool, Option("--json", help=say.JSON())]

# Each has the name of its Python keyword, and is passed on only if it is given.
_SHARED: dict[str, Any] = {
    "engine": Annotated[str | None, Option(metavar="python|prolog", help=say.ENGINE())],
    "start": Annotated[Any, Option(parser=_typed, metavar="STATE", help=say.START())],
    "goal": Annotated[Any, Option(parser=_typed, metavar="STATE", help=say.GOAL())],
    "move": Annotated[str | None, Option(metavar="GOAL", help=say.MOVE())],
    "is_goal": Annotated[str | None, Option(metavar="GOAL", help=say.IS_GOAL())],
    "heuristic": Annotated[str | None, Option(metavar="GOAL", help=say.HEURISTIC())],
    "use": Annotated[str | None, Option(metavar="NAME", help=say.USE())],
    "direction": Annotated[str | None, Option(metavar="one-way|two-way", help=say.DIRECTION())],
    "cost_from": Annotated[str | None, Option(metavar="NAME", help=say.COST_FROM())],
    "decimal": Annotated[str | None, Option(metavar="point|comma", help=say.DECIMAL())],
    "entry": Annotated[str | None, Option(metavar="GOAL_OR_NAME", help=say.ENTRY())],
    "bound": Annotated[int | None, Option(min=0, help=say.BOUND())],
    "ties": Annotated[
        str | None, Option(metavar="lifo|fifo|alphabetical", help=conventions.TIES())
    ],
    "repeated": Annotated[
        str | None, Option(metavar="allow|path|closed|reopen", help=conventions.REPEATED())
    ],
    "test_when": Annotated[
        str | None, Option(metavar="expanded|generated", help=conventions.TEST_WHEN())
    ],
    "weight": Annotated[float | None, Option(metavar="W", help=conventions.WEIGHT())],
    "seed": Annotated[int | None, Option(help=say.SEED())],
    "max_tests": Annotated[int | None, Option(min=1, help=say.MAX_TESTS())],
    "timeout": Annotated[float | None, Option(metavar="SECONDS", help=say.TIMEOUT())],
    "memory": Annotated[
        int | None, Option(min=1, metavar="MB", callback=_in_bytes, help=say.MEMORY())
    ],
    "prolog_dir": Annotated[Path | None, Option(metavar="DIR", help=say.PROLOG_DIR())],
    "level": Annotated[
        str | None, Option(metavar="valid|strategy|cost|first|order|tests", help=say.LEVEL())
    ],
    "examples": Annotated[int | None, Option(min=1, help=say.EXAMPLES())],
}
_OF_A_READING = "move", "is_goal", "heuristic", "use", "direction", "cost_from", "decimal"
OF_A_CONVENTION = "ties", "repeated", "test_when", "weight"
OF_A_PROBLEM = "start", "goal", *_OF_A_READING, "seed", "timeout", "memory"
OF_A_SEARCH = *OF_A_PROBLEM, *OF_A_CONVENTION, "entry", "bound", "max_tests", "prolog_dir"
OF_A_PORT = "level", "entry", "seed", "examples", "timeout", "memory", "prolog_dir"


def taking(*names: str) -> Callable[[Command], Command]:
    """Give a command shared options, which reach it as `**options`. Typer reads its signature."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_options(**given: Any) -> None:
            command(
                **{k: value for k, value in given.items() if value is not None or k not in names}
            )

        *own, _ = signature(command).parameters.values()
        shared = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=_SHARED[name])
            for name in names
        ]
        with_options.__signature__ = signature(command).replace(parameters=own + shared)  # type: ignore[attr-defined]
        with_options.__annotations__ = {each.name: each.annotation for each in own + shared}
        return with_options

    return decorate
