"""Each course procedure in Python, against the same procedure on SWI-Prolog."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pysearch
from benchmarks.measure import Pair, Race, agree, timed
from benchmarks.workloads import boards, queens, tree
from pysearch.catalog import PROCEDURES
from pysearch.options import Options
from pysearch.read import read_problem
from pysearch.runs import LiveRun, Run, searching

PATIENCE = 120  # Seconds. The default would stop the Prolog on a slow machine.

# The sizes, and the seeds, are chosen to keep SWI-Prolog busy for about a second or more.
PUZZLE_MOVES = {
    "classic/anchura": 15,
    "classic/óptima": 14,
    "general/anchura": 9,
    "general/optimal": 4,
    "general/a_estrella": 8,
    "general/optimal_sr": 8,
    "general/a_estrella_sr": 13,
    "operators/anchura": 15,
    "operators/profundidad_iterativa": 13,
    "plans/busca_largura": 15,
    "plans/busca_ni_2": 15,
    "plans/busca_aleatória": 7,
    "plans/busca_aleatória_cc": 5,
    "plans/busca_ni_1": 7,
}
SEEDS = {"plans/busca_aleatória": 8, "plans/busca_aleatória_cc": 0, "plans/busca_ni_1": 8}
# These would never end on the puzzle, or would end at once.
QUEENS = {
    "classic/profundidad_sin_ciclos": 20,
    "classic/profundidad_con_ciclos": 20,
    "classic/óptima_1": 12,
    "classic/escalada": 25,
    "classic/primero_el_mejor": 16,
    "general/profundidad": 20,
    "general/primero_el_mejor": 18,
    "general/primero_el_mejor_sr": 25,
    "operators/profundidad": 16,
    "operators/profundidad_acotada": 16,
    "plans/busca_profundidade": 16,
    "plans/busca_ni_3": 16,
}
# Python's worst case: little but backtracking, which is what a Prolog machine is built for.
TREE_DEPTH = {"classic/profundidad_con_ciclos": 13, "general/profundidad": 12}


def race(procedure: str, in_python: Any, in_prolog: Any, **options: Any) -> Pair:
    """Prolog is timed once it has started and loaded its files; Python, for the whole call."""
    theirs = pysearch.run(in_prolog, procedure, engine="prolog", timeout=PATIENCE, **options)
    run = partial(pysearch.run, in_python, procedure, **options)
    if "random" in PROCEDURES[procedure].options:
        run = _replaying(in_python, in_prolog, procedure, Options.of(**options))
    times: list[float] = []
    while len(times) < 3 and sum(times) < 0.4:
        seconds, ours = timed(run)
        agree((ours.end, theirs.end), ("more", "more"))
        agree((ours.answers[0].answer, ours.tests), (theirs.answers[0].answer, theirs.tests))
        times.append(seconds)
    return Pair(min(times), theirs.seconds)


def _replaying(in_python: Any, in_prolog: Any, procedure: str, options: Options) -> Any:
    """The Python run, with the random numbers that Prolog draws when it is traced."""
    with searching(
        in_prolog, procedure, options.but(engine="prolog", timeout=PATIENCE), "tests"
    ) as traced:
        draws = traced.run().draws

    def run() -> Run:
        with read_problem(in_python, options) as model:
            return LiveRun(model, procedure, options, draws=draws).run()

    return run


def a_estrella() -> Iterator[Pair]:
    for board in [(6, 4, 2, 7, "h", 1, 3, 8, 5), *boards(20, 2)]:
        yield race("classic/a_estrella", "classic/8_puzzle", "classic/8_puzzle", start=board)


def on_puzzle(procedure: str, moves: int) -> Iterator[Pair]:
    problem = "operators/8_puzzle" if procedure.startswith("operators") else "classic/8_puzzle"
    yield race(procedure, problem, problem, start=boards(moves)[0], seed=SEEDS.get(procedure))


def on_queens(procedure: str, size: int) -> Iterator[Pair]:
    yield race(procedure, *queens(size), bound=size if procedure.endswith("acotada") else None)


def on_tree(procedure: str, depth: int) -> Iterator[Pair]:
    yield race(procedure, *tree(depth), max_tests=3 ** (depth + 1))


def _row(name: str, work: str, *measure: Any, at_least: float = 1) -> Race:
    return Race(name, work, "SWI-Prolog", partial(*measure), at_least)


ROWS = [
    _row("course/classic/a_estrella", "three 8-puzzles, 20 moves", a_estrella, at_least=100),
    *(
        _row(f"course/{id}", f"8-puzzle, {moves} moves", on_puzzle, id, moves)
        for id, moves in PUZZLE_MOVES.items()
    ),
    *(_row(f"course/{id}", f"{size} queens", on_queens, id, size) for id, size in QUEENS.items()),
    *(
        _row(f"tree/{id}", f"a bare tree of depth {depth}", on_tree, id, depth)
        for id, depth in TREE_DEPTH.items()
    ),
]
