"""Which predicates and functions belong next to each other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pysearch.show.side_by_side.source import Definition, SourceLine


@dataclass(eq=False)
class Pair:
    """What the reference and the port have for one job."""

    reference: list[Definition] = field(default_factory=list)
    port: list[Definition] = field(default_factory=list)

    def has(self, line: SourceLine) -> bool:
        return any(line in definition.lines for definition in self.reference + self.port)


def used(definitions: list[Definition], entries: Iterable[str]) -> list[Definition]:
    """The definitions that the entry points lead to: all of them, if none is an entry point."""
    named = [definition for definition in definitions if definition.name]
    reached = set(entries) & {definition.name for definition in named}
    if not reached:
        return named or definitions
    waiting = named
    while found := [definition for definition in waiting if definition.name in reached]:
        waiting = [definition for definition in waiting if definition.name not in reached]
        reached.update(*map(_mentions, found))
    return [definition for definition in named if definition.name in reached]


def paired(reference: list[Definition], port: list[Definition]) -> list[Pair]:
    """Definitions of the same name share a pair. A helper that one side lacks joins its caller."""
    in_port = {(definition.name, definition.longer) for definition in port}
    keys = ((definition.name, definition.longer) for definition in reference)
    pairs = {key: Pair() for key in keys if key in in_port}
    unmatched = Pair()
    for definition, pair in _placed(reference, pairs, unmatched):
        pair.reference.append(definition)
    for definition, pair in _placed(port, pairs, unmatched):
        pair.port.append(definition)
    if pairs and not unmatched.reference:
        next(iter(pairs.values())).port[:0] = unmatched.port
        return list(pairs.values())
    return [unmatched, *pairs.values()]


def joined(pairs: list[Pair], ties: Mapping[SourceLine, SourceLine]) -> list[Pair]:
    """Two pairs become one if a tie runs between them."""
    for mine, theirs in ties.items():
        ends = [pair for pair in pairs if pair.has(mine) or pair.has(theirs)]
        if len(ends) == 2:
            first, second = ends
            both = Pair(first.reference + second.reference, first.port + second.port)
            pairs = [both if pair is first else pair for pair in pairs if pair is not second]
    return pairs


def _placed(
    definitions: list[Definition], pairs: dict[tuple[str, bool], Pair], unmatched: Pair
) -> list[tuple[Definition, Pair]]:
    places = {
        definition: pair
        for definition in definitions
        if (pair := pairs.get((definition.name, definition.longer)))
        or (pair := pairs.get((definition.name, False)))
    }
    callers = list(places)
    for caller in callers:  # The list grows as helpers find their place.
        mentioned = _mentions(caller)
        helpers = [d for d in definitions if d not in places and d.name in mentioned]
        places.update(dict.fromkeys(helpers, places[caller]))
        callers += helpers
    return [(definition, places.get(definition, unmatched)) for definition in definitions]


def _mentions(definition: Definition) -> set[str]:
    return {word.strip("'").rstrip("_") for line in definition.lines for word in line.code}
