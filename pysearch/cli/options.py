"""The arguments and options that commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pysearch.files import spare_programs

ProblemArg = Annotated[
    str, Argument(metavar="PROBLEM", help="An id, a .pl file, or a .py file that defines problem.")
]
ProcedureArg = Annotated[
    str, Argument(metavar="PROCEDURE", help="An id, or your own file.pl, file.pl:name or file.py.")
]


def _term(text: str) -> Any:
    from pysearch.search.retarget import Atom
    from pysearch.terms import term

    state = term(text)
    return Atom(state) if isinstance(state, str) else state


def in_bytes(megabytes: int | None) -> int | None:
    return megabytes and megabytes << 20


def not_a_program(file: Path | None) -> Path | None:
    """Refuse an output file before the work is done, rather than after."""
    if file:
        spare_programs(file)
    return file


Answers = Annotated[int, Option("-n", min=1, help="How many answers to ask for.")]
Start = Annotated[Any, Option(parser=_term, metavar="TERM", help="Start from this state.")]
Goal = Annotated[Any, Option(parser=_term, metavar="TERM", help="Reach this pattern, such as 2-_.")]
Bound = Annotated[int | None, Option(min=0, help="The depth bound of operators/profundidad_*.")]
Seed = Annotated[int | None, Option(help="Makes random choices repeat.")]
MaxTests = Annotated[int | None, Option(min=1, help="Stop after this many goal tests.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="Stop after this long.")]
Memory = Annotated[
    int | None, Option(min=1, metavar="MB", callback=in_bytes, help="Stop at this much memory.")
]
PrologDir = Annotated[
    Path | None, Option(metavar="DIR", help="Use its Prolog files in place of ours of that name.")
]
Trace = Annotated[bool, Option("--trace", help="Show each goal test.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
