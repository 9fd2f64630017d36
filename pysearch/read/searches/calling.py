"""Calling a user's search in the way that it expects."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from inspect import Parameter, signature
from typing import Any, Literal

from pysearch.errors import Error
from pysearch.messages import searches as say
from pysearch.problem import Problem
from pysearch.read.searches.graphs import LazyGraph, LazyTable, Shape, by_two_states
from pysearch.read.searches.names import ArgumentRole
from pysearch.read.searches.problems import HandedParts
from pysearch.read.searches.results import answer_in, paths_in
from pysearch.read.searches.states import Guise, HandedStates
from pysearch.read.searches.surroundings import Function, Snapshot, namespace_of, replaced

Style = Literal["ours", "aima", "simpleai", "pacman", "graph"]

_CALLS = {
    "aima": say.AIMA,
    "simpleai": say.SIMPLEAI,
    "pacman": say.PACMAN,
    "lists": say.LISTS,
    "sets": say.SETS,
    "pairs": say.PAIRS,
    "costs first": say.COSTS_FIRST,
    "dicts": say.DICTS,
    "weights": say.WEIGHTS,
}


class WrongInterface(Error):
    """A search that cannot be called as it is written. Nothing is known of its answers."""


@dataclass(frozen=True)
class Interface:
    """What to put in each parameter, and in each global variable that stands in for one."""

    parameters: Mapping[str, ArgumentRole]
    variables: Mapping[str, ArgumentRole] = field(default_factory=dict)
    style: Style = "ours"
    shape: Shape = "lists"
    form: Guise = "states"
    nests_estimates: bool = False  # it looks them up by two states, as h[goal][state]
    part: Any = None  # where its result has the path, if it has other things too
    hides_tests: bool = False  # it compares states with the one goal


@dataclass(frozen=True)
class UsersSearch:
    """`siblings` are those of its file. With a `snapshot`, each search starts afresh from that."""

    name: str
    function: Function
    interface: Interface
    siblings: AbstractContextManager[None] = field(default_factory=nullcontext)
    snapshot: Snapshot | None = None

    @property
    def takes_draws(self) -> bool:
        """A function that has a parameter `random` is given them, as our random searches are."""
        return "random" in signature(self.function).parameters

    def __str__(self) -> str:
        how = self.interface
        if how.style == "ours":
            call = self.name
        else:
            words = _CALLS[how.shape if how.style == "graph" else how.style]
            call = words(name=self.name, roles=", ".join(how.parameters.values()))
        if how.form != "states":
            call = say.BY_NAME(call=call)
        if how.variables:
            call = say.IN_PLACE_OF(call=call, names=", ".join(how.variables))
        return say.COUNTS_EXPANSIONS(call=call) if how.hides_tests else call

    def __call__(self, problem: Problem, unwatched: Problem | None = None, **extra: Any) -> Any:
        """Its answer, or an iterator of them. They are read with the help of `unwatched`."""
        result, unwatched = self.result(problem, **extra), unwatched or problem
        if isinstance(result, Iterator):
            return self._answers(result, unwatched)
        return self.answer(result, unwatched)

    def result(self, problem: Problem, **extra: Any) -> Any:
        """What the function gives, as it gives it."""
        if self.snapshot:
            self.snapshot.restore()
        states = HandedStates(problem.initial, self.interface.form)
        with states:
            values = self._values(HandedParts(problem, states))
        with self._running(states, values):
            result = self._call(values, extra)
        return self._resumed(result, states, values) if isinstance(result, Iterator) else result

    def answer(self, result: Any, problem: Problem) -> Any:
        """In other interfaces than ours, `[]` and any text also say that there is no solution."""
        answer = answer_in(result, problem, self.interface.part)
        is_ours = self.interface.style == "ours"
        if isinstance(answer, tuple) and not answer and (not is_ours or paths_in(result, problem)):
            return answer if problem.is_goal(problem.initial) else None  # It may be the empty plan.
        return None if isinstance(answer, str) and not is_ours else answer

    def _values(self, parts: HandedParts) -> dict[ArgumentRole, Any]:
        return {
            "problem": parts.under_every_name(),
            "graph": LazyGraph(parts, self.interface.shape),
            "start": parts.start,
            "goal": parts.goals[0] if parts.goals else None,
            "goals": [*parts.goals],
            "estimates": by_two_states(parts)
            if self.interface.nests_estimates
            else LazyTable(parts.estimate),
            "costs": LazyTable(parts.cost, has_pairs_for_keys=True),
        }

    def _call(self, values: dict[ArgumentRole, Any], extra: dict[str, Any]) -> Any:
        named = {name: values[role] for name, role in self.interface.parameters.items()}
        in_order = []
        for name, parameter in signature(self.function).parameters.items():
            if name not in named or parameter.kind is Parameter.KEYWORD_ONLY:
                break
            in_order.append(named.pop(name))
        return self.function(*in_order, **named, **extra)

    @contextmanager
    def _running(self, states: HandedStates, values: dict[ArgumentRole, Any]) -> Iterator[None]:
        variables = {name: values[role] for name, role in self.interface.variables.items()}
        try:
            with self.siblings, states, replaced(namespace_of(self.function), variables):
                yield
        except AttributeError as error:
            if error.obj is not values["problem"]:
                raise
            raise WrongInterface(say.NO_SUCH_PART(name=self.name, part=error.name)) from error

    def _resumed(
        self, results: Iterator[Any], states: HandedStates, values: dict[ArgumentRole, Any]
    ) -> Iterator[Any]:
        """A generator may end by returning one more."""
        while True:
            with self._running(states, values):
                try:
                    result = next(results)
                except StopIteration as end:
                    last = end.value
                    break
            yield result
        yield last

    def _answers(self, results: Iterator[Any], problem: Problem) -> Generator[Any, None, None]:
        for result in results:
            if (answer := self.answer(result, problem)) is not None:
                yield answer
