"""`pysearch setup`."""

import os

from pysearch import swi
from pysearch.errors import PrologNotFound
from pysearch.messages import commands as say


def setup() -> None:
    try:
        found = swi.locate()
    except PrologNotFound:
        if os.environ.get("PYSEARCH_SWIPL") or not swi.can_install():
            raise
        found = swi.install(progress=print)
    with swi.Prolog() as prolog:
        (answer,) = prolog.all("X is 6 * 7", timeout=30)
    print(say.FOUND_PROLOG(version=found.version, path=found.path))
    print(say.PROLOG_RUNS(answer=answer["X"]))
