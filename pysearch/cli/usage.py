"""Typer's help and its complaints, in the reader's language.

Typer has only English. Its errors are known here by name, as it keeps their classes private.
"""

from collections.abc import Iterable
from inspect import signature
from typing import TYPE_CHECKING, Any, get_args

from typer.core import TyperCommand, TyperGroup

from pysearch.errors import Error
from pysearch.language import check_language_variable, set_language
from pysearch.messages import usage as say

if TYPE_CHECKING:
    from typer._click import Command as _Base
else:
    _Base = object


def take_language(arguments: list[str]) -> list[str]:
    """Obey `--lang`, and give the other arguments. Typer would word the help before it."""
    others, words = [], iter(arguments)
    for word in words:
        if word == "--":
            others += [word, *words]
        elif word.startswith("--lang="):
            set_language(word.removeprefix("--lang="))
        elif word != "--lang":
            others.append(word)
        elif (code := next(words, None)) is not None:
            set_language(code)
        else:
            raise Error(say.NEEDS_A_VALUE(name=word))
    check_language_variable()
    return others


class _Worded(_Base):
    """What a command shares with the group of all commands."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:
            if mistake := _mistake(error, self):
                raise _complaint(ctx, mistake, getattr(error, "possibilities", None)) from None
            raise

    def get_help_option(self, ctx: Any) -> Any:
        if option := super().get_help_option(ctx):
            option.help = say.HELP()
        return option

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        self.options_metavar = say.ANY_OPTIONS()
        pieces = " ".join(self.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, prefix=f"{say.USAGE()} ")

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from typer import rich_utils

        rich_utils.ARGUMENTS_PANEL_TITLE = say.ARGUMENTS()
        rich_utils.OPTIONS_PANEL_TITLE = say.OPTIONS()
        rich_utils.COMMANDS_PANEL_TITLE = say.COMMANDS()
        rich_utils.REQUIRED_LONG_STRING = say.REQUIRED()
        rich_utils.DEFAULT_STRING = say.DEFAULT(value="{}")
        super().format_help(ctx, formatter)


class Command(_Worded, TyperCommand):
    allow_extra_args = True  # so that the complaint is ours

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            raise _complaint(ctx, say.TOO_MANY(extra=" ".join(extra)))
        return []

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.params += [option for option in ctx.parent.command.params if option.name == "lang"]
        super().format_help(ctx, formatter)


class Group(_Worded, TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            from difflib import get_close_matches

            close = get_close_matches(args[0], self.commands)
            raise _complaint(ctx, say.NO_SUCH_COMMAND(name=args[0]), close)
        return super().resolve_command(ctx, args)


def _complaint(ctx: Any, mistake: str, meant: Iterable[str] | None = None) -> Error:
    if meant:
        return Error(say.DID_YOU_MEAN(mistake=mistake, names=", ".join(meant)))
    return Error(say.SEE_HELP(mistake=mistake, command=ctx.command_path))


def _mistake(error: Any, command: Any) -> str | None:
    match type(error).__name__:
        case "NoSuchOption":
            return say.NO_SUCH_OPTION(name=error.option_name)
        case "MissingParameter":
            return say.MISSING(name=_name(error.param))
        case "BadOptionUsage":
            takes_one = any(
                error.option_name in p.opts and not p.is_flag for p in _options(command)
            )
            return (say.NEEDS_A_VALUE if takes_one else say.TAKES_NO_VALUE)(name=error.option_name)
        case "BadParameter":
            return _bad_value(error, command)
    return None


def _bad_value(error: Any, command: Any) -> str:
    name = _name(error.param)
    kind, declared = get_args(signature(command.callback).parameters[error.param.name].annotation)
    kinds = get_args(kind) or (kind,)
    if int in kinds and declared.min is not None:
        return say.NEEDS_AT_LEAST(name=name, least=declared.min)
    if int in kinds or float in kinds:
        return (say.NEEDS_A_WHOLE_NUMBER if int in kinds else say.NEEDS_A_NUMBER)(name=name)
    return say.BAD_VALUE(name=name, reason=error.message.rstrip("."))


def _options(command: Any) -> list[Any]:
    return [each for each in command.params if each.param_type_name == "option"]


def _name(parameter: Any) -> str:
    is_option = parameter.param_type_name == "option"
    return str(parameter.opts[0] if is_option else parameter.metavar or parameter.name.upper())
