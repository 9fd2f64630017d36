"""What a loaded file defines, what calls what, and what its goals give when they are tried."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pysearch.problem import State
from pysearch.read.prolog.by_name import Names
from pysearch.read.prolog.conventions import hints_at
from pysearch.read.prolog.parts import Call, Indicator, indicator_text
from pysearch.swi import Prolog
from pysearch.terms import writeq

T = TypeVar("T")

_UNDOABLE = {"prints", "asserts", "walks_a_list", "searches_a_list", "collects"}


class SurveyedPredicate(NamedTuple):
    clauses: int
    rules: int
    callees: frozenset[Indicator]
    traits: frozenset[str]  # see calls.pl


class Described(NamedTuple):
    canonical: str
    names: frozenset[str]
    callees: frozenset[Indicator]
    effects: frozenset[str]


class Survey:
    """A view of the module `home`, whose file has the text `source`."""

    def __init__(self, prolog: Prolog, home: str, source: str) -> None:
        self.prolog, self.source = prolog, source
        prolog.consult(Path(__file__).with_name("probe.pl"))
        [row] = prolog.all("pysearch_calls:survey(M, Rows)", M=home)
        self.predicates = {
            (name, arity): SurveyedPredicate(
                clauses, rules, _indicators(callees), frozenset(traits)
            )
            for name, arity, clauses, rules, callees, traits in row["Rows"]
        }
        self.names = Names(prolog, home, {p: it.clauses for p, it in self.predicates.items()})
        self._below: dict[Indicator, frozenset[Indicator]] = {}
        self._described: dict[str, Described] = {}

    def below(self, predicate: Indicator) -> frozenset[Indicator]:
        """What it calls, at any depth."""
        if predicate not in self._below:
            found = list(self.predicates[predicate].callees)
            seen = set(found)
            for callee in found:
                new = self.predicates[callee].callees - seen
                found += new
                seen |= new
            self._below[predicate] = frozenset(seen)
        return self._below[predicate]

    def reach(self, predicates: Iterable[Indicator]) -> set[Indicator]:
        """Those, and what they call."""
        return {each for one in predicates for each in (one, *self.below(one))}

    def used_by(self, text: str) -> set[Indicator]:
        return self.reach(self.described(text).callees)

    def traits(self, predicates: Iterable[Indicator]) -> set[str]:
        return {trait for each in self.reach(predicates) for trait in self.predicates[each].traits}

    @cached_property
    def recursive(self) -> list[Indicator]:
        return [predicate for predicate in self.predicates if predicate in self.below(predicate)]

    def hinted(self, part: str, *arities: int) -> list[Indicator]:
        return [p for p in self.predicates if p[1] in arities and hints_at(part, p[0])]

    def is_safe(self, predicates: Iterable[Indicator]) -> bool:
        """Whether trying them can do nothing that cannot be undone."""
        return self.traits(predicates) <= _UNDOABLE

    def may_try(self, text: str) -> bool:
        described = self.described(text)
        return described.effects <= _UNDOABLE and self.is_safe(described.callees)

    def described(self, text: str) -> Described:
        if text not in self._described:
            [row] = self.prolog.all("pysearch_probe:described(T, C, N, P, E)", T=text)
            self._described[text] = Described(
                row["C"],
                frozenset(row["N"]),
                _indicators(row["P"]),
                frozenset(row["E"]),
            )
        return self._described[text]

    def unknown_in(self, text: str) -> list[Indicator]:
        """The predicates that a goal calls and nothing defines."""
        goal = "pysearch_probe:(parsed(T, _Goal, _), unknown(_Goal, Name, Arity))"
        return [(row["Name"], row["Arity"]) for row in self.prolog.all(goal, T=text)]

    def call(self, text: str, predicate: Indicator | None = None) -> Call:
        """The part that a goal states. `predicate` is given where its name says all there is."""
        described = self.described(text)
        label = indicator_text(predicate) if predicate else text
        return Call(described.canonical, described.names, label, predicate)

    def values(
        self, text: str, inputs: Sequence[str], rows: Iterable[Any], output: str, most: int = 1
    ) -> list[tuple[Any, ...]]:
        """For each row of values for the variables `inputs`, the first answers for `output`."""
        rows = tuple(rows)
        if not (rows and self.may_try(text)):
            return [()] * len(rows)
        goal = "pysearch_probe:values(T, I, R, O, Most, Values)"
        [row] = self.prolog.all(goal, T=text, I=tuple(inputs), R=rows, O=output, Most=most)
        return list(row["Values"])

    def answers(self, text: str, output: str = "State", most: int = 8) -> tuple[Any, ...]:
        return self.values(text, (), [()], output, most)[0]

    def holds(self, text: str, states: Iterable[State]) -> list[bool]:
        """For each state, whether a goal over State succeeds."""
        return list(map(bool, self.values(text, ["State"], [(s,) for s in states], "None")))

    def written_like(self, state: State) -> tuple[State, ...]:
        """The terms in the file's clauses that have the shape of this state."""
        [row] = self.prolog.all("pysearch_probe:written_like(S, Terms)", S=state)
        return tuple(row["Terms"])

    @cached_property
    def steps(self) -> Prolog:
        """The worker, with steps.pl. A file that holds no search does not wait for that."""
        self.prolog.consult(Path(__file__).with_name("steps.pl"))
        self.prolog.once(
            "forall(lists:member([_N, _A], Estimates), assertz(pysearch_slices:estimates(_N, _A)))",
            Estimates=self.hinted("heuristic", 2, 3),
        )
        return self.prolog


def first_of_each(items: Iterable[T], key: Callable[[T], Hashable]) -> list[T]:
    found: dict[Hashable, T] = {}
    for item in items:
        found.setdefault(key(item), item)
    return list(found.values())


def applied(predicate: Indicator, *arguments: str) -> str:
    """The text of a call."""
    return f"{writeq(predicate[0])}({', '.join(arguments)})"


def _indicators(rows: Iterable[Any]) -> frozenset[Indicator]:
    return frozenset((name, arity) for name, arity in rows)
