"""A reading of a Prolog file: a goal for each part of the problem."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pysearch.problem import Part, State
from pysearch.reading import Reading, Role
from pysearch.terms import Compound, Var, canonical, is_ground, writeq
from pysearch.terms.values import variables

Indicator = tuple[str, int]
Arguments = tuple[str, ...]  # options for the command line, each followed by its value


def indicator_text(predicate: Indicator) -> str:
    return f"{writeq(predicate[0])}/{predicate[1]}"


class Call(NamedTuple):
    """A goal, as text that reads the same under any operators.

    Its variables are State for a start or a goal; State, H and perhaps Goal for a heuristic; and
    From, To and perhaps Action and Cost for the rest.
    """

    text: str
    names: frozenset[str]  # of its variables
    label: str  # as the user is told of it
    predicate: Indicator | None = None  # if it is one plain call
    operators: str | None = None  # the call of aplica/3, if the moves are a list of operators

    def __str__(self) -> str:
        return self.label


def being(state: State) -> Call:
    """The start or the goal that a term states."""
    apart = _renamed(state, lambda name: f"V{name}")  # so that none is State
    return Call(f"=(State,{canonical(apart)})", frozenset({"State"}), pattern_text(state))


def pattern_text(state: State) -> str:
    """The same for terms that differ only in the names of their variables."""
    if is_ground(state):
        return writeq(state)
    used = [variable.name for variable in variables(state)]
    shared = [*dict.fromkeys(each for each in used if used.count(each) > 1)]
    names = {each: f"X{number}" for number, each in enumerate(shared, 1)}
    return writeq(_renamed(state, lambda name: names.get(name, "Any__"))).replace("Any__", "_")


def _renamed(term: State, rename: Callable[[str], str]) -> State:
    """The term with other names for its variables."""
    if isinstance(term, Var):
        return Var(rename(term.name))
    if isinstance(term, Compound):
        return Compound(term.name, _renamed(term.args, rename))
    return tuple(_renamed(part, rename) for part in term) if isinstance(term, tuple) else term


@dataclass
class Parts:
    """The goals of a reading, and what the user must be told about it."""

    calls: dict[Role, Call] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    missing: dict[Part, str] = field(default_factory=dict)  # where there is more to say than "none"
    remedies: dict[Part, list[Arguments]] = field(default_factory=dict)  # for what is missing
    lists_goals: bool = False  # the goal test can give every goal state
    grounding: list[Arguments] | None = None  # None unless the moves leave variables on purpose
    is_shown: bool = False  # it is of a user's file, so that results say how it was read

    @property
    def reading(self) -> Reading:
        if not self.is_shown:
            return Reading()
        labels = {role: call.label for role, call in self.calls.items()}
        if labels.get("predecessors") == labels["moves"]:
            del labels["predecessors"]
        return Reading(labels, self.notes)
