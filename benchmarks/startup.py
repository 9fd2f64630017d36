"""Whole processes, against one that does nothing."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import Pair, Race, side_by_side

PYSEARCH = Path(sys.executable).with_name("pysearch")
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # An installed package has its bytecode.


def process(*command: object) -> bool:
    """Run a command, which must exit with status 0. For `compare`, that means that they agree."""
    subprocess.run([*map(str, command)], check=True, capture_output=True, env=ENVIRONMENT)
    return True


def against_nothing(*command: object) -> Iterator[Pair]:
    nothing = partial(process, sys.executable, "-c", "pass")
    yield side_by_side(partial(process, *command), nothing, rounds=10)


_row = partial(Race, against="`python -c pass`")

ROWS = [
    _row(
        "startup/import",
        "`import pysearch`",
        measure=partial(against_nothing, sys.executable, "-c", "import pysearch"),
        at_most=5,
    ),
    _row(
        "startup/compare",
        "`pysearch compare viaje a_estrella`",
        measure=partial(against_nothing, PYSEARCH, "compare", "viaje", "a_estrella"),
        at_most=35,
    ),
]
