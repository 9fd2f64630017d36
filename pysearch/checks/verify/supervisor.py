"""A user's code in a process of its own, held to limits, and perhaps confined."""

import errno
import os
import pickle
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

import psutil

from pysearch.checks.deeds import Fault, Misbehaved
from pysearch.checks.verify.confinement import Confinement
from pysearch.checks.verify.parcels import Malformed, unpacked
from pysearch.checks.verify.unconfined import Unconfined
from pysearch.errors import Error
from pysearch.files import reason_for
from pysearch.messages import grading
from pysearch.messages import verdicts as say

Service = Callable[[Iterator[Any]], Iterator[Any]]
"""A function of a module. In the child, it takes the requests and yields a reply to each."""

MAX_OUTPUT_BYTES = 16 * 2**20
MAX_REPLY_BYTES, MAX_REPLIES_BYTES = 2 * 2**20, 64 * 2**20
MAX_WRITTEN_BYTES, MAX_WRITTEN_FILES = 64 * 2**20, 500
MAX_PROCESSES = 16
_MAX_FOLDERS = 50  # one inside another
_TICK = 0.1
_CRASHES_OF_WINDOWS = range(0xC0000000, 0xD0000000)


class CannotCopy(Error):
    """One of the files has a name that this system does not take."""


class Supervised:
    """Runs `service` in a scratch folder that holds `files`. `fate` says why it ended, if it has.

    Requests are pickled. Replies are not trusted, so they come as `parcels`.
    """

    def __init__(
        self,
        service: Service,
        memory: float,
        files: Mapping[str, bytes] | None = None,
        confinement: Confinement | None = None,
    ) -> None:
        self.fate: Misbehaved | None = None
        self._memory, self._unsent = memory, pickle.dumps(service)
        self._deadline: float | None = None
        self._received = 0
        self._scratch = tempfile.TemporaryDirectory(prefix="pysearch", ignore_cleanup_errors=True)
        self.folder = Path(self._scratch.name).resolve()
        for name, content in (files or {}).items():
            self._copy(name, content)
        sizes = [*_sizes(self.folder)]
        self._room = sum(sizes) + MAX_WRITTEN_BYTES, len(sizes) + MAX_WRITTEN_FILES
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        start = confinement.start if confinement else Unconfined
        self._child = start(str(self.folder), self._output)
        self._closed = Event()
        self._watchdog = Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def ask(self, request: object, seconds: float, kind: Any) -> Any:
        """The reply, which is of the type `kind`. None if the process ends instead."""
        if self.fate is not None:
            return None
        self._deadline = time.monotonic() + seconds
        try:
            self._child.stdin.write(self._unsent + pickle.dumps(request))
            self._child.stdin.flush()
            self._unsent = b""
            return self._receive(kind)
        except (OSError, EOFError):
            if (status := self._child.wait()) < 0:
                self.end("crashes", say.CRASHES_WITH(signal=-status))
            elif status in _CRASHES_OF_WINDOWS:
                self.end("crashes", grading.CRASHES_ON_WINDOWS(status=status))
            self.end("exits", say.EXITS_WITH(status=status))
        except Malformed:
            self.end("crashes", grading.GARBLES())
        finally:
            self._deadline = None
        return None

    def end(self, fault: Fault, why: str) -> None:
        """End the process, from any thread."""
        self.fate = self.fate or Misbehaved(why, fault)
        self._child.kill()

    def abort(self) -> None:
        self.end("crashes", say.INTERRUPTED())

    def close(self) -> None:
        self._closed.set()
        self._watchdog.join()
        self._child.kill()
        self._child.wait()
        for file in (self._child.stdin, self._child.stdout, self._output):
            with suppress(OSError):
                file.close()
        with suppress(RecursionError):  # folders within folders, a thousand deep
            self._scratch.cleanup()

    def _copy(self, name: str, content: bytes) -> None:
        file = self.folder / os.fsdecode(name.encode())
        try:
            if name.count("/") > _MAX_FOLDERS or not file.resolve().is_relative_to(self.folder):
                raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("xb") as copy:  # To Windows and macOS, A.py and a.py are one file.
                copy.write(content)
        except OSError as error:
            self._scratch.cleanup()
            raise CannotCopy(grading.CANNOT_UNPACK(file=name, reason=reason_for(error))) from None

    def _receive(self, kind: Any) -> Any:
        line = self._child.stdout.readline(MAX_REPLY_BYTES)
        self._received += len(line)
        if len(line) == MAX_REPLY_BYTES or self._received > MAX_REPLIES_BYTES:
            return self.end("floods", grading.SENDS_TOO_MUCH())
        if not line.endswith(b"\n"):
            raise EOFError
        return unpacked(line, kind)

    def _watch(self) -> None:
        while not self._closed.wait(_TICK) and self.fate is None:
            deadline, family = self._deadline, self._child.family()
            if os.fstat(self._output.fileno()).st_size > MAX_OUTPUT_BYTES:
                self.end("floods", say.FLOODS())
            elif len(family) > MAX_PROCESSES:
                self.end("floods", grading.STARTS_TOO_MANY(most=MAX_PROCESSES))
            elif sum(map(_resident, family)) > self._memory:
                self.end("out of memory", say.RUNS_OUT_OF_MEMORY())
            elif self._has_written_too_much():
                self.end("floods", grading.WRITES_TOO_MUCH())
            elif deadline and time.monotonic() > deadline:
                self.end("loops", say.RUNS_OUT_OF_TIME())

    def _has_written_too_much(self) -> bool:
        room, files = self._room
        for size in _sizes(self.folder):
            room, files = room - size, files - 1
            if room < 0 or files < 0:
                return True
        return False


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss
    except psutil.Error:
        return 0


def _sizes(folder: Path) -> Iterator[int]:
    """Of everything beneath a folder, which may be changing."""
    folders = [str(folder)]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                yield entry.stat(follow_symlinks=False).st_size
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
