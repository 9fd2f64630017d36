"""Installing SWI-Prolog for one user, with no root."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pysearch.errors import PrologNotFound
from pysearch.messages import installing as say
from pysearch.swi.advice import advice, can_install, other_advice
from pysearch.swi.candidates import COMPLETE, own_folder, programs
from pysearch.swi.installation import Installation, examine, locate
from pysearch.swi.prolog import Prolog


def setup() -> None:
    """Find SWI-Prolog or else install it, try it, and print what was done."""
    try:
        found = locate()
    except PrologNotFound:
        if os.environ.get("PYSEARCH_SWIPL") or not can_install():
            raise
        found = install(progress=print)
    with Prolog() as prolog:
        (answer,) = prolog.all("X is 6 * 7", timeout=30)
    print(say.FOUND_PROLOG(version=found.version, path=found.path))
    print(say.PROLOG_RUNS(answer=answer["X"]))


def install(progress: Callable[[str], object] = lambda step: None) -> Installation:
    """Put conda-forge's SWI-Prolog in the user's cache, unless it is there already.

    `progress` is told of each step. An installation that is unfinished or damaged is replaced.
    """
    has_another = any(programs())
    if sys.platform == "win32" or not can_install():
        raise PrologNotFound(f"{say.CANNOT_INSTALL()}\n{advice(has_another)}")
    import fcntl

    folder = own_folder()
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with open(folder.with_suffix(".lock"), "wb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return _installed_in(folder, progress)
    except Exception as error:  # The errors of py-rattler have no base class of their own.
        failure = say.NOT_INSTALLED(error=str(error).strip())
        raise PrologNotFound(f"{failure}\n{other_advice(has_another)}") from error


def _installed_in(folder: Path, progress: Callable[[str], object]) -> Installation:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    program = str(folder / "bin" / "swipl")
    if (folder / COMPLETE).exists():
        with suppress(PrologNotFound, FileNotFoundError):
            return examine(program)
    shutil.rmtree(folder, ignore_errors=True)
    with ThreadPoolExecutor(1) as thread:  # A notebook has its own event loop running.
        thread.submit(asyncio.run, _download(folder, progress)).result()
    (folder / COMPLETE).touch()
    return examine(program)


async def _download(folder: Path, progress: Callable[[str], object]) -> None:
    import rattler

    progress(say.LOOKING())
    packages = await rattler.solve(
        ["conda-forge"], ["swi-prolog >=9"], virtual_packages=rattler.VirtualPackage.detect()
    )
    progress(say.INSTALLING(folder=folder))
    await rattler.install(packages, folder, show_progress=False)
