"""Each procedure, and the loading of clauses, at a usual size and at ten times that."""

from functools import partial
from pathlib import Path

import pysearch
from benchmarks.measure import Scaling, Work, agree
from benchmarks.workloads import line, line_file
from pysearch.catalog import PROCEDURES

# On a line of n states, these do work in proportion to n * n, in Prolog too.
QUADRATIC = {
    "operators/profundidad_iterativa": "starts again for each depth",
    "modern/iterative_deepening": "starts again for each depth",
}


def solving(procedure: str, states: int, engine: str = "python", file: bool = False) -> Work:
    problem = line_file(states) if file else line(states)
    bound = states if procedure.endswith("acotada") else None
    solve = partial(pysearch.solve, problem, procedure, engine, bound=bound)
    return lambda: agree(solve().states, tuple(range(states)))


def loading(facts: int) -> Work:
    Path("roads.pl").write_text(_roads(facts), encoding="utf-8")

    def work() -> None:
        with pysearch.Prolog() as prolog:
            prolog.consult("roads.pl")
            agree(prolog.once("aggregate_all(count, road(_, _), N)"), {"N": facts})

    return work


def running_a_cell(facts: int) -> Work:
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.capture import capture_output

    shell = InteractiveShell.instance()
    shell.extension_manager.load_extension("pysearch")
    cell = f"{_roads(facts)}?- aggregate_all(count, road(_, _), N).\n"

    def work() -> None:
        with capture_output() as printed:
            shell.run_cell_magic("prolog", "--name roads", cell)
        agree(f"N = {facts}" in printed.stdout, True)

    return work


def _roads(facts: int) -> str:
    return "".join(f"road({number}, almería).\n" for number in range(facts))


def _on_a_line(procedure: str) -> Scaling:
    why = QUADRATIC.get(procedure)
    size, note = (100, f"quadratic: {why}") if why else (10_000, "")
    return Scaling(
        f"growth/{procedure}", "`solve`", size, "states", partial(solving, procedure), note
    )


_python_on_pl = partial(solving, "classic/a_estrella", file=True)
_prolog_on_python = partial(solving, "modern/astar", engine="prolog")

ROWS = [
    Scaling("growth/python-on-pl", "Python A*, `.pl` problem", 1000, "states", _python_on_pl),
    Scaling("growth/prolog-on-py", "Prolog A*, Python problem", 1000, "states", _prolog_on_python),
    Scaling("growth/consult", "`Prolog.consult`", 10_000, "facts", loading),
    Scaling("growth/cell", "a `%%prolog` cell", 1000, "facts", running_a_cell),
    *map(_on_a_line, PROCEDURES),
]
