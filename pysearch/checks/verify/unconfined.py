"""Starting a process that has all of the user's rights."""

import os
import subprocess
import sys
from contextlib import suppress
from typing import IO

import psutil

PYTHON = sys.executable, "-B", "-P", "-Xutf8", "-m"


def python_settings() -> dict[str, str]:
    """The same modules as here, and sets of strings in the same order on every run."""
    given = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    path = os.pathsep.join(os.path.abspath(folder) for folder in given if folder)
    return {"PYTHONPATH": path, "PYTHONHASHSEED": "0"}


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
        )
        self.stdin, self.stdout = self._process.stdin, self._process.stdout

    def wait(self) -> int:
        return self._process.wait() or 0

    def family(self) -> list[psutil.Process]:
        try:
            return [self._process, *self._process.children(recursive=True)]
        except psutil.Error:
            return []

    def kill(self) -> None:
        for process in self.family():
            with suppress(psutil.Error):
                process.kill()
        if sys.platform != "win32":  # and the processes that it started and left behind
            with suppress(OSError):
                os.killpg(self._process.pid, 9)
