"""For pytest: an assertion that a port is right, and a `prolog` fixture.

pytest loads this module at every start, as a plugin, so it imports nothing more until it is used.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pysearch.catalog.prolog import Prolog
    from pysearch.checks.judge import Level
    from pysearch.read import ProcedureLike


def assert_equivalent(
    port: "ProcedureLike | None", procedure: str, level: "Level | None" = None, **options: Any
) -> None:
    """Fail, with the report as the message, unless `verify` passes the port.

    `options` are those of `verify`, and None stands for pysearch's own port.
    """
    from pysearch.checks.verify import verify

    __tracebackhide__ = True
    report = verify(procedure, port, level, **options)
    if not report.agree:
        raise AssertionError(str(report))


@pytest.fixture
def prolog() -> Iterator["Prolog"]:
    """An empty SWI-Prolog for one test. A query that takes a minute fails it."""
    from pysearch.catalog.prolog import Prolog

    with Prolog(timeout=60) as fresh:
        yield fresh
