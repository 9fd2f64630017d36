"""One request, from JSON to JSON. The worker that serves it is then thrown away."""

import json
import os
import random
import sys
from collections.abc import Callable
from importlib import import_module
from math import inf
from pkgutil import walk_packages

from pygments.lexers.prolog import PrologLexer
from pygments.lexers.python import PythonLexer

from pysearch.errors import Error
from pysearch.host import host
from pysearch.language import set_language
from pysearch.limits import Limits
from pysearch.messages import hosted as say
from pysearch.messages import limits
from pysearch.playground import programs, searches
from pysearch.playground.events import Events
from pysearch.playground.keyboard import Keyboard
from pysearch.playground.languages import in_each_language
from pysearch.playground.request import Request
from pysearch.playground.results import Result, failure
from pysearch.progress import shown_on

FOLDER = "/student-files"

COMMANDS: dict[str, Callable[[Request, Events], Result]] = {
    "query": programs.query,
    "script": programs.script,
    "decode": programs.decode,
    "solve": searches.solve,
    "compare": searches.compare,
    "step": searches.step,
    "explore": searches.explore,
    "table": searches.table,
    "check": searches.check,
    "verify": searches.verify,
}


def prepare() -> str:
    """Do once what most requests need. Returns the sentences for a run that breaks Python."""
    import_module("charset_normalizer")
    for package in ("pysearch.read", "pysearch.runs", "pysearch.show"):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    import_module("pysearch.swi.webassembly")
    for lexer in (PrologLexer, PythonLexer):
        lexer()  # The first of each kind compiles its patterns.
    return json.dumps(in_each_language(_last_words))


def _last_words() -> dict[str, str]:
    return {"crashed": say.CRASHED(), "stackFull": limits.STACK_FULL()}


def serve(request: str) -> str:
    given = json.loads(request)
    set_language(given.get("language", "en"))
    random.seed(given.get("luck"))  # Every worker starts as a copy of the first.
    os.makedirs(FOLDER)
    os.chdir(FOLDER)
    events = sys.stdout = sys.stderr = Events(lambda event: host().post(_without_folder(event)))
    try:
        with shown_on(events.progress):
            result = _result(Request(given), events)
    except BaseException as error:
        result = failure(error)
    events.flush()
    return _without_folder(json.dumps(result))


def _result(request: Request, events: Events) -> Result:
    command = request["command"]
    if command not in COMMANDS:
        raise Error(say.NO_SUCH_COMMAND(command=command))
    request.write_files()
    asks = command in ("query", "script") and bool(request.get("asks"))
    sys.stdin = Keyboard(request.get("input"), asks, events)
    limit = Limits(timeout=request.options.get("timeout", Limits.timeout))
    if limit.timeout < inf:  # The page ends a loop that nothing here can interrupt.
        events.send("limit", seconds=limit.timeout, text=limit.too_long().message)
    return COMMANDS[command](request, events)


def _without_folder(text: str) -> str:
    """A student's file goes by its name in the request."""
    return text.replace(f"{FOLDER}/", "")
