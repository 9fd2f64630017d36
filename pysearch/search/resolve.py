"""From whatever names a procedure to a `Procedure`."""

import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial
from inspect import signature
from pathlib import Path
from typing import Any, cast

from pysearch.catalog import PROCEDURES, Procedure, find_procedure
from pysearch.errors import Error
from pysearch.logic import Frontier
from pysearch.problem import Problem
from pysearch.search.limits import Limits
from pysearch.search.python_files import defined_in
from pysearch.swi.sources import tidy

ProcedureLike = str | os.PathLike[str] | Procedure | Callable[[Problem], Any]

_FILE = re.compile(r"(?P<file>.*\.(?P<suffix>pl|py))(?::(?P<name>\w+)(?:/1)?)?", re.I | re.S)


def resolve_procedure(procedure: ProcedureLike, limits: Limits | None = None) -> Procedure:
    """Takes an id, `file.pl`, `file.py`, either with `:name`, or a function `solve(problem)`."""
    if isinstance(procedure, Procedure):
        return procedure
    if callable(procedure):
        code = getattr(procedure, "__code__", None)
        return _port(getattr(procedure, "__name__", "port"), procedure, code and code.co_filename)
    if not isinstance(procedure, str | os.PathLike):
        raise Error(f"a procedure is an id, a file or a function, not {procedure!r}")
    named = _FILE.fullmatch(os.fspath(procedure))
    if named is None:
        return find_procedure(os.fspath(procedure))
    file, name = existing(named["file"]), named["name"] and tidy(named["name"])
    if named["suffix"].lower() == "pl":
        return Procedure(file.name, prolog_file=file, prolog_entry=name, gives="either")
    function = defined_in(file, name or "solve", limits or Limits())
    if not callable(function):
        raise Error(f"`{name or 'solve'}` must be a function of the problem", file=str(file))
    return _port(file.name, function, file)


def existing(path: str | os.PathLike[str]) -> Path:
    file = Path(os.path.abspath(os.path.expanduser(path)))
    if not file.is_file():
        raise Error("there is no such file", file=os.fspath(path))
    return file


def general_search(policy: Callable[[list[Any], list[Any]], Iterable[Any]]) -> Procedure:
    """The operators course's `busqueda_general`, with a queue policy of your own.

    `policy(open, new)` takes two lists of nodes, which have `.estado`, `.operadores` and
    `.profundidad`, and returns the next open list: `lambda open, new: open + new`, for one.
    """
    from pysearch.procedures.operators.busqueda_general import busqueda_general

    search = partial(
        busqueda_general, politica=lambda abiertos, nuevos: Frontier(policy([*abiertos], nuevos))
    )
    model = PROCEDURES["operators/anchura"]
    return replace(
        model, id="busqueda_general", load=lambda: search, prolog_file=None, guarantees=None
    )


def _port(name: str, solve: Callable[..., Any], file: str | Path | None) -> Procedure:
    """A port that has a parameter `random` is given the draws, as our random searches are."""

    def answers(problem: Problem, **options: Any) -> Iterator[Any]:
        result = solve(_with_lists(problem), **options)
        if isinstance(result, Iterator):  # A generator may also end with `return path`.
            result = yield from cast(Generator[Any, None, Any], result)
        if result is not None and result is not False:
            yield result

    answers.__wrapped__ = solve  # type: ignore[attr-defined]
    port = Procedure(
        name, lambda: answers, Path(file) if file else None, gives="either", plain=True
    )
    return replace(port, options=("random",)) if "random" in signature(solve).parameters else port


def _with_lists(problem: Problem) -> Problem:
    """A port may reverse, measure or change the moves that it is given, whatever the problem."""

    def listed(function: Callable[[Any], Iterable[Any]]) -> Callable[[Any], list[Any]]:
        return lambda state: list(function(state))

    parts = "successors", "moves", "predecessors"
    return problem.replace(**{part: listed(getattr(problem, part)) for part in parts})
