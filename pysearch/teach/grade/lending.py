"""What a confined submission has of pysearch: all but its searches.

The `operators` course is the exception. Its exercise is to write a queue policy for the general
search, so that one loop is lent, without the policies and the searches that are made from it.
"""

import re
import sys
from collections.abc import Iterator
from importlib import import_module

from pysearch.catalog import PROBLEMS, PROCEDURES, Procedure
from pysearch.checks.verify.cases import Bench
from pysearch.errors import Error
from pysearch.messages import grading as say
from pysearch.options import Options
from pysearch.swi.installation import locate

_READY_MADE = "busqueda_en_", "itera", "al_"
_LOADED_AHEAD = (
    *("pysearch.checks.verify.isolation", "pysearch.runs.calls", "pysearch.read.prolog.database"),
    *("charset_normalizer", "heapq", "queue", "random", "traceback"),
)


def lends_the_loop(reference: Procedure) -> bool:
    return reference.family == "operators"


def lent_files(reference: Procedure) -> dict[str, bytes]:
    """The Prolog of the general search, to be put beside the student's."""
    file = PROCEDURES["operators/anchura"].prolog_file
    if not (file and lends_the_loop(reference)):
        return {}
    source = file.read_text("utf-8")
    source = re.sub(r"busqueda_en_\w+/\d,\s*", "", source)
    source = re.sub(rf"^(?:{'|'.join(_READY_MADE)}).*?\.\n", "", source, flags=re.M | re.S)
    return {file.name: source.encode()}


def prepare(with_the_loop: bool) -> None:
    """Load, once for all submissions, what each would otherwise load for itself."""
    for name in _LOADED_AHEAD:
        import_module(name)
    for entry in PROBLEMS.values():
        if entry.prolog_file:
            entry.load()
    locate()
    if with_the_loop:
        loop = import_module("pysearch.procedures.operators.busqueda_general")
        for name in [name for name in vars(loop) if name.startswith(_READY_MADE)]:
            delattr(loop, name)
    sys.meta_path.insert(0, _Explainer())


def prepare_for_models() -> None:
    for name in (*_LOADED_AHEAD, "pysearch.teach.models.reading"):
        import_module(name)
    locate()


def start_prolog(requests: Iterator[Options]) -> Iterator[str | None]:
    """Runs in a confined process. It yields why Prolog cannot start there, or else None."""
    try:
        Bench(next(requests)).library.database.prolog.once("true")
    except (Error, OSError) as error:
        yield str(error)
    else:
        yield None


class _Explainer:
    """The files are unreadable anyway. This says why, in place of "Permission denied"."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name.startswith("pysearch.procedures."):
            raise ImportError(say.NOT_LENT())
