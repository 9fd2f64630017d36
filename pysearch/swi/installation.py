"""Finding an SWI-Prolog that pysearch can use."""

import os
import re
import shutil
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pysearch.errors import PrologNotFound
from pysearch.messages import installing as say
from pysearch.swi.advice import advice
from pysearch.swi.candidates import programs

LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
"""What swipl always runs under. In an ASCII locale, it cannot start in a folder with an accent."""

NO_CONSOLE = 0x08000000 if sys.platform == "win32" else 0
"""Windows' CREATE_NO_WINDOW: a process started so opens no window, and hears no Ctrl-C."""

# Before 9.2, SWI-Prolog for Windows cannot be handed a pipe: see worker.py.
_OLDEST = 90200 if sys.platform == "win32" else 90000
# --dump-runtime-variables tells the same, but on Windows its encoding depends on the version.
_TELL_FLAGS = (
    "set_stream(user_output,encoding(utf8)),"
    "forall(((F=version;F=home;F=libswipl),current_prolog_flag(F,V)),format('~n~w=~w',[F,V]))"
)


class Installation(NamedTuple):
    """A working SWI-Prolog: its program, version, home folder and shared library."""

    path: Path
    version: str
    home: str
    library: str


def locate() -> Installation:
    """The SWI-Prolog named by `PYSEARCH_SWIPL`, or else the first that is fit for use."""
    if named := os.environ.get("PYSEARCH_SWIPL"):
        return _named(named)
    faults = []
    for program in programs():
        try:
            return examine(program)
        except PrologNotFound as fault:
            faults.append(fault.message)
    raise PrologNotFound("\n".join([*(faults or [say.NOT_FOUND()]), advice(bool(faults))]))


def examine(program: str) -> Installation:
    """Raises `PrologNotFound`, with the reason, for a program that cannot be used."""
    flags = _flags(program, os.stat(program).st_mtime_ns)
    number, library = int(flags["version"]), flags.get("libswipl")
    if number < _OLDEST:
        versions = {"version": _dotted(number), "oldest": _dotted(_OLDEST)}
        raise PrologNotFound(say.TOO_OLD(program=program, **versions))
    if not library:
        raise PrologNotFound(say.NO_LIBRARY(program=program))
    return Installation(Path(program), _dotted(number), flags["home"], library)


def _named(name: str) -> Installation:
    program = shutil.which(os.path.expanduser(name))
    if not program:
        raise PrologNotFound(f"{say.NOT_A_PROGRAM(name=name)}\n{say.CHANGE_THE_VARIABLE()}")
    try:
        return examine(os.path.abspath(program))
    except PrologNotFound as fault:
        raise PrologNotFound(f"{fault}\n{say.CHANGE_THE_VARIABLE()}") from None


@cache
def _flags(program: str, modified: int) -> dict[str, str]:
    """Ask a swipl about itself, and again once it has been `modified` by an upgrade."""
    import subprocess

    # These two may point to another swipl.
    environment = {k: v for k, v in os.environ.items() if k not in ("SWI_HOME_DIR", "SWIPL")}
    try:
        done = subprocess.run(
            [program, "-q", "-f", "none", "-g", _TELL_FLAGS, "-t", "halt"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment | {"LC_ALL": LOCALE},
            timeout=30,
            creationflags=NO_CONSOLE,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PrologNotFound(say.DOES_NOT_RUN(program=program, error=error)) from None
    flags = dict(re.findall(r"^(\w+)=(.*)", done.stdout, re.MULTILINE))
    if flags.get("version", "").isdecimal() and "home" in flags:
        return flags
    if complaint := done.stderr.strip():
        raise PrologNotFound(say.DOES_NOT_RUN(program=program, error=complaint[:1000]))
    raise PrologNotFound(say.NOT_SWI_PROLOG(program=program))


def _dotted(number: int) -> str:
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"
