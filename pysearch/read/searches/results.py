"""From what a user's search returns to a list of states or of actions.

Only the wrapping comes off. Whether the list is a solution is decided later, as for any answer.
"""

import re
from collections import deque
from collections.abc import Iterator
from math import inf
from typing import Any

from pysearch.problem import Problem
from pysearch.read.searches.problems import plain_action
from pysearch.spelling import unaccented
from pysearch.terms import identical

_SEQUENCES = list, tuple, deque
_STATE, _PARENT = ("state", "estado"), ("parent", "padre", "pai")
_MOST_PARTS = 6
_SAYS_NONE = re.compile(
    r"\b(no|not|none|nao|sin|sem|nenhum\w*|ningun\w*|cutoff|fa[il]l\w*|falh\w+)\b"
)


def answer_in(result: Any, problem: Problem, part: Any = None) -> Any:
    """None if it says that there is no solution. `part` is where a bundle has its path."""
    if (paths := paths_in(result, problem)) is not None:
        result = paths.get(part) if part is not None else next(iter(paths.values()), None)
    if _says_none(result):
        return None
    if _is_node(result, problem):
        result = _path_to(result)
    if not isinstance(result, (*_SEQUENCES, Iterator)):
        return plain_action(result)
    items = [_field(item, _STATE) if _is_node(item, problem) else item for item in result]
    return tuple(map(plain_action, _without_labels(items, problem)))


def paths_in(result: Any, problem: Problem) -> dict[Any, Any] | None:
    """What may be the path in a bundle such as `(path, cost)`. None if it is no bundle."""
    if _is_node(result, problem) or not isinstance(result, list | tuple | dict):
        return None
    if not 2 <= len(result) <= _MOST_PARTS:
        return None
    parts = dict(result if isinstance(result, dict) else enumerate(result))
    paths = {
        key: part
        for key, part in parts.items()
        if isinstance(part, _SEQUENCES) or _is_node(part, problem)
    }
    if isinstance(result, list) and len(paths) == len(parts):
        return None  # a list of paths, of nodes or of states
    if isinstance(problem.initial, tuple) and all(_is_like(p, problem) for p in parts.values()):
        return None
    if not paths and not any(p is None or p is False or p == inf for p in parts.values()):
        return None
    return paths if isinstance(result, dict) or not _begins_well(result, problem) else None


def _is_like(value: Any, problem: Problem) -> bool:
    """Whether it is a tuple that may be a state, rather than a path from the start."""
    return isinstance(value, tuple) and not any(identical(v, problem.initial) for v in value[:1])


def _begins_well(items: Any, problem: Problem) -> bool:
    """Whether it begins as a path, in either direction, or as a plan."""
    first, last = plain_action(items[0]), plain_action(items[-1])
    return any(
        identical(start, first)
        or (identical(start, last) and not isinstance(first, list))
        or any(identical(first, name) for name, _ in problem.moves(start))
        for start in problem.starts
        if not (isinstance(first, list) and isinstance(last, int | float))
    )


def _says_none(result: Any) -> bool:
    if isinstance(result, str):
        return bool(_SAYS_NONE.search(unaccented(result).lower()))
    if isinstance(result, int | float):
        return result is False or result in (-1, inf)
    is_aima_failure = getattr(result, "path_cost", 0) == inf and _field(result, _PARENT) is None
    return result is None or is_aima_failure


def _is_node(value: Any, problem: Problem) -> bool:
    if isinstance(value, str | type(problem.initial)) and not hasattr(value, "_fields"):
        return False
    has = value.__contains__ if isinstance(value, dict) else lambda name: hasattr(value, name)
    has_parent = any(map(has, _STATE)) and any(map(has, _PARENT))
    has_way = any(callable(getattr(value, name, None)) for name in ("path", "solution"))
    return (has_parent or has_way) and type(plain_action(value)) is not type(problem.initial)


def _field(node: Any, names: tuple[str, ...]) -> Any:
    if isinstance(node, dict):
        return next((node[name] for name in names if name in node), None)
    return next((getattr(node, name) for name in names if hasattr(node, name)), None)


def _path_to(node: Any) -> Any:
    if _field(node, _PARENT) is None and (way := _field(node, ("path", "solution"))):
        return way() if callable(way) else way
    nodes: dict[int, Any] = {}
    while node is not None and id(node) not in nodes:
        nodes[id(node)] = node
        node = _field(node, _PARENT)
    return [_field(each, _STATE) for each in reversed(nodes.values())]


def _without_labels(items: list[Any], problem: Problem) -> list[Any]:
    """The states of `[(None, start), (action, state)...]` or `[(start, 0), (state, cost)...]`."""
    if items and all(type(item) is tuple and len(item) == 2 for item in items):
        for column in (0, 1):
            state, label = plain_action(items[0][column]), items[0][1 - column]
            if label in (None, 0) and identical(state, problem.initial):
                return [item[column] for item in items]
    return items
