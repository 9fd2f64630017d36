"""Keeping the cost of tracing from deciding how a run ends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pysearch.errors import Error, WorkerDied
from pysearch.runs.record import Run


def despite_tracing(search: Callable[[int], Run], moments: int) -> Run:
    """Run `search`, with that many moments traced.

    Under Prolog's tracer a problem is slower, and its loops fill the stack. So a run that was out
    of time or memory before its trace was full is made again, untraced.
    """
    run = search(moments)
    was_tracing = run.lines and len(run.lines.moments) < moments
    if run.lines and was_tracing and run.engine == "prolog" and run.limit in ("time", "memory"):
        with suppress(Error):  # Its worker may have had to be stopped.
            again = search(0)
            if not isinstance(again.stopped_by, WorkerDied):
                return replace(again, lines=run.lines._replace(is_cut=True))
    return run
