"""A student's model, charted in the student's own process."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from pysearch.checks.deeds import Misbehaved, in_one_line, misbehaviour
from pysearch.checks.verify.isolation import reachable
from pysearch.checks.verify.streams import closed_streams
from pysearch.errors import Error, LimitReached
from pysearch.messages import model_grades as say
from pysearch.options import Options, from_flags
from pysearch.read import read_problem
from pysearch.reading import Reading
from pysearch.teach.models.chart import Chart, Extent, chart_of

_Parts = tuple[
    int, list[str], list[bool], list[float | None] | None, list[dict[int, float | None]], float
]
Reply = tuple[_Parts, Reading] | Misbehaved


def serve(requests: Iterator[tuple[bytes, Sequence[str], Options, Extent]]) -> Iterator[Any]:
    """Each request names the file, and the suggestion to read it with, if any."""
    path_of = cache(reachable)  # It moves to the file's folder, which can be done only once.
    for file, suggestion, options, extent in requests:
        with closed_streams():
            reply = _charted(path_of(file), options.but(**from_flags(suggestion)), extent)
        yield reply


def _charted(file: str, options: Options, extent: Extent) -> tuple[Chart, Reading] | Misbehaved:
    has_loaded = False
    try:
        with read_problem(file, options) as model:
            has_loaded = True
            return chart_of(model.for_python(), options.limits(), extent), model.problem.reading
    except (Exception, SystemExit) as error:
        if has_loaded or isinstance(error, LimitReached) or not isinstance(error, Error):
            deed = misbehaviour(error)
            return Misbehaved(say.MODEL_FAILS(deed=deed.message), deed.fault)
        refusal = Misbehaved(in_one_line(error), "does not load")
        refusal.suggestions = error.suggestions
        return refusal
