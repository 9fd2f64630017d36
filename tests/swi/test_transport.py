"""`Prolog` works over a transport that is not a worker process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from pysearch.swi import locate


@pytest.mark.posix
def test_a_prolog_inside_this_python_with_no_processes_or_threads():
    found = locate()
    result = subprocess.run(
        [sys.executable, Path(__file__).with_name("in_process.py")],
        env=os.environ | {"LIBSWIPL_PATH": found.library, "SWI_HOME_DIR": found.home},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.stdout.splitlines() == [
        "loaded",
        "[{'X': 1}, {'X': 2}] [6, 24]",
        "PrologError",
        "ZeroDivisionError",
        "{'X': 1}",
    ], result.stderr
