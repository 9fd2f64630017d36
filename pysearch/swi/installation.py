"""Finding SWI-Prolog, and installing it for one user."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pysearch.errors import PrologNotFound
from pysearch.messages import bridge as say

LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
"""What swipl always runs under. In an ASCII locale, it cannot start in a folder with an accent."""

_COMMANDS = {
    "brew": "brew install swi-prolog",
    "winget": "winget install SWI-Prolog.SWI-Prolog",
    "apt-get": "sudo apt-get install swi-prolog-nox",
    "dnf": "sudo dnf install pl",
    "pacman": "sudo pacman -S swi-prolog",
    "zypper": "sudo zypper install swipl",
}
_USUAL_MANAGER = {"darwin": "brew", "win32": "winget"}
_COMPLETE = "pysearch-installed"  # Written last, so that half an installation is never used.


class Installation(NamedTuple):
    """A working SWI-Prolog: its program, version, home folder and shared library."""

    path: Path
    version: str
    home: str
    library: str


def locate() -> Installation:
    """The SWI-Prolog named by `PYSEARCH_SWIPL`, else the one on `PATH`, else the one installed."""
    if named := os.environ.get("PYSEARCH_SWIPL"):
        if program := shutil.which(os.path.expanduser(named)):
            return _inspect(os.path.abspath(program))
        raise PrologNotFound(say.NOT_A_PROGRAM(name=named))
    if program := shutil.which("swipl"):
        return _inspect(os.path.abspath(program))
    if installed := _installed():
        return installed
    if can_install():
        raise PrologNotFound(say.NOT_FOUND(command="pysearch setup"))
    advice = say.NOT_FOUND_TWO_WAYS if _has_a_build() else say.NOT_FOUND
    raise PrologNotFound(advice(command=_system_command()))


def can_install() -> bool:
    """Whether `install` works here: on Linux x86-64, with the `swipl` extra."""
    from importlib.util import find_spec

    return _has_a_build() and bool(find_spec("rattler"))


def _has_a_build() -> bool:
    return sys.platform == "linux" and os.uname().machine == "x86_64"


def install(progress: Callable[[str], object] = lambda step: None) -> Installation:
    """Put conda-forge's SWI-Prolog in the user's cache, unless it is there already.

    `progress` is told of each step. Whatever an interrupted run left is replaced.
    """
    if not can_install():
        raise PrologNotFound(say.CANNOT_INSTALL(command=_system_command()))
    import asyncio
    import fcntl
    from concurrent.futures import ThreadPoolExecutor

    prefix = _prefix()
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with open(prefix.with_suffix(".lock"), "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (prefix / _COMPLETE).exists():
                shutil.rmtree(prefix, ignore_errors=True)
                with ThreadPoolExecutor(1) as thread:  # A notebook has its own event loop running.
                    thread.submit(asyncio.run, _download(prefix, progress)).result()
                (prefix / _COMPLETE).touch()
    except Exception as error:  # The errors of py-rattler have no base class of their own.
        raise PrologNotFound(say.NOT_INSTALLED(error=error, command=_system_command())) from error
    return _inspect(str(prefix / "bin" / "swipl"))


async def _download(prefix: Path, progress: Callable[[str], object]) -> None:
    import rattler

    progress(say.LOOKING())
    packages = await rattler.solve(
        ["conda-forge"], ["swi-prolog >=9"], virtual_packages=rattler.VirtualPackage.detect()
    )
    progress(say.INSTALLING(folder=prefix))
    await rattler.install(packages, prefix, show_progress=False)


def _prefix() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("pysearch") / "swi-prolog"


def _installed() -> Installation | None:
    prefix = _prefix()
    return _inspect(str(prefix / "bin" / "swipl")) if (prefix / _COMPLETE).exists() else None


def _system_command() -> str:
    manager = _USUAL_MANAGER.get(sys.platform) or next(filter(shutil.which, _COMMANDS), "apt-get")
    return _COMMANDS[manager]


@cache
def _inspect(program: str) -> Installation:
    """Ask a swipl where its parts are. Variables that may point to another swipl are hidden."""
    import subprocess

    environment = {k: v for k, v in os.environ.items() if k not in ("SWI_HOME_DIR", "SWIPL")}
    try:
        report = subprocess.run(
            [program, "--dump-runtime-variables"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=environment | {"LC_ALL": LOCALE},
            timeout=30,
        ).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        raise PrologNotFound(say.DOES_NOT_RUN(program=program, error=error)) from None
    facts = dict(re.findall(r'^(\w+)="(.*)";', os.fsdecode(report), re.MULTILINE))
    number = int(facts.get("PLVERSION", 0))
    if number < 90000 or not facts.get("PLLIBSWIPL"):
        raise PrologNotFound(say.UNSUITABLE(program=program, command=_system_command()))
    version = f"{number // 10000}.{number // 100 % 100}.{number % 100}"
    return Installation(Path(program), version, facts["PLBASE"], facts["PLLIBSWIPL"])
