"""Confining this process, and all that it starts, for good."""

import ctypes
import os
import resource
from contextlib import suppress
from pathlib import Path

from landlock import FSAccess, Ruleset

from pysearch.checks.verify.confinement.rights import Rights
from pysearch.checks.verify.confinement.syscalls import system_call_filter

_READ = FSAccess.READ_FILE | FSAccess.EXECUTE
_LIMITS = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: 32 * 2**20, resource.RLIMIT_NOFILE: 128}
_FILTER = system_call_filter()


def lock(rights: Rights) -> None:
    """The current folder is the only one left to write in. Call it before any thread starts."""
    # Held open, since Linux may otherwise replace this folder with one that has no rule.
    itself = os.open(f"/proc/{os.getpid()}", os.O_PATH)
    ctypes.set_errno(0)  # The library takes any earlier error for its own.
    rules = Ruleset()
    for path in (*rights.read, Path(f"/proc/self/fd/{itself}")):
        with suppress(FileNotFoundError):
            rules.allow(path, rules=_READ | FSAccess.READ_DIR if os.path.isdir(path) else _READ)
    rules.allow(*rights.list, rules=FSAccess.READ_DIR)
    rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    rules.allow(os.curdir)
    rules.apply()
    for limit, most in _LIMITS.items():
        resource.setrlimit(limit, (most, most))
    _FILTER.load()
