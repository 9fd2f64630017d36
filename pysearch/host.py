"""What the playground's JavaScript does for Python, where there are no threads or processes.

`playground/src/runtime/host.js` is the other side.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Protocol, cast

IN_BROWSER = sys.platform == "emscripten"


class HostedProlog(Protocol):
    """One SWI-Prolog, with `bridge/webassembly.pl` loaded."""

    def serve(self, request: str) -> str | None:
        """Have it handle a request. If it broke down, this gives the name of the error."""

    def size(self) -> int:
        """The bytes of its memory, which never shrinks."""

    def release(self) -> None:
        """Let go of its callbacks."""


class Host(Protocol):
    def start_prolog(
        self,
        stack_limit: int,
        hear: Callable[[str], bool],
        reply: Callable[[], str | None],
        heartbeat: Callable[[], str | None],
    ) -> HostedProlog:
        """A callback that returns False or None ends that Prolog on the spot."""

    def set_alarm(self, seconds: float) -> None:
        """Send the alarm signal at that interval or, with 0, no more."""

    def python_size(self) -> int:
        """The bytes of Python's memory, which never shrinks."""

    def post(self, message: str) -> None:
        """Send JSON to the page."""


def host() -> Host:
    return cast(Host, import_module("playground_host"))
