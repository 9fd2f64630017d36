"""`solve`, `solutions` and `run`."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from typing import Any

from pysearch.options import Options
from pysearch.read import ProblemLike, ProcedureLike, read_problem
from pysearch.runs.collector import rare_collections
from pysearch.runs.events import Detail, Listener
from pysearch.runs.record import Run
from pysearch.runs.search import LiveRun
from pysearch.solution import Solution


def solve(
    problem: ProblemLike, procedure: ProcedureLike, engine: str | None = None, **options: Any
) -> Solution | None:
    """The first solution, or None if there is none. A limit raises `LimitReached`.

    >>> solve("viaje", "a_estrella").states
    ('sevilla', 'málaga', 'granada', 'almería')

    Options: `start`, `goal`, `bound`, `seed`, `max_tests`, `timeout`, `memory` and `prolog_dir`;
    and for a modern procedure, `ties`, `repeated`, `test_when` and `weight`.
    """
    chosen = Options.of(engine=engine, **options)
    with rare_collections(), searching(problem, procedure, chosen) as search:
        return next(search, None)


def solutions(
    problem: ProblemLike, procedure: ProcedureLike, engine: str | None = None, **options: Any
) -> Generator[Solution, None, None]:
    """Every solution, each found when it is asked for. Bad input raises at once."""

    def generate() -> Generator[Any, None, None]:
        with searching(problem, procedure, Options.of(engine=engine, **options)) as search:
            yield None
            yield from search

    found = generate()
    next(found)
    return found


def run(
    problem: ProblemLike,
    procedure: ProcedureLike,
    n: int = 1,
    engine: str | None = None,
    trace: bool = False,
    **options: Any,
) -> Run:
    """Up to `n` solutions, with the count of goal tests, their `trace`, and how it ended."""
    chosen = Options.of(engine=engine, **options)
    detail: Detail = "tests" if trace else "outcome"
    with rare_collections(), searching(problem, procedure, chosen, detail) as search:
        return search.run(n)


@contextmanager
def searching(
    problem: ProblemLike,
    procedure: ProcedureLike,
    options: Options,
    detail: Detail = "outcome",
    listener: Listener | None = None,
) -> Iterator[LiveRun]:
    """A `LiveRun`, which is closed afterwards together with whatever was opened for it."""
    with (
        read_problem(problem, options) as model,
        closing(LiveRun(model, procedure, options, detail, listener)) as search,
    ):
        yield search
