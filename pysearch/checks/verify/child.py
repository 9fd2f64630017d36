"""The other end of `IsolatedPort`: run as a module, it serves trials until its input ends."""

import os
import pickle
import time
from contextlib import closing, suppress
from threading import Thread

from pysearch.checks.deeds import fault_of
from pysearch.checks.verify.parcels import send
from pysearch.checks.verify.ports import Port


def serve() -> None:
    """The conversation moves off descriptors 0 and 1, which the port may use."""
    Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        file, reference, options = pickle.load(requests)
        port = Port(_nameable(file), reference, options)
        with closing(port), suppress(EOFError):
            send(port.load(), replies)
            while True:
                run = port(pickle.load(requests))
                fault = fault_of(run)  # An error's traceback does not travel, so it is worded here.
                send(run.ended_by(fault) if fault else run, replies)


def _nameable(file: bytes) -> str:
    """Prolog cannot name a path that is not UTF-8, as zip files leave: then a link stands in."""
    name = file.decode(errors="replace")
    if name.encode() == file or not name.lower().endswith(".pl"):
        return os.fsdecode(file)
    link = os.path.basename(name)
    os.symlink(file, link)
    return link


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


if __name__ == "__main__":
    serve()
