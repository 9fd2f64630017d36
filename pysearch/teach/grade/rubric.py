"""From the highest level that holds to a mark."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from math import inf

from pysearch.checks.judge import LEVELS, Level, check_level, up_to
from pysearch.checks.verify import Report
from pysearch.errors import Error
from pysearch.messages import grading as say

Marks = str | Mapping[str, float]
FULL = 10.0


class Rubric:
    """`level` is the required one, if the teacher has named it or given marks up to it.

    With no marks given, each level up to the required one is worth an equal part of 10.
    """

    def __init__(self, marks: Marks | None, level: Level | None) -> None:
        check_level(level)
        self._marks = {} if marks is None else _read(marks)
        last = next(reversed(self._marks), level)
        if level and level != last:
            raise Error(say.MARKS_END_ELSEWHERE(last=last, level=level))
        self.level = last
        self.full = max(self._marks.values(), default=FULL)

    def mark(self, held: Level | None, required: Level) -> float:
        if held is None:
            return 0.0
        if self._marks:
            return max(self._marks.get(level, 0.0) for level in up_to(held))
        return round(FULL * len(up_to(held)) / len(up_to(required)), 1)

    def mark_but_for_edge_cases(self, report: Report) -> float:
        """Halfway up to the highest level that holds on the other problems."""
        usual = tuple(result for result in report.results if not result.is_edge_case)
        held = highest_held(replace(report, results=usual)) if usual else None
        if held is None:
            return 0.0
        below = [None, *up_to(held)][-2]
        return round((self.mark(below, report.level) + self.mark(held, report.level)) / 2, 2)


def highest_held(report: Report) -> Level | None:
    """The highest level, up to the report's own, that holds with all those that it demands."""
    holds = report.levels
    held = [
        level
        for level in up_to(report.level)
        if holds[level] and all(holds[lower] is not False for lower in up_to(level))
    ]
    return held[-1] if held else None


def _read(marks: Marks) -> dict[Level, float]:
    """In the order of the levels."""
    given = _parsed(marks) if isinstance(marks, str) else marks
    if not given or not all(isinstance(n, int | float) and 0 <= n < inf for n in given.values()):
        raise Error(say.BAD_MARKS(marks=marks))
    for level in given:
        check_level(level)
    ordered = {level: float(given[level]) for level in LEVELS if level in given}
    for lower, level in pairwise(ordered):
        if ordered[level] < ordered[lower]:
            raise Error(say.MARKS_FALL(level=level, lower=lower))
    if not any(ordered.values()):
        raise Error(say.MARKS_ALL_ZERO())
    return ordered


def _parsed(marks: str) -> dict[str, float]:
    """
    >>> _parsed("valid=2,5, cost=7.5")
    {'valid': 2.5, 'cost': 7.5}
    """
    pair = r"([a-z]+) *= *(\d+(?:[.,]\d+)?)"
    pairs = re.findall(pair, marks)
    if re.sub(pair, "", marks).strip(",; ") or len(dict(pairs)) < len(pairs):
        raise Error(say.BAD_MARKS(marks=marks))
    return {level: float(mark.replace(",", ".")) for level, mark in pairs}
