"""One small problem, and ways to see what a search makes of a file."""

from pathlib import Path

import pysearch
from pysearch.options import Options
from pysearch.read import read_problem

ENGINES = ["python", "prolog"]

START = "estado_inicial(cádiz).\n"
GOAL = "estado_final(jaén).\n"
ROADS = """\
vía(cádiz, málaga, 5).
vía(cádiz, écija, 1).
vía(écija, málaga, 1).
vía(málaga, jaén, 2).
"""
MOVES = "sucesor(A, B) :- vía(A, B, _).\n"
COST = "coste(A, B, C) :- vía(A, B, C).\n"
HEURISTIC = "heuristica(S, H) :- ( S == jaén -> H = 0 ; H = 1 ).\n"
CLEAN = START + GOAL + ROADS + MOVES + COST + HEURISTIC

SHORTEST = ("cádiz", "málaga", "jaén")
CHEAPEST = ("cádiz", "écija", "málaga", "jaén")


def save(name, source):
    """Write a file under the current folder, which is each test's own."""
    file = Path(name).absolute()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(source if isinstance(source, bytes) else source.encode())
    return file


def outcome(problem, procedure, engine, n=3, **options):
    """The answers, their costs, the goal tests and the end."""
    run = pysearch.run(problem, procedure, n, engine, trace=True, **options)
    if run.end == "error":
        raise run.stopped_by
    return [(answer.states, answer.cost) for answer in run.answers], run.goal_tests, run.end


A_ESTRELLA = (
    [(CHEAPEST, 4), (SHORTEST, 7)],
    ["cádiz", "écija", "málaga", "jaén", "málaga", "jaén"],
    "exhausted",
)


def assert_like_the_clean_file(file, **options):
    with read_problem(file, Options(**options)) as model:
        for engine in ENGINES:
            assert outcome(model, "a_estrella", engine) == A_ESTRELLA
            assert outcome(model, "anchura", engine, 1)[0] == [(SHORTEST, 7)]


def as_keywords(suggestion):
    """The options of a suggestion, as Python takes them."""
    options, values = suggestion[::2], suggestion[1::2]
    return {o[2:].replace("-", "_"): value for o, value in zip(options, values, strict=True)}
