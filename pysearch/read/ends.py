"""A start or a goal as a user typed it, read by the kind of state that the problem has."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from pysearch.errors import TermError
from pysearch.options import Typed
from pysearch.problem import State
from pysearch.solution import text
from pysearch.spelling import unaccented
from pysearch.terms import Compound, Var, term


def meanings(given: State, example: State) -> list[State]:
    """What `given` may stand for among states like `example`, likeliest first.

    >>> meanings("(2, 2)", (0, 0))[0], meanings("Lugoj", "Arad")[0]
    ((2, 2), 'Lugoj')
    """
    if not isinstance(given, str):
        return [_like(example, frozen(given))]
    if isinstance(example, str) and not isinstance(given, Typed):
        return [given]
    found: list[State] = []
    if not isinstance(example, Compound):
        with suppress(SyntaxError, ValueError):
            found.append(_like(example, _as_python(given.strip())))
    try:
        found.append(term(given))
    except TermError:
        if not (found or isinstance(example, str)):
            raise
    if isinstance(example, str) and given != "_":
        is_quoted = found and isinstance(found[0], str) and given[0] in "'\""
        found.insert(1 if is_quoted else 0, str(given))
    return [state for state in found if not isinstance(state, Var)] or found


def frozen(state: State) -> State:
    """With tuples in place of lists, however deep."""
    return tuple(map(frozen, state)) if type(state) in (list, tuple) else state


def typed(state: State) -> str:
    """The text that `--start` or `--goal` takes for a state."""
    return state if isinstance(state, str) else text(state)


def loosely(state: State) -> str:
    """A state's text without the case, accents and spaces that people get wrong."""
    return "".join(unaccented(typed(state)).casefold().replace("_", " ").split())


def nearest(given: State, states: Iterable[State]) -> State:
    """The state that is spelt most like `given`, or None if none is close."""
    spellings = {loosely(state): state for state in states}
    close = get_close_matches(loosely(given), spellings, n=1, cutoff=0.75)
    return spellings[close[0]] if close else None


def _as_python(source: str) -> State:
    """Between round brackets, a bare word is a string and `_` matches anything."""

    def value(node: Any) -> State:
        if isinstance(node, ast.Tuple | ast.List):
            return tuple(map(value, node.elts))
        if isinstance(node, ast.Name) and not source.startswith("[") and "," in source:
            return Var(f"_{node.col_offset}") if node.id == "_" else node.id
        return ast.literal_eval(node)

    return value(ast.parse(source, mode="eval").body)


def _like(example: State, state: State) -> State:
    """A tuple becomes a named one, if the states are."""
    if hasattr(example, "_make") and type(state) is tuple and len(state) == len(example):
        return example._make(state)
    return state
