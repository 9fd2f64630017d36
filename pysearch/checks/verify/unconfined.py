"""Starting a process that has all of the user's rights."""

import os
import subprocess
import sys
from contextlib import suppress
from typing import IO

import psutil

from pysearch.messages.language import VARIABLE, language
from pysearch.swi.installation import NO_CONSOLE
from pysearch.swi.launch import INTERPRETER

if sys.platform == "win32":
    from pysearch.checks.verify.job import WindowsJob

PYTHON = INTERPRETER, "-B", "-P", "-Xutf8", "-m"


def python_settings() -> dict[str, str]:
    """The same modules and language as here, and sets of strings in the same order on every run."""
    given = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    path = os.pathsep.join(os.path.abspath(folder) for folder in given if folder)
    settings = {"PYTHONPATH": path, "PYTHONHASHSEED": "0", VARIABLE: language()}
    if sys.executable != INTERPRETER:  # This is how the launcher would tell it of the venv.
        settings["__PYVENV_LAUNCHER__"] = sys.executable
    return settings


class Unconfined:
    """It runs `child` in `folder`, and prints to `output`."""

    def __init__(self, folder: str, output: IO[bytes]) -> None:
        self._process = psutil.Popen(
            [*PYTHON, "pysearch.checks.verify.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=output,
            cwd=folder,
            env=os.environ | python_settings(),
            start_new_session=True,
            creationflags=NO_CONSOLE,
        )
        if sys.platform == "win32":
            self._job = WindowsJob(self._process.pid)
        self.stdin, self.stdout = self._process.stdin, self._process.stdout

    def wait(self) -> int:
        return self._process.wait() or 0

    def family(self) -> list[psutil.Process]:
        try:
            return [self._process, *self._process.children(recursive=True)]
        except psutil.Error:
            return []

    def kill(self) -> None:
        """End it, its family, and the processes that it started and left behind."""
        family = self.family()
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        if sys.platform == "win32":
            self._job.kill()
            psutil.wait_procs(family[1:], timeout=1)  # Until then, their folder cannot be removed.
        else:
            with suppress(OSError):
                os.killpg(self._process.pid, 9)
