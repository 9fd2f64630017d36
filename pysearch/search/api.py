"""`solve`, `solutions` and `run`."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import fields, replace
from typing import Any

from pysearch.errors import Error
from pysearch.search.engine import Settings
from pysearch.search.limits import Limits
from pysearch.search.model import Model, ProblemLike
from pysearch.search.resolve import ProcedureLike, resolve_procedure
from pysearch.search.runs import Run, Search
from pysearch.solution import Solution

_LIMITS = [field.name for field in fields(Limits)]
_SETTINGS = [field.name for field in fields(Settings)]
_OF_THE_MODEL = ["start", "goal", "prolog_dir"]


def solve(
    problem: ProblemLike | Model, procedure: ProcedureLike, engine: str = "python", **options: Any
) -> Solution | None:
    """The first solution, or None if there is none. A limit raises `LimitReached`.

    >>> solve("viaje", "a_estrella").states
    ('sevilla', 'málaga', 'granada', 'almería')

    Options: `start`, `goal`, `bound`, `seed`, `max_tests`, `timeout`, `memory` and `prolog_dir`.
    """
    with closing(solutions(problem, procedure, engine, **options)) as found:
        return next(found, None)


def solutions(
    problem: ProblemLike | Model, procedure: ProcedureLike, engine: str = "python", **options: Any
) -> Generator[Solution, None, None]:
    """Every solution, each found when it is asked for. Bad input raises at once."""

    def generate() -> Generator[Any, None, None]:
        with searching(problem, procedure, engine, options) as search:
            yield None
            yield from search

    found = generate()
    next(found)
    return found


def run(
    problem: ProblemLike | Model,
    procedure: ProcedureLike,
    n: int = 1,
    engine: str = "python",
    **options: Any,
) -> Run:
    """Up to `n` solutions, with the count of goal tests, their `trace`, and how it ended."""
    with searching(problem, procedure, engine, options) as search:
        return search.collect(n)


@contextmanager
def opened(
    problem: ProblemLike | Model, options: dict[str, Any]
) -> Iterator[tuple[Model, dict[str, Any]]]:
    """The model that `options` describe, and the settings for a `Search` on it."""
    if unknown := set(options).difference(_LIMITS, _SETTINGS, _OF_THE_MODEL):
        raise Error(f"there is no option called {', '.join(sorted(unknown))}")

    def given(names: list[str]) -> dict[str, Any]:
        return {name: options[name] for name in names if options.get(name) is not None}

    limits = options.get("limits") or (problem.limits if isinstance(problem, Model) else Limits())
    settings = given(_SETTINGS) | {"limits": replace(limits, **given(_LIMITS))}
    if not isinstance(problem, Model):
        with Model(problem, limits=settings["limits"], **given(_OF_THE_MODEL)) as model:
            yield model, settings
    elif given(_OF_THE_MODEL):
        raise Error("start, goal and prolog_dir are given when a Model is made")
    else:
        yield problem, settings


@contextmanager
def searching(
    problem: ProblemLike | Model, procedure: ProcedureLike, engine: str, options: dict[str, Any]
) -> Iterator[Search]:
    """A `Search`, which is closed afterwards together with whatever was opened for it."""
    with opened(problem, options) as (model, settings):
        resolved = resolve_procedure(procedure, settings["limits"])
        with closing(Search(model, resolved, engine, **settings)) as search:
            yield search
