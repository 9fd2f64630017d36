"""A port in a process of its own, where whatever it does harms nothing else.

The child runs the port on the cases that it is sent, and sends back traces. It never sees the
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
from typing import Any, NamedTuple

import psutil

from pysearch.checks.verify.cases import Trial
from pysearch.checks.verify.trace import Fault, Trace
from pysearch.search import Limits

MAX_OUTPUT_BYTES = 16 * 2**20
_TICK = 0.1
_GRACE = 3.0
"""How long a port that ignores its time limit is given, in seconds, before it is killed."""
_START = 10.0


class Allowance(NamedTuple):
    """Seconds for one problem, and bytes."""

    timeout: float
    memory: int

    @property
    def total(self) -> float:
        """Seconds for all the problems together."""
        return 20 * self.timeout

    @property
    def limits(self) -> Limits:
        """The port's own process stops it more gently, and sooner."""
        return Limits(timeout=self.timeout, memory=self.memory // 2)


class IsolatedPort:
    """Calling it runs the port on one trial. Once the process is gone, every trace says why."""

    def __init__(self, file: str, procedure: str, allowance: Allowance) -> None:
        # First, as a bad limit raises here, and must leave no process behind.
        self._setup = os.fsencode(Path(file).expanduser().absolute()), procedure, allowance.limits
        self._allowance = allowance
        self._left = allowance.total
        self._deadline: float | None = None
        self._fate: Trace | None = None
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

    def load(self) -> Any:
        """The port's form or, if it does not load, a trace that says why."""
        return self._ask(self._setup, self._allowance.timeout + _START)

    def __call__(self, trial: Trial) -> Trace:
        began = time.monotonic()
        trace: Trace = self._ask(trial, self._allowance.timeout + _GRACE)
        self._left -= time.monotonic() - began
        if self._left < 0:
            self._end("loops", f"takes more than {self._allowance.total:g} s in all")
        return trace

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
        self._end("crashes", "was interrupted")

    def _ask(self, request: Any, seconds: float) -> Any:
        if self._fate is None:
            self._deadline = time.monotonic() + seconds
            try:
                pickle.dump(request, self._child.stdin)
                self._child.stdin.flush()
                return pickle.load(self._child.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                status = self._child.wait()
                if status is not None and status < 0:
                    self._end("crashes", f"crashes (signal {-status})")
                self._end("exits", f"exits (status {status})")
            finally:
                self._deadline = None
        return self._fate

    def _watch(self) -> None:
        while not self._closed.wait(_TICK) and self._fate is None:
            deadline, (timeout, memory) = self._deadline, self._allowance
            if os.fstat(self._output.fileno()).st_size > MAX_OUTPUT_BYTES:
                self._end("floods", "floods its output")
            elif sum(_resident(process) for process in self._family()) > memory:
                self._end("out of memory", f"takes more than {memory >> 20} MB of memory")
            elif deadline and time.monotonic() > deadline:
                self._end("loops", f"is still running after {timeout:g} s")

    def _end(self, fault: Fault, why: str) -> None:
        self._fate = self._fate or Trace(fault=fault, why=why)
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
