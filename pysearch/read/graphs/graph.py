"""A graph, however it was kept, as a problem."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count, islice
from math import inf
from typing import NamedTuple

from pysearch.errors import ProblemError
from pysearch.messages import graphs as say
from pysearch.messages import python_problems
from pysearch.options import Options, Typed
from pysearch.problem import Number, Problem, State
from pysearch.read.choices import Unsettled
from pysearch.read.ends import frozen, loosely, meanings, nearest, typed
from pysearch.read.retarget import is_pattern
from pysearch.reading import Reading, Role
from pysearch.solution import text
from pysearch.terms import Var, matches

Exits = dict[State, dict[State, Number]]  # from each state, what it costs to go to each neighbour


class Road(NamedTuple):
    source: State
    target: State
    cost: Number = 1


@dataclass
class Graph:
    """`direction` is None where the source does not say. `costs` names them, if there are any."""

    name: str
    roads: list[Road]
    direction: str | None = None
    costs: str | None = None
    places: Iterable[State] = ()  # may hold states that no road touches
    notes: list[str] = field(default_factory=list)
    estimates: dict[str, dict[State, Number]] = field(default_factory=dict)  # kept in its nodes
    likely_ends: Mapping[str, State] = field(default_factory=dict)  # a start and goal to suggest
    looks_like_a_map: bool = False

    def exits(self, two_way: bool = False) -> Exits:
        """In the order listed, and then the ways back. Of parallel roads, the cheapest counts."""
        exits: Exits = {state: {} for state in self.places}
        back = [Road(b, a, cost) for a, b, cost in self.roads] if two_way else []
        for source, target, cost in self.roads + back:
            known = exits.setdefault(source, {})
            known[target] = min(cost, known[target]) if target in known else cost
            exits.setdefault(target, {})
        return exits


def graph_problem(graph: Graph, options: Options) -> tuple[Problem, Exits]:
    """The problem, and the roads into each state."""
    if not graph.roads:
        raise ProblemError(say.NO_ROADS())
    listed = graph.exits()
    start = _states(graph, listed, "start", options.start)[0]
    goals = _states(graph, listed, "goal", options.goal)
    direction = options.direction or graph.direction or _direction(graph, listed, start, goals)
    exits = graph.exits(two_way=True) if direction == "two-way" else listed
    entries = _reversed(exits)
    problem = Problem(
        start,
        goals=goals,
        successors=lambda state: tuple(exits.get(state, ())),
        predecessors=lambda state: tuple(entries.get(state, ())),
        cost=(lambda a, b: exits.get(a, {}).get(b)) if graph.costs else None,
    )
    moves = (say.TWO_WAY if exits == entries else say.ONE_WAY)(name=graph.name)
    parts: dict[Role, str] = {"moves": moves}
    if graph.costs:
        parts["cost"] = graph.costs
    notes = [*graph.notes, *islice(_parallel(graph, exits), 1), *islice(_alike(exits), 3)]
    if not options.direction and _is_better_both_ways(graph, exits, start, goals):
        notes.append(say.BETTER_BOTH_WAYS())
    return problem.replace(reading=Reading(parts, notes)), entries


def distances(exits: Exits, sources: Iterable[State]) -> dict[State, Number]:
    """Dijkstra's search: the least cost from any of the sources to each state that they reach."""
    order = count()
    waiting = [(0, next(order), state) for state in sources]
    found: dict[State, Number] = {}
    while waiting:
        total, _, state = heappop(waiting)
        if state not in found:
            found[state] = total
            for neighbour, cost in exits[state].items():
                heappush(waiting, (total + cost, next(order), neighbour))
    return found


def examples(states: Iterable[State]) -> str:
    return ", ".join(map(text, islice(states, 3)))


def _states(graph: Graph, exits: Exits, end: str, given: State) -> list[State]:
    """The graph's own states that the start or the goal stands for."""
    first = next(iter(exits))
    if given is None:
        likely = graph.likely_ends.get(end, first if end == "start" else next(reversed(exits)))
        question = say.NEEDS_START() if end == "start" else say.NEEDS_GOAL()
        raise Unsettled(question, [{end: typed(likely)}])
    if isinstance(given, str) and (named := [s for s in exits if typed(s) == given]):
        return named
    for meant in meanings(Typed(given), "") if isinstance(given, str) else [frozen(given)]:
        is_wide = end == "goal" and not isinstance(meant, Var) and is_pattern(meant)
        if found := [s for s in exits if s == meant or (is_wide and matches(meant, s))]:
            return found
    if (close := nearest(given, exits)) is None:
        raise ProblemError(say.NO_SUCH_STATE(state=typed(given), examples=examples(exits)))
    question = python_problems.DID_YOU_MEAN(given=typed(given), state=typed(close))
    raise Unsettled(question, [{end: typed(close)}])


def _direction(graph: Graph, exits: Exits, start: State, goals: list[State]) -> str:
    """A list that has a road in both directions shows that each row is one direction."""
    if _has_a_way_back(graph, exits):
        return "one-way"
    flows_to_the_goal = len(distances(exits, [start])) == len(exits) and not exits[goals[0]]
    choices = [{"direction": "two-way"}, {"direction": "one-way"}]
    one_way_first = flows_to_the_goal and not graph.looks_like_a_map
    raise Unsettled(say.WHICH_DIRECTION(), choices[::-1] if one_way_first else choices)


def _has_a_way_back(graph: Graph, exits: Exits) -> bool:
    return any(a != b and a in exits[b] for a, b, _ in graph.roads)


def _is_better_both_ways(graph: Graph, exits: Exits, start: State, goals: list[State]) -> bool:
    """People list each road of a map once, and have their program add the way back."""
    if len(one_way := distances(exits, [start])) == len(exits):
        return False
    both_ways = distances(graph.exits(two_way=True), [start])
    usual, best = (min(found.get(goal, inf) for goal in goals) for found in (one_way, both_ways))
    return bool(best < usual and (usual == inf or not _has_a_way_back(graph, exits)))


def _reversed(exits: Exits) -> Exits:
    entries: Exits = {state: {} for state in exits}
    for source, targets in exits.items():
        for target, cost in targets.items():
            entries[target][source] = cost
    return entries


def _parallel(graph: Graph, exits: Exits) -> Iterator[str]:
    for source, target, cost in graph.roads:
        if cost != exits[source][target]:
            yield say.PARALLEL_ROADS(source=text(source), target=text(target))


def _alike(states: Iterable[State]) -> Iterator[str]:
    spellings: dict[str, State] = {}
    for state in states:
        if isinstance(state, str) and spellings.setdefault(loosely(state), state) != state:
            yield say.ALIKE_STATES(one=text(spellings[loosely(state)]), other=text(state))
