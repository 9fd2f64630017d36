"""A heuristic that is given apart from its problem: a table, a file of one, or a function."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from inspect import signature
from pathlib import Path
from typing import Any

from pysearch.errors import ProblemError
from pysearch.messages import graphs as say
from pysearch.options import Options, Typed
from pysearch.problem import Heuristic, Number, Problem, State, is_number
from pysearch.read.ends import loosely, meanings, typed
from pysearch.read.graphs.graph import Exits, distances, examples
from pysearch.read.python_files import existing
from pysearch.read.retarget import without_heuristic
from pysearch.read.searches.names import role_of
from pysearch.read.sheets import Sheet, is_numeral, numeric_columns
from pysearch.solution import text

_STRAIGHT_LINE = re.compile("straight|recta|reta$|manhattan", re.IGNORECASE)


def sounds_like_estimates(name: str) -> bool:
    return role_of(name) == "estimates" or bool(_STRAIGHT_LINE.search(name))


def with_estimates(
    problem: Problem, given: Any, name: str, options: Options, entries: Exits | None = None
) -> Problem:
    """The problem must have its final goal. `entries` are the roads into each state of a graph."""
    notes: list[str] = []
    heuristic: Heuristic
    if isinstance(given, str | os.PathLike):
        file = existing(given)
        given, notes = _from_file(file, problem, options, entries)
        name = file.name
    if isinstance(given, Mapping):
        heuristic, table = given.get, given
    elif callable(given):
        heuristic = _towards_the_goal(given, problem)
        table = {state: heuristic(state) for state in entries or problem.goals}
    else:
        raise ProblemError(say.BAD_HEURISTIC(given=given))
    for state, value in table.items():
        if value is not None and not is_number(value):
            raise ProblemError(say.BAD_ESTIMATE(state=text(state), value=value))
    if entries and entries.keys().isdisjoint(table):
        raise ProblemError(say.FOR_OTHER_STATES(name=name))
    too_high = list(_overestimates(table, name, problem, entries)) if entries else []
    if _is_for_another_goal(table, problem, may_overestimate=bool(too_high) or not entries):
        return without_heuristic(problem, say.FOR_ANOTHER_GOAL(name=name))
    if lacking := [state for state in entries or () if table.get(state) is None]:
        notes.append(say.WITHOUT_ESTIMATE(len(lacking), name=name, examples=examples(lacking)))
    return problem.replace(
        heuristic=heuristic,
        missing={part: why for part, why in problem.missing.items() if part != "heuristic"},
        reading=problem.reading.plus({"heuristic": name}, notes + too_high[:1]),
    )


def _is_for_another_goal(
    table: Mapping[State, Number], problem: Problem, may_overestimate: bool
) -> bool:
    at_goals = [
        value for state, value in table.items() if value is not None and problem.is_goal(state)
    ]
    if at_goals and not any(at_goals):
        return False
    return 0 in table.values() or (any(at_goals) and may_overestimate)


def _overestimates(
    table: Mapping[State, Number], name: str, problem: Problem, entries: Exits
) -> Iterator[str]:
    for state, cost in distances(entries, problem.goals).items():
        estimate = table.get(state)
        is_only_goal = problem.goals == (state,)
        if estimate is not None and estimate > cost * (1 + 1e-9) and not is_only_goal:
            yield say.OVERESTIMATES(name=name, estimate=estimate, state=text(state), cost=cost)


def _towards_the_goal(function: Callable[..., Number], problem: Problem) -> Heuristic:
    """A function of two arguments takes a state and a goal, as in networkx."""
    try:
        signature(function).bind(None)
    except ValueError:  # A built-in, such as dict.get, may have no signature.
        pass
    except TypeError:
        if not problem.goals:
            raise ProblemError(problem.why_missing("goals")) from None
        return lambda state: min(function(state, goal) for goal in problem.goals)
    return function


def _from_file(
    file: Path, problem: Problem, options: Options, entries: Exits | None
) -> tuple[dict[State, Number], list[str]]:
    sheet = Sheet(file)
    wide = [row for row in sheet.rows if row.filled > 1]
    numeric = numeric_columns(wide[1:] or wide)
    key = next((n for n, cell in enumerate(wide[-1].cells) if cell and n not in numeric), 0)
    columns = [n for n in numeric if n > key] or [n for n in numeric if n != key]
    if len(columns) > 1:
        goals = set(map(loosely, problem.goals))
        columns = [n for n in columns if loosely(wide[0].cells[n]) in goals]
    if len(columns) != 1:
        raise sheet.error(say.SEVERAL_ESTIMATES() if len(numeric) > 1 else say.NO_NUMBERS())
    known = {typed(state): state for state in entries or ()}
    lines = [row.line for row in wide if is_numeral(row.cells[columns[0]])]
    rows = [r for r in sheet.rows if lines[0] <= r.line <= lines[-1] or r.cells[key] in known]
    values = sheet.numbers([(row, row.cells[columns[0]]) for row in rows], options.decimal)
    table: dict[State, Number] = {}
    for row, value in zip(rows, values, strict=True):
        cell = row.cells[key]
        state = known.get(cell, cell) if entries else meanings(Typed(cell), problem.initial)[0]
        if table.setdefault(state, value) != value:
            raise sheet.error(say.TWO_ESTIMATES(state=cell), row)
    return table, sheet.skipped([row for row in sheet.rows if row.line > rows[-1].line])
