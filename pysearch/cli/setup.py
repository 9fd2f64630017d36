"""`pysearch setup`."""

from pysearch import swi


def setup() -> None:
    swi.setup()
