"""Graphs as Python programs keep them: in networkx, in a dict or in a list of roads."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from math import inf
from typing import Any

from pysearch.errors import ProblemError
from pysearch.messages import graphs as say
from pysearch.options import Options
from pysearch.problem import Number, State, is_number
from pysearch.read.choices import Unsettled
from pysearch.read.ends import frozen
from pysearch.read.graphs.graph import Graph, Road
from pysearch.solution import text

Labelled = tuple[State, State, Mapping[str, Any]]  # a road's ends, and what is written on it

_LISTS = list, tuple, set, frozenset


def as_graph(given: Any, name: str, options: Options) -> Graph | None:
    """None if it has none of the forms of a graph."""
    if isinstance(given, type):
        return None
    if hasattr(type(given), "is_multigraph"):
        return _from_networkx(given, name, options)
    if isinstance(given, Mapping) and given:
        if all(isinstance(exits, (Mapping, *_LISTS)) or exits is None for exits in given.values()):
            return _from_neighbours(given, name, options)
        if all(isinstance(key, tuple) and len(key) == 2 for key in given):
            given = [(*ends, cost) for ends, cost in given.items()]
    if isinstance(given, _LISTS) and given:
        return _from_rows(_in_order(given), name)
    return None


def chosen_cost(names: Sequence[str], usual: Collection[str], options: Options) -> str | None:
    """Which of the kinds of number on the roads is their cost."""
    if options.cost_from is not None:
        if options.cost_from not in names:
            question = say.NO_SUCH_COST(name=options.cost_from)
            raise Unsettled(question, [{"cost_from": name} for name in names])
        return str(options.cost_from)
    likely = [name for name in names if name in usual] or names
    if len(likely) > 1:
        question = say.WHICH_COST(names=", ".join(likely))
        raise Unsettled(question, [{"cost_from": name} for name in likely])
    return likely[0] if likely else None


def _from_networkx(given: Any, name: str, options: Options) -> Graph:
    roads = [
        (source, target, labels)
        for source, exits in given.adjacency()
        for target, data in exits.items()
        for labels in (data.values() if given.is_multigraph() else [data])
    ]
    graph = _labelled(roads, name, options)
    graph.places = list(given)
    for state, labels in given.nodes(data=True):
        for label, value in labels.items():
            if is_number(value):
                graph.estimates.setdefault(str(label), {})[state] = value
    return graph


def _labelled(roads: Sequence[Labelled], name: str, options: Options) -> Graph:
    names = [k for *_, labels in roads for k, v in labels.items() if is_number(v) or k == "weight"]
    names = list(dict.fromkeys(names))
    label = chosen_cost(names, ["weight"], options)
    priced = [_road(a, b, labels.get(label, 1) if label else 1) for a, b, labels in roads]
    graph = Graph(name, priced, "one-way", label)
    if label and (bare := sum(label not in labels for *_, labels in roads)):
        graph.notes.append(say.ROADS_WITHOUT_WEIGHT(bare, name=label))
    if unused := [other for other in names if other != label]:
        graph.notes.append(say.UNUSED_COLUMNS(names=", ".join(unused)))
    return graph


def _from_neighbours(given: Mapping[State, Any], name: str, options: Options) -> Graph | None:
    items = [(state, frozen(item)) for state, exits in given.items() for item in _in_order(exits)]
    graph: Graph | None
    if not items:
        return None
    if any(isinstance(exits, Mapping) and exits for exits in given.values()):
        graph = _from_dicts(items, given, name, options)
    elif all(isinstance(item, tuple) and not _is_in(item, given) for _, item in items):
        graph = _from_tuples(items, given, name, options)
    elif all(map(_is_plain, (item for _, item in items), [given] * len(items))):
        graph = Graph(name, [Road(*item) for item in items], "one-way")
    else:
        return None
    if graph:
        graph.places = list(given)
        graph.roads = [road for road in graph.roads if road.cost != inf]
    return graph


def _is_plain(item: Any, states: Mapping[State, Any]) -> bool:
    """Whether a neighbour is just a state, and not a pair among neighbours that have no cost."""
    if isinstance(item, tuple) and item and not _is_in(item, states):
        return any(isinstance(state, tuple) for state in states)
    return isinstance(item, Hashable)


def _from_dicts(
    items: list[tuple[State, Any]], states: Mapping[State, Any], name: str, options: Options
) -> Graph | None:
    if not all(isinstance(exits, Mapping) or not exits for exits in states.values()):
        return None
    roads = [(source, target, value) for source, (target, value) in items]
    if all(isinstance(value, Mapping) for *_, value in roads):
        return _labelled(roads, name, options)
    if any(is_number(value) for *_, value in roads):
        graph = Graph(name, [_road(*road) for road in roads], "one-way", say.NUMBERS_IN(name=name))
        is_matrix = all(exits and exits.keys() == states.keys() for exits in states.values())
        if is_matrix and any(cost in (0, -1) for a, b, cost in graph.roads if a != b):
            graph.roads = [road for road in graph.roads if road.cost not in (0, -1)]
            graph.notes.append(say.MATRIX())
        return graph
    return _from_tuples(items, states, name, options)  # {state: {action: next state}}


def _from_tuples(
    items: list[tuple[State, Any]], states: Mapping[State, Any], name: str, options: Options
) -> Graph | None:
    """Each neighbour is a tuple, with the state in one place and perhaps a cost in another."""
    if len({len(item) for _, item in items}) > 1:
        return None
    columns = list(zip(*(item for _, item in items), strict=True))
    numeric = [n for n, column in enumerate(columns) if all(map(is_number, column))]
    known = [sum(_is_in(value, states) for value in column) for column in columns]
    if isinstance(first := next(iter(states)), tuple) and not any(known):
        is_state = len(first) == len(columns) and not isinstance(columns[0][0], tuple)
        if is_state:
            return Graph(name, [Road(*item) for item in items], "one-way")
    places = [n for n in range(len(columns)) if n not in numeric]
    place = max(places, key=known.__getitem__, default=0)
    if not columns or not all(isinstance(value, Hashable) for value in columns[place]):
        return None
    labels = {n: str(n + 1) for n, c in enumerate(columns) if n != place and any(map(is_number, c))}
    roads = [(a, item[place], {labels[n]: item[n] for n in labels}) for a, item in items]
    graph = _labelled(roads, name, options)
    if graph.costs:
        is_usual = (place, len(columns)) == (0, 2)
        graph.costs = say.PAIRS() if is_usual else say.ITEM(number=graph.costs)
        if is_usual and not places and known[0] < known[1] == len(items):
            graph.notes.append(say.PAIRS_MAY_BE_REVERSED())
    return graph


def _from_rows(given: list[Any], name: str) -> Graph | None:
    rows = [frozen(row) for row in given]
    if not all(isinstance(row, tuple) and len(row) == len(rows[0]) for row in rows):
        return None
    if not all(isinstance(end, Hashable) for row in rows for end in row[:2]):
        return None
    if len(rows[0]) == 2:
        return Graph(name, [Road(*row) for row in rows])
    if len(rows[0]) == 3 and all(is_number(row[2]) for row in rows):
        return Graph(name, [Road(*row) for row in rows], costs=say.NUMBERS_IN(name=name))
    return None


def _road(source: State, target: State, cost: Number) -> Road:
    if not is_number(cost):
        raise ProblemError(say.BAD_COST(source=text(source), target=text(target), value=cost))
    return Road(source, target, cost.item() if hasattr(cost, "item") else cost)  # from numpy


def _in_order(items: Any) -> list[Any]:
    """A set is sorted, since its own order changes from run to run."""
    if isinstance(items, set | frozenset):
        return sorted(items, key=repr)
    return list(items.items() if isinstance(items, Mapping) else items or ())


def _is_in(value: object, states: Mapping[State, Any]) -> bool:
    try:
        return value in states
    except TypeError:
        return False
