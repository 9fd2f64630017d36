"""The other end of `Supervised`: run as a module, it answers requests until its input ends."""

import os
import pickle
import time
from collections.abc import Iterator
from contextlib import suppress
from threading import Thread
from typing import IO, Any

from pysearch.checks.verify.parcels import packed


def serve() -> None:
    """The conversation moves off descriptors 0 and 1, which a user's code may use."""
    # They are left open: the parent takes their closing for the end of this process.
    requests, replies = (
        open(os.dup(0), "rb", closefd=False),  # noqa: SIM115
        open(os.dup(1), "wb", closefd=False),  # noqa: SIM115
    )
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    service = pickle.load(requests)
    for reply in service(_each(requests)):
        replies.write(packed(reply))
        replies.flush()


def _each(requests: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError):
        while True:
            yield pickle.load(requests)


def _end_with(parent: int) -> None:
    """On Windows the parent's id never changes, and its `WindowsJob` does this."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


if __name__ == "__main__":
    Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    try:
        serve()
    finally:
        os._exit(1)  # Without waiting for threads that a user's code has left running.
