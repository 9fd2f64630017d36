"""Starting confined processes, as the grader sees it."""

import os
import pickle
import socket
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Self

import psutil

from pysearch.checks.verify.confinement.rights import rights_without
from pysearch.checks.verify.unconfined import PYTHON, python_settings
from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.swi.installation import LOCALE, locate


class Unconfinable(Error):
    """This system cannot confine a process."""

    def __init__(self, reason: str) -> None:
        super().__init__(say.CANNOT_CONFINE(reason=" ".join(reason.split())))


class Confinement:
    """Starts confined processes, from any thread, or raises `Unconfinable` at once.

    None of them can read a `private` path. `prepare` is a function of a module: it runs before
    they are confined, and what it imports is already there in each.
    """

    def __init__(self, private: Iterable[Path], prepare: Callable[[], None]) -> None:
        if sys.platform != "linux":
            raise Unconfinable(say.NOT_LINUX())
        self._setup = pickle.dumps((rights_without(private), prepare))
        self._servers: list[_Server] = []
        self._idle: SimpleQueue[_Server] = SimpleQueue()
        self._idle.put(self._new_server())

    def start(self, folder: str, output: IO[bytes]) -> "Confined":
        """A process that can write only in `folder`, and prints to `output`."""
        try:
            server = self._idle.get_nowait()
        except Empty:
            server = self._new_server()
        return Confined(server.line, folder, output, lambda: self._idle.put(server))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        for server in self._servers:
            server.close()

    def _new_server(self) -> "_Server":
        server = _Server(self._setup)
        self._servers.append(server)
        return server


class Confined:
    """One process, with the methods of the `Popen` that an unconfined one is."""

    def __init__(
        self, line: socket.socket, folder: str, output: IO[bytes], release: Callable[[], None]
    ) -> None:
        self._line, self._release = line, release
        self._status: int | None = None
        (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
        self.stdin, self.stdout = open(requests, "wb"), open(replies, "rb")  # noqa: SIM115
        theirs = [os.open(folder, os.O_RDONLY), their_input, their_output]
        try:
            socket.send_fds(line, [b"\0"], [*theirs, output.fileno()])
        finally:
            for descriptor in theirs:
                os.close(descriptor)
        self.pid = int(line.recv(32))

    def wait(self) -> int:
        """End it and its group, if they have not ended, and return its status."""
        if self._status is None:
            self._line.send(b"\0")
            self._status = int(self._line.recv(32))
            self._release()
        return self._status

    def family(self) -> list[psutil.Process]:
        """It and all that it has started, which cannot leave its group."""
        members = []
        for pid in psutil.pids() if self._status is None else ():
            with suppress(OSError, psutil.Error):
                if os.getpgid(pid) == self.pid:
                    members.append(psutil.Process(pid))
        return members

    def kill(self) -> None:
        if self._status is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, 9)
                os.killpg(self.pid, 9)


class _Server:
    def __init__(self, setup: bytes) -> None:
        self.line, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [*PYTHON, "pysearch.checks.verify.confinement.server", str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                cwd="/",
                env=_environment(),
                start_new_session=True,
            )
        assert self._process.stdin
        with suppress(BrokenPipeError), self._process.stdin as stdin:
            stdin.write(setup)
        if (obstacle := self.line.recv(4096)) != b"\0":
            self.close()
            raise Unconfinable(obstacle.decode(errors="replace") or say.NO_SERVER())

    def close(self) -> None:
        self.line.close()
        self._process.wait()


def _environment() -> dict[str, str]:
    """Where the modules and libraries are, and nothing else of the user's."""
    names = "HOME", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONUSERBASE"
    return {name: os.environ[name] for name in names if name in os.environ} | {
        **python_settings(),
        "PYSEARCH_SWIPL": str(locate().path),
        "PATH": os.defpath,
        "LC_ALL": LOCALE,
        "OPENBLAS_NUM_THREADS": "1",
    }
