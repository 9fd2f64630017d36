"""Two runs of one search, and the first point at which they differ."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pysearch.catalog import Procedure
from pysearch.checks.counting import counted
from pysearch.errors import Error, LimitReached
from pysearch.search import Model, Run, Search, opened, resolve_procedure
from pysearch.search.model import ProblemLike
from pysearch.search.resolve import ProcedureLike
from pysearch.solution import Solution, text
from pysearch.terms import identical

Kind = Literal["goal test", "answer", "end"]
Event = tuple[Kind, int, Any]


class Difference(NamedTuple):
    """What each side did at the goal test or answer numbered `index`, from 0."""

    kind: Kind
    index: int  # type: ignore[assignment]
    reference: str
    port: str


@dataclass(frozen=True, repr=False)
class Comparison:
    """The reference run, which is right by definition, beside the port's."""

    reference: Run
    port: Run

    @cached_property
    def difference(self) -> Difference | None:
        """The first one. Where a limit stopped a run, only what came before it is compared."""
        for ours, theirs in zip_longest(_events(self.reference), _events(self.port)):
            if ours is None or theirs is None:
                return None
            if not _same(ours, theirs):
                kind, index, _ = theirs if ours[0] == "end" else ours
                return Difference(kind, index, _words(ours, kind), _words(theirs, kind))
        return None

    @property
    def agree(self) -> bool:
        return self.difference is None

    @property
    def complete(self) -> bool:
        """False if a limit stopped a run: then agreement is only agreement so far."""
        return "limit" not in (self.reference.end, self.port.end)

    @property
    def title(self) -> str:
        return f"{self.reference.procedure.id} on {self.reference.problem}"

    @property
    def sides(self) -> tuple[str, str]:
        """What to call the reference and the port."""
        ours = self.port.procedure is self.reference.procedure
        return "Prolog", "Python" if ours else self.port.procedure.id

    @property
    def verdict(self) -> str:
        if difference := self.difference:
            kind, index, *deeds = difference
            where = "how they end" if kind == "end" else f"{kind} {index + 1}"
            lines = (f"  {side}: {deed}" for side, deed in zip(self.sides, deeds, strict=True))
            return "\n".join([f"They differ at {where}:", *lines])
        shorter = min(self.reference, self.port, key=lambda run: (run.tests, run.end != "limit"))
        same = f"{counted(len(shorter.answers), 'answer')}, {counted(shorter.tests, 'goal test')}"
        if self.complete:
            return f"They agree: {same}."
        return f"They agree so far ({same}), but {shorter.stopped_by or 'a limit came first'}."

    def as_json(self, trace: bool = False) -> dict[str, Any]:
        return {
            "agree": self.agree,
            "complete": self.complete,
            "difference": self.difference and self.difference._asdict(),
            "reference": self.reference.as_json(trace),
            "port": self.port.as_json(trace),
        }

    def __repr__(self) -> str:
        return f"{self.title}. {self.verdict}"

    def _repr_html_(self) -> str:
        from pysearch.show.side_by_side import comparison_html

        return comparison_html(self)


def compare(
    problem: ProblemLike | Model,
    procedure: ProcedureLike,
    n: int = 1,
    port: ProcedureLike | None = None,
    **options: Any,
) -> Comparison:
    """Run a procedure in Prolog and in Python, or `port` in place of ours. Options are `solve`'s.

    An error in the reference run is raised. An error in the port is a difference.
    """
    with opened(problem, options) as (model, settings):
        ours = resolve_procedure(procedure, model.limits)
        theirs = ours if port is None else resolve_procedure(port, model.limits)
        if port is None and ours.load() is None:
            raise Error(f"{ours.id} has no Python twin: name one of ours, and give it as the port")
        settings["trace"] = True
        reference = Search(model, ours, "prolog", **settings).collect(n)
        if reference.end == "error" and reference.stopped_by:
            raise reference.stopped_by
        return Comparison(reference, _run_port(model, theirs, reference, n, settings))


def _run_port(model: Model, port: Procedure, reference: Run, n: int, settings: Any) -> Run:
    allowed = settings["limits"].max_tests if reference.end == "limit" else 0
    settings = settings | {"draws": reference.draws}
    if reference.end == "limit":  # There is nothing to compare beyond that point.
        settings["limits"] = replace(settings["limits"], max_tests=max(reference.tests, 1))
    if "bound" not in port.options:
        settings["bound"] = None
    run = Search(model, port, port.engine, **settings).collect(n)
    if run.end == "limit" and run.tests == reference.tests < allowed:
        return replace(run, stopped_by=LimitReached("stopped where Prolog did", "tests"))
    return run


def _events(run: Run) -> Iterator[Event]:
    """Goal tests and answers, in the order in which they happened. A limit is no event."""
    tests = enumerate(run.goal_tests)
    done = 0
    for index, (answer, due) in enumerate(zip(run.answers, run.tests_at, strict=True)):
        for _, (number, state) in zip(range(due - done), tests, strict=False):
            yield "goal test", number, state
        done = due
        yield "answer", index, answer
    yield from (("goal test", number, state) for number, state in tests)
    if run.end != "limit":
        yield "end", 0, run


def _same(ours: Event, theirs: Event) -> bool:
    (kind, _, a), (their_kind, _, b) = ours, theirs
    if kind != their_kind:
        return False
    if kind == "end":
        return bool(a.end == b.end != "error")
    return same_answer(a, b) if kind == "answer" else identical(a, b)


def same_answer(reference: Solution, port: Solution) -> bool:
    """A port may give the states of a plan in place of its actions."""
    return identical(reference.answer, port.answer) or identical(reference.states, port.answer)


def _words(event: Event, expected: Kind) -> str:
    kind, _, what = event
    if kind == "end" and what.end == "error":
        return f"raised {type(what.stopped_by).__name__}: {what.stopped_by}"
    if kind == "end":
        return "ended, with no more answers"
    shown = str(what) if kind == "answer" else text(what)
    return shown if kind == expected else f"{'answered' if kind == 'answer' else 'tested'} {shown}"
