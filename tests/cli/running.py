"""The real command, in a process of its own."""

import os
import subprocess
import sys


def pysearch(*arguments, cwd=None, timeout=120, **environment):
    return subprocess.run(
        [sys.executable, "-m", "pysearch", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
        cwd=cwd,
        timeout=timeout,
        env=os.environ | environment,
    )
