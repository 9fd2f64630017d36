"""Prolog's control: findall, negation, once and backtracking."""

from collections.abc import Iterable, Iterator
from itertools import islice
from types import GeneratorType
from typing import Any, TypeAlias, TypeVar

from pysearch.logic.watching import Watchable

T = TypeVar("T")

Search: TypeAlias = Iterator[Any]
"""A generator for `backtrack`. It yields answers, and the recursive calls that give more."""


def findall(goal: Iterable[T]) -> list[T]:
    """`findall/3`: every answer, in order."""
    return list(goal)


def succeeds(goal: Iterable[object]) -> bool:
    """Whether there is an answer, as in `(Goal -> ... ; ...)`. It looks for no second one."""
    for _ in goal:
        return True
    return False


def not_(goal: Iterable[object]) -> bool:
    r"""`\+ Goal`: true if there is no answer."""
    return not succeeds(goal)


def once(goal: Iterable[T]) -> Iterator[T]:
    """`once/1`: the first answer alone."""
    return islice(goal, 1)


class ChoicePoints(Watchable, list[Search]):
    """The calls that may still give answers, the newest last."""


def backtrack(search: Search) -> Iterator[Any]:
    """Run a recursive generator on a stack of our own, so that no recursion limit applies.

    The generator says `yield call(...)` in place of `yield from call(...)`:

    >>> def countdown(n):
    ...     yield n
    ...     if n:
    ...         yield countdown(n - 1)
    >>> sum(backtrack(countdown(10_000)))
    50005000
    """
    choice_points = ChoicePoints([search])
    while choice_points:
        for outcome in choice_points[-1]:
            if type(outcome) is GeneratorType:
                choice_points.append(outcome)
                break
            yield outcome
        else:
            choice_points.pop()
