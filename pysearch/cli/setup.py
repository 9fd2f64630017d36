"""`pysearch setup`."""

import os

from pysearch import swi
from pysearch.errors import PrologNotFound


def setup() -> None:
    """Find SWI-Prolog, or install it for this user where that is possible, and try it."""
    try:
        found = swi.locate()
    except PrologNotFound:
        if os.environ.get("PYSEARCH_SWIPL") or not swi.can_install():
            raise
        found = swi.install(progress=print)
    with swi.Prolog() as prolog:
        (answer,) = prolog.all("X is 6 * 7", timeout=30)
    print(f"SWI-Prolog {found.version} at {found.path}")
    print(f"It runs: X is 6 * 7 gives X = {answer['X']}.")
