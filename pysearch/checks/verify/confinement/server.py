"""A process that has loaded pysearch, and forks one confined process after another.

A fork starts in a few milliseconds, where Python takes a tenth of a second. The server never holds
anything of a submission's or of the grader's, so a fork inherits nothing that it should not see.

For each process it is sent a folder and three streams, and answers with the process's id. At the
next message, or if the grader is gone, it kills the process's group and answers with its status.
"""

import gc
import os
import pickle
import signal
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from pysearch.checks.verify.child import serve


def main() -> None:
    with socket.socket(fileno=int(sys.argv[1])) as line, suppress(ConnectionError):
        rights, prepare = pickle.load(sys.stdin.buffer)
        try:
            from pysearch.checks.verify.confinement.lock import lock
        except (ImportError, OSError, RuntimeError) as error:
            line.send(_reason(error))
            return
        obstacle = _obstacle(lambda: lock(rights))
        line.send(obstacle or b"\0")
        prepare()
        gc.freeze()  # A collection in a fork would otherwise copy every page.
        while not obstacle and (descriptors := socket.recv_fds(line, 1, 4)[1]):
            if (pid := os.fork()) == 0:
                _become_child(descriptors, lambda: lock(rights))
            for descriptor in descriptors:
                os.close(descriptor)
            _attend(line, pid)


def _obstacle(lock: Callable[[], None]) -> bytes:
    """Why a process cannot be confined here, if it cannot. The way to know is to try."""
    heard, told = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            lock()
        except Exception as error:
            os.write(told, _reason(error))
        os._exit(0)
    os.close(told)
    with open(heard, "rb") as pipe:
        reason = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    return reason or (_reason(ChildProcessError(status)) if status else b"")


def _reason(error: Exception) -> bytes:
    return f"{type(error).__name__}: {error}".encode(errors="replace")


def _attend(line: socket.socket, pid: int) -> None:
    try:
        line.send(b"%d" % pid)
        line.recv(1)
    finally:
        os.kill(pid, signal.SIGKILL)  # It may not have made its group yet.
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
    line.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


def _become_child(descriptors: list[int], lock: Callable[[], None]) -> NoReturn:
    try:
        os.setsid()
        folder, *streams = descriptors
        os.fchdir(folder)
        for standard, stream in enumerate(streams):
            os.dup2(stream, standard)
        os.closerange(3, max(descriptors) + 1024)
        os.environ["HOME"] = os.environ["TMPDIR"] = os.environ["TMP"] = os.getcwd()
        lock()
        serve()
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


if __name__ == "__main__":
    main()
