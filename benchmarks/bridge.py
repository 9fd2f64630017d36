"""Calling Prolog, against the bridges that run it inside the Python process."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pysearch
from benchmarks.measure import Pair, Race, agree, side_by_side

Ask = Callable[[str], Any]

COMPOUNDS = [
    "between(1, 10000, _N), X = _N-_N",
    "between(1, 10000, _N), X = f(_N, a, [1,2,3])",
    "between(1, 20000, _N), X = s([2,8,3,1,6,4,7,0,5], _N)",
]
# janus-swi refuses other compound terms.
PAIRS_AND_LISTS = [COMPOUNDS[0], "between(1, 20000, _N), X = [2,8,3,1,6,4,7,h,5]-_N"]
# Here little or nothing is the same from one answer to the next.
VARIED = [
    "between(1, 20000, X)",
    "between(1, 20000, _N), X is _N / 7.0",
    "between(1, 20000, _N), atom_concat(n, _N, X)",
    "between(1, 20000, _N), number_string(_N, X)",
    "permutation([1,2,3,4,5,6,7,h], X)",
    "between(1, 10000, _N), _K is _N mod 5 + 1, findall(_I-_N, between(1, _K, _I), X)",
    "between(1, 10000, _N), _M is _N + 49, numlist(_N, _M, X)",
]
SMALL = ["X is 1 + 1", "member(X, [a,b])", "atom_length(sevilla, X)"]
REPEATS = 1000


def pyswip() -> tuple[Ask, Ask]:
    """How it asks for all answers, and for one."""
    from pyswip import Prolog

    def once(goal: str) -> Any:
        (answer,) = Prolog.query(goal, maxresult=1)
        return answer

    return lambda goal: list(Prolog.query(goal)), once


def janus_swi() -> tuple[Ask, Ask]:
    import janus_swi as janus

    return lambda goal: list(janus.query(goal)), janus.query_once


def same_terms(spell: Callable[[Any], Any], ours: Any, theirs: Any) -> None:
    agree([spell(row["X"]) for row in ours], [row["X"] for row in theirs])


def as_pyswip(term: Any) -> Any:
    """It gives a compound term as text, in prefix form."""
    if isinstance(term, pysearch.Compound):
        return f"{term.name}({', '.join(map(as_pyswip, term.args))})"
    return str(list(term) if isinstance(term, tuple) else term)


def as_janus(term: Any) -> Any:
    """It gives a pair as a tuple, a list as a list, and a string as it does an atom."""
    if isinstance(term, pysearch.Compound):
        return tuple(map(as_janus, term.args))
    if isinstance(term, pysearch.String):
        return term.text
    return list(map(as_janus, term)) if isinstance(term, tuple) else term


def many(peer: Callable[[], tuple[Ask, Ask]], goals: list[str], spell: Any) -> Iterator[Pair]:
    ask_all, _ = peer()
    with pysearch.Prolog() as prolog:
        for goal in goals:
            sides = partial(prolog.all, goal), partial(ask_all, goal)
            yield side_by_side(*sides, rounds=3, check=partial(same_terms, spell))


def small(peer: Callable[[], tuple[Ask, Ask]]) -> Iterator[Pair]:
    _, ask_once = peer()
    with pysearch.Prolog() as prolog:
        for goal in SMALL:
            sides = (partial(_repeat, once, goal) for once in (prolog.once, ask_once))
            yield Pair(*(seconds / REPEATS for seconds in side_by_side(*sides)))


def _repeat(once: Ask, goal: str) -> list[Any]:
    return [once(goal)["X"] for _ in range(REPEATS)]


_pyswip = partial(Race, against="pyswip")
_janus = partial(Race, against="janus-swi", needs="janus_swi")

ROWS = [
    _pyswip(
        "pyswip/all",
        "`Prolog.all`, three goals, 10,000 to 20,000 compound answers",
        measure=partial(many, pyswip, COMPOUNDS, as_pyswip),
        at_least=10,
    ),
    _pyswip(
        "pyswip/once",
        "`Prolog.once`, three small goals",
        measure=partial(small, pyswip),
        at_least=1,
    ),
    _janus(
        "janus/all",
        "`Prolog.all`, two goals, 10,000 and 20,000 pairs",
        measure=partial(many, janus_swi, PAIRS_AND_LISTS, as_janus),
        at_least=1,
    ),
    _janus(
        "janus/all-varied",
        "`Prolog.all`, seven goals: numbers, atoms, strings, boards, paths and long lists",
        measure=partial(many, janus_swi, VARIED, as_janus),
        at_least=1,
    ),
    _janus("janus/once", "`Prolog.once`, three small goals", measure=partial(small, janus_swi)),
]
