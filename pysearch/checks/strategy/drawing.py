"""The graph of a finding, drawn in plain text."""

from collections.abc import Iterator

from pysearch.checks.strategy.finding import DrawnPlace, Finding, PlaceRole
from pysearch.messages import Message
from pysearch.messages import strategy as say

ROLES: dict[PlaceRole, Message] = {
    "taken": say.TAKEN,
    "due": say.DUE,
    "expanded": say.EXPANDED,
    "waiting": say.WAITING,
    "unreached": say.NOT_REACHED,
}
_LAST_SHOWN = 20


def finding_lines(finding: Finding) -> list[str]:
    picture = [f"    {row}" for row in _drawn(finding)]
    return [history(finding), "", *picture] if picture else [history(finding)]


def history(finding: Finding) -> str:
    """What it had expanded before it went wrong."""
    if not finding.expanded:
        return say.NOTHING_EXPANDED()
    earlier = ["..."] * (len(finding.expanded) > _LAST_SHOWN)
    return say.HAD_EXPANDED(states=", ".join([*earlier, *finding.expanded[-_LAST_SHOWN:]]))


def _drawn(finding: Finding) -> list[str]:
    """A tree of the best paths known. Every other move is a leaf, with its end in brackets."""
    if not finding.places:
        return []
    places = {place.name: place for place in finding.places}
    rows = [*_rows(finding.places[0], places, tree_of(finding), "", "")]
    left, middle = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [f"{move:{left}}   {value:{middle}}   {role}".rstrip() for move, value, role in rows]


def tree_of(finding: Finding) -> dict[str, str | None]:
    """A parent for each state, from the start outwards: on its best path, or else the nearest."""
    places = {place.name: place for place in finding.places}
    parents: dict[str, str | None] = {finding.places[0].name: None}
    for on_best_paths in (True, False):
        names = [*parents]
        for name in names:
            for child in places[name].moves:
                if child not in parents and (places[child].parent == name or not on_best_paths):
                    parents[child] = name
                    names.append(child)
    return parents


def name_of(place: DrawnPlace) -> str:
    return say.GOAL(state=place.name) if place.is_goal else place.name


def _rows(
    place: DrawnPlace,
    places: dict[str, DrawnPlace],
    parents: dict[str, str | None],
    arrow: str,
    margin: str,
) -> Iterator[tuple[str, str, str]]:
    pointer = "<== " if place.role in ("taken", "due") else ""
    yield arrow + name_of(place), place.value, pointer + ROLES[place.role]()
    for number, (child, label) in enumerate(place.moves.items(), 1):
        branch = f"+--{label}--> "
        if parents[child] == place.name:
            below = ("|" if number < len(place.moves) else "").ljust(len(branch))
            yield from _rows(places[child], places, parents, margin + branch, margin + below)
        else:
            yield f"{margin}{branch}[{child}]", "", ""
