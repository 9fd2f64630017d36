"""A port in a process of its own, where whatever it does harms nothing else.

The child runs the port on the cases that it is sent, and sends back its runs. It never sees the
reference's, and takes no part in the verdict.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

import psutil

from pysearch.catalog import Procedure
from pysearch.checks.deeds import Fault, Misbehaved
from pysearch.checks.verify.cases import Trial
from pysearch.checks.verify.parcels import receive
from pysearch.checks.verify.ports import does_not_load
from pysearch.messages import verdicts as say
from pysearch.options import Options
from pysearch.runs import Run
from pysearch.runs.events import Ended

MAX_OUTPUT_BYTES = 16 * 2**20
_TICK = 0.1
_GRACE = 3.0
"""How long a port that ignores its time limit is given, in seconds, before it is killed."""
_START = 10.0
_IN_ALL = 20
"""All the problems together may take as long as this many may, each on its own."""


class IsolatedPort:
    """Calling it runs the port on one trial. Once the process is gone, every run says why."""

    def __init__(self, file: str, reference: Procedure, options: Options) -> None:
        self._file, self._reference, self._options = file, reference, options
        self._left = _IN_ALL * options.timeout
        self._deadline: float | None = None
        self._fate: Misbehaved | None = None
        self._closed = Event()
        self._folder = tempfile.TemporaryDirectory(prefix="pysearch", ignore_cleanup_errors=True)
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self._child = psutil.Popen(
            [sys.executable, "-B", "-P", "-Xutf8", "-m", "pysearch.checks.verify.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            cwd=self._folder.name,
            env=_environment(),
            start_new_session=True,
        )
        self._watchdog = Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def load(self) -> Procedure | Misbehaved:
        """As `Port.load`. Its own process stops it more gently than we can, and at less memory."""
        file, options = os.fsencode(Path(self._file).expanduser().absolute()), self._options
        setup = file, self._reference, options.but(memory=options.memory / 2)
        self._loaded = self._ask(setup, options.timeout + _START)
        return does_not_load(self._file, self._fate) if self._fate else self._loaded

    def __call__(self, trial: Trial) -> Run:
        began = time.monotonic()
        run = self._ask(trial, self._options.timeout + _GRACE)
        self._left -= time.monotonic() - began
        if self._left < 0:
            self._end("loops", say.TOO_LONG_IN_ALL(seconds=_IN_ALL * self._options.timeout))
        if isinstance(run, Run):
            return run
        return Run("", self._loaded, self._loaded.engine, (Ended("error", self._fate),))

    def close(self) -> None:
        self._closed.set()
        self._watchdog.join()
        self._kill()
        self._child.wait()
        for file in (self._child.stdin, self._child.stdout, self._output):
            with suppress(OSError):
                file.close()
        self._folder.cleanup()

    def abort(self) -> None:
        """End the process, from any thread."""
        self._end("crashes", say.INTERRUPTED())

    def _ask(self, request: Any, seconds: float) -> Any:
        if self._fate is None:
            self._deadline = time.monotonic() + seconds
            try:
                pickle.dump(request, self._child.stdin)
                self._child.stdin.flush()
                return receive(self._child.stdout)
            except pickle.UnpicklingError:
                self._end("crashes", say.CRASHES())
            except (OSError, EOFError):
                status = self._child.wait()
                if status is not None and status < 0:
                    self._end("crashes", say.CRASHES_WITH(signal=-status))
                self._end("exits", say.EXITS_WITH(status=status))
            finally:
                self._deadline = None
        return None

    def _watch(self) -> None:
        while not self._closed.wait(_TICK) and self._fate is None:
            deadline, memory = self._deadline, self._options.memory
            if os.fstat(self._output.fileno()).st_size > MAX_OUTPUT_BYTES:
                self._end("floods", say.FLOODS())
            elif sum(_resident(process) for process in self._family()) > memory:
                self._end("out of memory", say.RUNS_OUT_OF_MEMORY())
            elif deadline and time.monotonic() > deadline:
                self._end("loops", say.RUNS_OUT_OF_TIME())

    def _end(self, fault: Fault, why: str) -> None:
        self._fate = self._fate or Misbehaved(why, fault)
        self._kill()

    def _kill(self) -> None:
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()
        if sys.platform != "win32":  # and the processes that it started and left behind
            with suppress(OSError):
                os.killpg(self._child.pid, 9)

    def _family(self) -> list[psutil.Process]:
        try:
            return [self._child, *self._child.children(recursive=True)]
        except psutil.Error:
            return []


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0


def _environment() -> dict[str, str]:
    """The same modules as here, and sets of strings in the same order on every run."""
    given = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    path = os.pathsep.join(str(Path(folder).absolute()) for folder in given if folder)
    return {**os.environ, "PYTHONPATH": path, "PYTHONHASHSEED": "0"}
