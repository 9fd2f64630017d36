"""Processes that can do little but compute, for code that nobody has vouched for.

Landlock limits the files that they open (`rights`, `lock`), and seccomp the system calls that they
make (`syscalls`). Neither needs root. A `server` forks each one from a clean process.
"""

from pysearch.checks.verify.confinement.launch import Confinement, Unconfinable

__all__ = ["Confinement", "Unconfinable"]
