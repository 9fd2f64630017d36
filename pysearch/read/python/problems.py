"""Finding the problem in a Python file."""

import os
import re
from collections.abc import Iterator, Mapping
from inspect import isfunction, ismodule
from typing import Any

from pysearch.errors import ProblemError
from pysearch.messages import graphs
from pysearch.messages import python_problems as say
from pysearch.options import Options
from pysearch.problem import Problem, State, is_number
from pysearch.read.choices import Unsettled
from pysearch.read.ends import meanings
from pysearch.read.estimates import sounds_like_estimates
from pysearch.read.graphs.graph import Graph
from pysearch.read.graphs.objects import as_graph
from pysearch.read.python.definitions import Definitions
from pysearch.read.python.libraries import is_abstract, is_library_class
from pysearch.read.python.objects import Estimates, from_object, is_problem
from pysearch.read.python_files import located
from pysearch.read.searches.names import role_of

_ENDS = "start", "goal"
_COSTS = re.compile("c[ou]st|weight|peso|distan", re.IGNORECASE)


def problem_in(file: Definitions, options: Options) -> Problem:
    named = _with_attributes(file.named())
    name = options.use or _only_problem(file, named, options)
    given = file.value(name)
    states: Mapping[State, object] = {}
    if not is_problem(given):
        if (given := _graph_in(given, name, options)) is None:
            raise ProblemError(say.NOT_A_PROBLEM(name=name))
        states = given.exits()
        given.likely_ends = {end: v for end in _ENDS for v in _hinted(end, named, states).values()}
    tables = [other for other, value in named.items() if _is_table(value, states)]
    estimates = _estimates(file, tables, options)
    problem = from_object(given, options, estimates)
    notes = [] if name == "problem" or states else [say.USED(name=name)]
    has_its_own = isinstance(given, Problem) and "heuristic" not in given.missing
    if options.heuristic is None and "heuristic" not in problem.reading and not has_its_own:
        unused = [n for n, value in named.items() if n in tables or _may_estimate(value, n)]
        notes += [graphs.UNUSED_ESTIMATES(name=n) for n in unused if not estimates]
    if states and not given.costs:
        priced = [n for n, value in named.items() if _is_priced(value, n) or _may_price(value, n)]
        notes += [graphs.UNUSED_COLUMNS(names=", ".join(priced))] if priced else []
    return problem.replace(reading=problem.reading.plus(notes=[*notes, *file.notes()]))


def _only_problem(file: Definitions, named: dict[str, Any], options: Options) -> str:
    """The expression for it: `problem`, any problem that the file makes, or else any graph."""
    if "problem" in file.globals:
        return "problem"
    classes = [n for n, v in file.globals.items() if is_library_class(v) and not is_abstract(v)]
    made = _distinct(
        {
            name: value
            for name, value in named.items()
            if is_problem(value) and not is_abstract(type(value))
        }
    )
    made = made or [n for n, v in file.values(file.calls_of(classes)).items() if is_problem(v)]
    if made:
        return _only(made)
    found = _graphs(named)
    named = file.globals | named  # A graph that it imports counts if it has none of its own.
    found = found or _graphs({n: v for n, v in named.items() if not n.startswith("_")})
    if own := [name for name in reversed(classes) if name in file.own]:
        calls = file.values([c for name in own for c in _calls(name, named, found, options)])
        if choices := [c for c, problem in calls.items() if _has_moves(problem, options)] + found:
            raise Unsettled(say.ONLY_A_CLASS(name=own[0]), [{"use": c} for c in choices])
        raise ProblemError(say.MAKE_ONE(name=own[0]))
    if not found and file.run.missing_module:
        raise located(file.run.missing_module)
    if not found:
        raise ProblemError(say.NO_PROBLEM())
    return _only(found)


def _graphs(named: dict[str, Any]) -> list[str]:
    """Best first. A list of roads that a graph was made from is left out."""
    names = _distinct({name: value for name, value in named.items() if _is_connected(value, name)})
    found = {name: graph for name in names if (graph := _trial(named[name], name))}
    built = [set(graph.roads) for graph in found.values() if graph.direction]
    names = [n for n, g in found.items() if g.direction or not any(b >= {*g.roads} for b in built)]
    return sorted(names, key=lambda n: (not found[n].costs, not hasattr(named[n], "is_multigraph")))


def _only(names: list[str]) -> str:
    if len(names) > 1:
        raise Unsettled(say.WHICH_PROBLEM(names=", ".join(names)), [{"use": n} for n in names])
    return names[0]


def _distinct(named: dict[str, Any]) -> list[str]:
    """One name for each object."""
    names: dict[int, str] = {}
    for name, value in named.items():
        names.setdefault(id(value), name)
    return list(names.values())


def _with_attributes(named: dict[str, Any]) -> dict[str, Any]:
    """A graph is often a dict inside an object, such as aima-python's `Graph`."""
    inside = {
        f"{name}.{attribute}": part
        for name, value in named.items()
        if not (ismodule(value) or callable(value) or is_problem(value))
        and not hasattr(value, "is_multigraph")
        for attribute, part in getattr(value, "__dict__", {}).items()
        if isinstance(part, Mapping | list)
    }
    return named | inside


def _graph_in(given: Any, name: str, options: Options) -> Graph | None:
    return as_graph(getattr(given, "graph_dict", given), name, options)


def _trial(value: Any, name: str) -> Graph | None:
    """The graph that a value would be, with the first answer to any question about it."""
    try:
        return as_graph(value, name, Options())
    except Unsettled as asked:
        return as_graph(value, name, Options().but(**asked.choices[0]))


def _is_connected(value: Any, name: str) -> bool:
    """Whether some road leads to another. In a table of coordinates or a board, none does."""
    if (graph := _trial(value, name)) is None or sounds_like_estimates(name):
        return False
    sources, targets = ({road[end] for road in graph.roads} for end in (0, 1))
    is_board = graph.direction is None and not any(isinstance(state, str) for state in sources)
    return not sources.isdisjoint(targets) and (not is_board or isinstance(value, Mapping))


def _is_priced(value: Any, name: str) -> bool:
    return bool(_is_connected(value, name) and (graph := _trial(value, name)) and graph.costs)


def _may_estimate(value: Any, name: str) -> bool:
    return (isfunction(value) or isinstance(value, Mapping | list)) and sounds_like_estimates(name)


def _may_price(value: Any, name: str) -> bool:
    return (isfunction(value) or isinstance(value, Mapping | list)) and bool(_COSTS.search(name))


def _is_table(value: Any, states: Mapping[State, object]) -> bool:
    """Whether it gives a number to most of a graph's states."""
    if not (states and isinstance(value, Mapping) and all(map(is_number, value.values()))):
        return False
    return 2 * len(states.keys() & value.keys()) > len(states)


def _estimates(file: Definitions, tables: list[str], options: Options) -> Estimates | None:
    """Those that `heuristic` names in the file, or else the one table that is named as such."""
    name = options.heuristic
    if name is None:
        likely = [table for table in tables if sounds_like_estimates(table)]
        return Estimates(file.value(likely[0]), likely[0]) if len(likely) == 1 else None
    if isinstance(name, str) and not os.path.isfile(name) and (found := file.values([name])):
        return Estimates(found[name], name)
    return None


def _hinted(
    end: str, named: dict[str, Any], states: Mapping[State, object] | None = None
) -> dict[str, Any]:
    """The values whose names suggest a start or a goal. They are offered, and never just used."""
    found = {n: v for n, v in named.items() if role_of(n) == end and not callable(v)}
    return {n: v for n, v in found.items() if states is None or v in list(states)}


def _calls(kind: str, named: dict[str, Any], maps: list[str], options: Options) -> Iterator[str]:
    """Ways in which a class may be made, from the file's names and the start and goal given."""
    starts, goals = (list(_hinted(end, named)) or _written(getattr(options, end)) for end in _ENDS)
    for start in starts:
        for goal in goals:
            yield from (f"{kind}({start}, {goal}, {name.split('.')[0]})" for name in maps)
            yield f"{kind}({start}, {goal})"
        yield f"{kind}({start})"
    yield f"{kind}()"


def _written(end: State) -> list[str]:
    return (
        [] if end is None else [repr(meanings(end, () if str(end)[0] in "([0123456789" else "")[0])]
    )


def _has_moves(given: Any, options: Options) -> bool:
    try:
        problem = from_object(given, options)
        problem.is_goal(problem.initial)
        return next(iter(problem.moves(problem.initial)), None) is not None
    except Exception:
        return False
