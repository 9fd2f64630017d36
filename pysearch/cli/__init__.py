"""The `pysearch` command. Each subcommand parses, calls and prints."""

import errno
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from pysearch.cli.output import BAD_INPUT, CLOSED_PIPE, LIMIT, as_json, complain, emit_json
from pysearch.cli.usage import Command, Group, take_language
from pysearch.errors import LimitReached
from pysearch.messages import commands as say
from pysearch.messages import exercises, installing, marking, stepping, usage
from pysearch.messages.language import LANGUAGES

# Each is the function of that name in the module of that name.
COMMANDS = {
    "list": say.LIST,
    "setup": say.SETUP,
    "lessons": installing.LESSONS,
    "solve": say.SOLVE,
    "compare": say.COMPARE,
    "step": stepping.COMMAND,
    "verify": say.VERIFY,
    "grade": say.GRADE,
    "exercises": exercises.COMMAND,
    "mark": marking.COMMAND,
    "query": say.QUERY,
    "check": say.CHECK,
    "table": say.TABLE,
    "explore": say.EXPLORE,
}


def main() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # It was closed before the command began.
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        getattr(sys, name).reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        arguments = take_language(sys.argv[1:])
        # On Windows, Typer would take a term such as [1,2] for a pattern of file names.
        _application(arguments[:1])(arguments, prog_name="pysearch", windows_expand_args=False)
    except SystemExit as exit:  # Typer exits with 1 at a closed pipe, and 1 is a verdict here.
        sys.exit(CLOSED_PIPE if isinstance(exit.__context__, BrokenPipeError) else exit.code)
    except Exception as error:
        if _is_closed_pipe(error):
            os._exit(CLOSED_PIPE)  # Python would fail again as it flushed the output.
        complain(error)
        if "--json" in sys.argv:
            emit_json(as_json(error))
        sys.exit(LIMIT if isinstance(error, LimitReached) else BAD_INPUT)


def _application(asked: list[str]) -> typer.Typer:
    """With only the command that was asked for, if there is one: the others take time to load."""
    application = typer.Typer(
        cls=Group,
        subcommand_metavar=usage.ANY_COMMAND(),
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
    )
    application.callback(help=say.PYSEARCH())(_common_options())
    for name in [name for name in asked if name in COMMANDS] or COMMANDS:
        command = getattr(import_module(f"pysearch.cli.{name}"), name)
        application.command(name, cls=Command, help=COMMANDS[name]())(command)
    return application


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls writing to one an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return sys.platform == "win32" and is_invalid and not sys.stdout.isatty()


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print("pysearch", version("pysearch"))
        raise typer.Exit


def _common_options() -> Callable[..., None]:
    """Having these also keeps a lone command a subcommand. They are worded after `--lang`."""
    version_option = typer.Option(
        "--version", callback=_print_version, is_eager=True, help=say.VERSION()
    )
    lang_option = typer.Option(metavar="|".join(LANGUAGES), help=usage.LANG())

    def options(
        version: Annotated[bool, version_option] = False,
        lang: Annotated[str | None, lang_option] = None,
    ) -> None: ...

    return options
