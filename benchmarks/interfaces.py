"""One use of a feature, made through Python, the command line, a notebook and the playground.

Each interface is opened once. It gives a function that makes a use and returns what was shown.
"""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from time import sleep
from typing import Any, NamedTuple

import pysearch
from benchmarks.measure import timed
from benchmarks.startup import ENVIRONMENT, PYSEARCH


class Use(NamedTuple):
    """`shows` must be in what every interface shows. The playground may have no `request`."""

    python: str
    command: list[Any]
    request: dict[str, Any] | None
    shows: str


Maker = Callable[[Use], tuple[float, str]]


@contextmanager
def python() -> Iterator[Maker]:
    def show(use: Use) -> str:
        with redirect_stdout(StringIO()) as printed:
            print(eval(use.python, {"pysearch": pysearch}))
        return printed.getvalue()

    yield lambda use: timed(lambda: show(use))


@contextmanager
def command_line() -> Iterator[Maker]:
    def show(use: Use) -> str:
        command = [PYSEARCH, *map(str, use.command)]
        ran = subprocess.run(command, capture_output=True, encoding="utf-8", env=ENVIRONMENT)
        return ran.stdout + ran.stderr

    yield lambda use: timed(lambda: show(use))


@contextmanager
def notebook() -> Iterator[Maker]:
    """Until the kernel has sent the cell's view."""
    from jupyter_client.manager import run_kernel

    def show(code: str) -> str:
        sent: list[Any] = []
        kernel.execute_interactive(code, output_hook=sent.append)
        return str([message["content"] for message in sent if "code" not in message["content"]])

    def make(use: Use) -> tuple[float, str]:
        show(f"import os, pysearch; os.chdir({str(Path.cwd())!r})")
        return timed(lambda: show(use.python))

    with run_kernel(stderr=subprocess.DEVNULL) as kernel:
        yield make


@contextmanager
def playground() -> Iterator[Maker]:
    """Until the runtime has given the page its view."""
    from benchmarks.playground import runtime_in_chromium

    def make(use: Use) -> tuple[float, str]:
        files = {file.name: file.read_text("utf-8") for file in Path().glob("*.*")}
        sleep(1)  # While a person reads one result, the worker for the next gets ready.
        return timed(lambda: str(run({**(use.request or {}), "files": files})))

    with runtime_in_chromium() as run:
        yield make


INTERFACES = {
    "Python": python,
    "command line": command_line,
    "notebook": notebook,
    "playground": playground,
}
