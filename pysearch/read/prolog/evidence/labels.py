"""What the other results of a move are, and where its cost is: an action, a cost, or neither."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pysearch.problem import State
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.evidence.sample import Sample, fields, is_numeric
from pysearch.read.prolog.evidence.survey import Survey, applied
from pysearch.read.prolog.evidence.ways import Way
from pysearch.read.prolog.parts import Indicator
from pysearch.terms import Var, writeq

_BRACKETS = re.compile(r"'[^']*'|\([^()']*\)")
_MOST_PRICED = 40  # moves on which a cost is tried


class Price(NamedTuple):
    """A goal that gives a Cost for moves."""

    text: str
    predicate: Indicator
    is_whole: bool  # it prices every move that was tried

    @property
    def is_of_a_state(self) -> bool:
        """Then it could as well be an estimate."""
        return self.text == applied(self.predicate, "To", "Cost")


def labelled(survey: Survey, way: Way, key: State) -> list[str]:
    """The way's goal with Action and Cost in their places: several, if that is not clear."""
    if way.form:
        return [way.text]
    text, sample = way.text, way.sample
    if not sample.edges:
        return [_with(text, next(iter(way.summed), None), [])]
    columns = {name: sample.column(name) for name in sample.results if name.startswith("Out")}
    for name, values in list(columns.items()):
        if key is not None and key in values:
            text = renamed(text, {name: writeq(key)})
        if (
            key in values
            or any(isinstance(value, Var) for value in values)
            or _is_a_list(text, name)
        ):
            del columns[name]
    numbers = [name for name, values in columns.items() if all(map(is_numeric, values))]
    names = [name for name in columns if name not in numbers]
    names = [name for name in names if not isinstance(columns[name][0], tuple)] or names
    if summed := [name for name in numbers if name in way.summed]:
        return [_with(text, cost, names) for cost in summed]
    if serials := [name for name in numbers if _numbers_the_roads(survey, way, name)]:
        costs = [name for name in numbers if name not in serials]
        readings = [_with(text, cost, names or serials) for cost in [*costs, None]]
        return readings if costs else [*readings, _with(text, serials[0], names)]
    if numbers and _are_distances(survey, way, [columns[name] for name in numbers]):
        return [_with(text, cost, names) for cost in numbers]
    if len(numbers) == 1 and _may_be_costs(columns[numbers[0]]):
        readings = [_with(text, numbers[0], names), _with(text, None, names or numbers)]
        return readings if names or f"{numbers[0]})" in text else readings[::-1]  # Costs come last.
    return [_with(text, None, [name for name in columns if name in names + numbers])]


def _is_a_list(text: str, name: str) -> bool:
    """Of neighbours, from which the goal goes on to take one."""
    return bool(re.search(rf"member\(.*, {name}\)", text))


def _numbers_the_roads(survey: Survey, way: Way, name: str) -> bool:
    """As in road(1, a, b), road(2, b, c)...: it comes first, and no two roads share one."""
    values = way.sample.column(name)
    roads = {(value, frozenset(e[:2])) for value, e in zip(values, way.sample.edges, strict=True)}
    rows = sum(survey.predicates[p].clauses for p in survey.reach(way.calls))
    is_serial = all(isinstance(value, int) and value <= rows for value in values)
    return f"({name}, " in way.text and is_serial and len(roads) == len(set(values)) > 2


def _are_distances(survey: Survey, way: Way, columns: list[list[Any]]) -> bool:
    """Whether the numbers come with a map's roads, or are all 1."""
    if all(value == 1 for column in columns for value in column):
        return True
    is_a_map = not any(map(fields, way.sample.states))
    return is_a_map and any(not survey.predicates[p].rules for p in survey.reach(way.calls))


def _may_be_costs(values: list[Any]) -> bool:
    return all(not isinstance(value, int | float) or value >= 0 for value in values)


def _with(text: str, cost: str | None, actions: list[str]) -> str:
    names = {cost: "Cost"} if cost else {}
    if len(actions) == 1:
        names[actions[0]] = "Action"
    elif actions:
        text = f"{grouped(text)}, Action = [{', '.join(actions)}]"
    for name in set(re.findall(r"\bOut\d\b", text)) - names.keys():
        names[name] = "_" if text.count(name) == 1 else name.replace("Out", "Y")
    return renamed(text, names)


def renamed(text: str, names: dict[str, str]) -> str:
    return re.sub(r"\bOut\d\b", lambda match: names.get(match[0], match[0]), text)


def grouped(text: str) -> str:
    """A goal that another can follow."""
    outside = text
    while (flatter := _BRACKETS.sub("", outside)) != outside:
        outside = flatter
    return f"({text})" if ";" in outside or "->" in outside else text


def prices(survey: Survey, sample: Sample, excluded: set[Indicator]) -> list[Price]:
    """The predicates that give a number for the moves of a sample, the likeliest first."""
    moves = sample.moves()[:_MOST_PRICED]
    found = []
    for predicate, it in survey.predicates.items():
        if moves and it.clauses and predicate not in excluded and survey.is_safe([predicate]):
            texts = _price_goals(predicate, "Action" in sample.results)
            tried = [(_share(survey, text, moves), text) for text in texts]
            share, text = max(tried, key=lambda each: each[0], default=(0, ""))
            if share >= 0.5 or (share and hints_at("cost", predicate[0])):
                found.append(Price(text, predicate, share == 1))
    return sorted(found, key=lambda it: (not hints_at("cost", it.predicate[0]), not it.is_whole))


def _price_goals(predicate: Indicator, has_actions: bool) -> Iterator[str]:
    name, arity = predicate
    if arity == 3:
        forwards, backwards = (applied(predicate, *ends, "Cost") for ends in _BOTH_WAYS)
        yield from (forwards, f"({forwards} *-> true ; {backwards})")
    orders = _WITH_ACTIONS if has_actions else []
    orders = [*orders, ("To", "Cost")] if hints_at("cost", name) else orders
    yield from (applied(predicate, *order) for order in orders if len(order) == arity)


_BOTH_WAYS = ("From", "To"), ("To", "From")
_WITH_ACTIONS: list[tuple[str, ...]] = [
    ("Action", "Cost"),
    ("From", "Action", "Cost"),
    ("From", "Action", "To", "Cost"),
    ("From", "To", "Action", "Cost"),
    ("Action", "From", "To", "Cost"),
]


def _share(survey: Survey, text: str, moves: list[Any]) -> float:
    values = survey.values(text, ("From", "To", "Action"), moves, "Cost")
    if not all(is_numeric(answers[0]) for answers in values if answers):
        return 0
    return sum(map(bool, values)) / len(moves)
