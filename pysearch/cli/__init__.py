"""The `pysearch` command. Each subcommand parses, calls and prints."""

import os
import sys
from importlib import import_module

import typer

from pysearch.cli.output import BAD_INPUT, CLOSED_PIPE, LIMIT, as_json, complain, emit_json
from pysearch.errors import LimitReached
from pysearch.messages import commands as say
from pysearch.messages import exercises, marking, stepping

# Each is the function of that name in the module of that name.
COMMANDS = {
    "list": say.LIST,
    "setup": say.SETUP,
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
        _application(sys.argv[1:2])(prog_name="pysearch")
    except SystemExit as exit:  # Typer exits with 1 at a closed pipe, and 1 is a verdict here.
        sys.exit(CLOSED_PIPE if isinstance(exit.__context__, BrokenPipeError) else exit.code)
    except Exception as error:
        complain(error)
        if "--json" in sys.argv:
            emit_json(as_json(error))
        sys.exit(LIMIT if isinstance(error, LimitReached) else BAD_INPUT)


def _application(asked: list[str]) -> typer.Typer:
    """With only the command that was asked for, if there is one: the others take time to load."""
    application = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False
    )
    application.callback(help=say.PYSEARCH())(_nothing)
    for name in [name for name in asked if name in COMMANDS] or COMMANDS:
        command = getattr(import_module(f"pysearch.cli.{name}"), name)
        application.command(name, help=COMMANDS[name]())(command)
    return application


def _nothing() -> None:
    """Typer needs a callback to keep a lone command a subcommand."""
