"""From whatever names a procedure to a `Procedure`."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from inspect import unwrap
from pathlib import Path
from typing import Any

from pysearch.catalog import PROCEDURES, Procedure, find_procedure
from pysearch.catalog.conventions import choices_in, following
from pysearch.errors import Error
from pysearch.logic import Frontier
from pysearch.messages import problems as say
from pysearch.options import Options
from pysearch.read.python_files import existing
from pysearch.read.searches import UsersSearch, as_search, search_in
from pysearch.swi.sources import tidy

ProcedureLike = str | os.PathLike[str] | Procedure | Callable[..., Any]

_FILE = re.compile(r"(?P<file>.*\.(?P<suffix>pl|py))(?::(?P<name>\w+)(?:/1)?)?", re.I | re.S)


def read_procedure(
    given: ProcedureLike, options: Options | None = None, port_of: Procedure | None = None
) -> Procedure:
    """Takes an id, `file.pl`, `file.py`, either with `:name`, or a Python function.

    A user's port is called, counted and understood as the procedure that it is a port of.
    """
    procedure = _procedure(given, options or Options(), port_of)
    if options and not (procedure.is_users and (port_of or procedure.port_of)):
        procedure = following(procedure, choices_in(options))
    if port_of is None or not procedure.is_users:
        return procedure
    return replace(
        procedure,
        port_of=port_of,
        gives="states" if port_of.gives == "states" and not procedure.gives_plans else "either",
        counts_expansions=port_of.counts_expansions or procedure.counts_expansions,
    )


def general_search(policy: Callable[[list[Any], list[Any]], Iterable[Any]]) -> Procedure:
    """The operators course's `busqueda_general`, with a queue policy of your own.

    `policy(open, new)` takes two lists of nodes, which have `.estado`, `.operadores` and
    `.profundidad`, and returns the next open list: `lambda open, new: open + new`, for one.
    """
    from pysearch.procedures.operators.busqueda_general import busqueda_general

    def politica(abiertos: Frontier, nuevos: list[Any]) -> Frontier:
        return Frontier(policy([*abiertos], nuevos))

    return replace(
        PROCEDURES["operators/anchura"],
        id="busqueda_general",
        python_entry="busqueda_general",
        function=partial(busqueda_general, politica=politica),
        prolog_file=None,
        guarantees=None,
    )


def _procedure(given: ProcedureLike, options: Options, port_of: Procedure | None) -> Procedure:
    if isinstance(given, Procedure):
        return given
    if callable(given):
        return _in_python(as_search(getattr(given, "__name__", "port"), given))
    if not isinstance(given, str | os.PathLike):
        raise Error(say.NOT_A_PROCEDURE(given=given))
    named = _FILE.fullmatch(os.fspath(given))
    if named is None:
        return find_procedure(os.fspath(given))
    file, name = existing(named["file"]), named["name"] and tidy(named["name"])
    if named["suffix"].lower() == "pl":
        entry = name or options.entry
        return Procedure(file.name, prolog_file=file, prolog_entry=entry, gives="either")
    search = search_in(file, name or options.entry, options, port_of.id if port_of else "")
    return replace(_in_python(search), id=file.name, python_file=file)


def _in_python(search: UsersSearch) -> Procedure:
    code, interface = getattr(unwrap(search.function), "__code__", None), search.interface
    return Procedure(
        search.name,
        python_file=code and Path(code.co_filename),
        python_entry=search.name,
        python_line=code and code.co_firstlineno,
        function=search,
        gives="either",
        gives_plans=interface.style not in ("ours", "graph"),
        options=("random",) if search.takes_draws else (),
        plain=True,
        counts_expansions=interface.hides_tests,
        takes_one_goal=interface.hides_tests,
        hides_tests=interface.hides_tests,
    )
