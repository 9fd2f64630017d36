"""Starting `worker.py` on each system, and waiting on a pipe from it."""

import os
import select
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from io import FileIO
from typing import NamedTuple

from pysearch.errors import PrologNotFound
from pysearch.messages import installing as say
from pysearch.shell import this_python
from pysearch.swi.installation import LOCALE, NO_CONSOLE, locate

INTERPRETER: str = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
"""In a venv on Windows, `sys.executable` is only a launcher, which starts this as its child."""


class Launched(NamedTuple):
    """A worker, and its parent's end of each pipe."""

    child: "subprocess.Popen[bytes]"
    requests: FileIO
    orders: FileIO
    replies: FileIO


def launch() -> Launched:
    """The replies come on standard error, so that the reason for a failed start comes too."""
    command, environment = _command(), _environment()
    (stdin, requests), (stdout, orders), (replies, stderr) = _pipe(), _pipe(), _pipe()
    ours = FileIO(requests, "w"), FileIO(orders, "w"), FileIO(replies, "r")
    try:
        child = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=environment,
            start_new_session=True,  # Ctrl-C at a terminal is for the parent alone.
            creationflags=NO_CONSOLE,
        )
    finally:
        for theirs in stdin, stdout, stderr:
            os.close(theirs)
    return Launched(child, *ours)


def _command() -> list[str]:
    pyswip = find_spec("pyswip")
    if not (pyswip and pyswip.origin):
        raise PrologNotFound(say.NO_PYSWIP(python=this_python()))
    worker = os.path.join(os.path.dirname(__file__), "worker.py")
    packages = os.path.dirname(os.path.dirname(pyswip.origin))
    return [INTERPRETER, "-I", "-S", worker, packages]  # -I ignores the user's modules.


def _environment() -> dict[str, str]:
    found = locate()
    settings = {"LIBSWIPL_PATH": found.library, "SWI_HOME_DIR": found.home, "LC_ALL": LOCALE}
    if sys.platform == "darwin":
        # The application's library looks for its neighbours beside the running program.
        settings["DYLD_FALLBACK_LIBRARY_PATH"] = f"{os.path.dirname(found.library)}:/usr/lib"
    return os.environ | settings


if sys.platform == "win32":
    import _winapi
    import msvcrt

    def _pipe() -> tuple[int, int]:
        """As roomy as on other systems. `os.pipe` would hold 4 KB."""
        reading, writing = _winapi.CreatePipe(None, 2**16)
        return msvcrt.open_osfhandle(reading, os.O_RDONLY), msvcrt.open_osfhandle(writing, 0)

    def waiter(pipe: int) -> Callable[[float], object]:
        """Windows cannot wait on a pipe, so this looks often, and less often as time passes."""
        handle = msvcrt.get_osfhandle(pipe)

        def wait(milliseconds: float) -> bool:
            began = time.perf_counter()
            try:
                while not _winapi.PeekNamedPipe(handle)[0]:
                    waited = time.perf_counter() - began
                    if waited * 1000 >= milliseconds:
                        return False
                    time.sleep(0 if waited < 0.001 else 0.001)
            except OSError:
                pass  # The other end is closed, which is news too.
            return True

        return wait

else:
    _pipe = os.pipe

    def waiter(pipe: int) -> Callable[[float], object]:
        """A function that says whether the pipe can be read within so many milliseconds."""
        poller = select.poll()
        poller.register(pipe, select.POLLIN)
        return poller.poll
