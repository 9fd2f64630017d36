"""`compare`: one search in both languages, or against a port."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pysearch.catalog import Procedure
from pysearch.checks.deeds import deed
from pysearch.checks.judge import Level, broken_levels, check_level, fair_levels, parting, up_to
from pysearch.checks.repeats import check_repeats
from pysearch.errors import Error, LimitReached
from pysearch.messages import counts, runs
from pysearch.messages import verdicts as say
from pysearch.options import Options
from pysearch.read import Model, ProblemLike, ProcedureLike, read_problem, read_procedure
from pysearch.read.searches import WrongInterface
from pysearch.reading import Reading
from pysearch.runs import Run, Search
from pysearch.runs.events import Answered, Ended
from pysearch.runs.record import Step
from pysearch.solution import text

Kind = Literal["goal test", "answer", "end"]


class Difference(NamedTuple):
    """What each side did at the goal test or answer numbered `index`, from 0.

    That is the state or the answer or, for a side that did something else, words that say what.
    """

    kind: Kind
    index: int  # type: ignore[assignment]
    reference: str
    port: str


@dataclass(frozen=True, repr=False)
class Comparison:
    """The reference run, which is right by definition, beside the port's. `level` must hold."""

    reference: Run
    port: Run
    level: Level = "tests"
    ample_tests: bool = False  # the port was allowed all the goal tests that it could need

    def __post_init__(self) -> None:
        """Where the port's goal tests cannot be seen, only answers and endings are compared."""
        if self.port.procedure.hides_tests:
            for side in ("reference", "port"):
                object.__setattr__(self, side, getattr(self, side).outcome())

    @cached_property
    def broken(self) -> dict[Level, str]:
        return broken_levels(self.reference, self.port, self.ample_tests)

    @cached_property
    def step(self) -> int | None:
        """The index of the first step at which they differ."""
        return parting(self.reference, self.port)

    @property
    def difference(self) -> Difference | None:
        """The first one. Beyond a limit that stopped the reference, nothing is compared."""
        if self.step is None:
            return None
        steps = self.reference.steps[self.step], self.port.steps[self.step]
        # Where one answers and the other makes another goal test, that test is the difference.
        kind = min(map(type, steps), key=lambda kind: (kind is Ended, kind is Answered))
        index = sum(type(step) is kind for step in self.reference.steps[: self.step])
        name: Kind = "end" if kind is Ended else "answer" if kind is Answered else "goal test"
        sides = [
            _subject(step) if type(step) is kind is not Ended else deed(run, self.step)
            for run, step in zip((self.reference, self.port), steps, strict=True)
        ]
        return Difference(name, index, *sides)

    @property
    def agree(self) -> bool:
        return self.broken.keys().isdisjoint(up_to(self.level))

    @property
    def complete(self) -> bool:
        """False if a limit stopped a run: then agreement is only agreement so far."""
        return "limit" not in (self.reference.end, self.port.end)

    @property
    def reading(self) -> Reading:
        """How the problem was read, and the port if it is a user's."""
        return self.reference.reading.plus(self.port.reading, self.port.reading.notes)

    @property
    def title(self) -> str:
        return runs.TITLE(procedure=self.reference.procedure.id, problem=self.reference.problem)

    @property
    def sides(self) -> tuple[str, str]:
        """What to call the reference and the port."""
        is_twin = self.port.procedure == self.reference.procedure
        return "Prolog", "Python" if is_twin else self.port.procedure.id

    @property
    def verdict(self) -> str:
        if difference := self.difference:
            return self._parting(difference)
        answers, effort = counts.ANSWERS(len(self.reference.answers)), self.reference.effort
        if self.port.procedure.hides_tests:
            effort = say.TESTS_NOT_COMPARED()
        if self.complete:
            return say.AGREE(answers=answers, effort=effort)
        side, run = (0, self.reference) if self.reference.limit else (1, self.port)
        return say.AGREE_SO_FAR(
            answers=answers, effort=effort, side=self.sides[side], limit=run.ending
        )

    def as_json(self, trace: bool = False) -> dict[str, Any]:
        return {
            "agree": self.agree,
            "complete": self.complete,
            "reading": self.reading.as_json(),
            "level": self.level,
            "difference": self.difference and self.difference._asdict(),
            "reference": self.reference.as_json(trace),
            "port": self.port.as_json(trace),
        }

    def _parting(self, difference: Difference) -> str:
        number = difference.index + 1
        if self.agree:
            headline = say.AGREE_AT_LEVEL(level=self.level)
        elif self.port.limit and self.step == len(self.port.steps) - 1:
            headline = say.ONE_STOPPED(side=self.sides[1], limit=self.port.ending)
        elif difference.kind == "end":
            headline = say.DIFFER_AT_THE_END()
        elif difference.kind == "answer":
            headline = say.DIFFER_AT_ANSWER(number=number)
        elif self.reference.procedure.counts_expansions:
            headline = say.DIFFER_AT_EXPANSION(number=number)
        else:
            headline = say.DIFFER_AT_TEST(number=number)
        done = (deed(run, self.step or 0) for run in (self.reference, self.port))
        deeds = zip(self.sides, done, strict=True)
        return "\n".join([headline, *(f"  {side}: {words}" for side, words in deeds)])

    def __repr__(self) -> str:
        return "\n".join([f"{self.title}. {self.verdict}", *self.reading.lines()])

    def _repr_html_(self) -> str:
        from pysearch.show.side_by_side import comparison_html

        return comparison_html(self)


def compare(
    problem: ProblemLike,
    procedure: ProcedureLike,
    n: int = 1,
    port: ProcedureLike | None = None,
    level: Level | None = None,
    **options: Any,
) -> Comparison:
    """Run a procedure in Prolog and in Python, or `port` in place of ours. Options are `solve`'s.

    An error in the reference run is raised, as is one for a problem that does not repeat. An error
    in the port is a difference.
    """
    check_level(level)
    chosen = Options.of(**options)
    with read_problem(problem, chosen) as model:
        # With two files of a user's, `entry` is the port's unless only the reference can take it.
        is_the_ports = port is not None and ("(" not in (chosen.entry or "") or _is_prolog(port))
        ours = read_procedure(procedure, chosen.but(entry=None) if is_the_ports else chosen)
        for_the_port = chosen if is_the_ports or not ours.is_users else chosen.but(entry=None)
        if port is None and ours.engine == "prolog":
            raise Error(say.NO_TWIN(procedure=ours.id))
        theirs = ours if port is None else read_procedure(port, for_the_port, port_of=ours)
        if model.lopsided(ours.weighs):
            raise Error(say.ANOTHER_PROBLEM(problem=model.name), file=str(model.prolog_file))
        reference = Search(model, ours, chosen.but(engine="prolog"), "tests").run(n)
        if reference.end == "error" and reference.stopped_by:
            raise reference.stopped_by
        if theirs.engine == "prolog":
            theirs = model.library.load(theirs).procedure
        levels = fair_levels(ours, theirs, level)
        run = _run_port(model, theirs, reference, n, chosen)
        comparison = Comparison(reference, run, level or levels[-1])
        if not comparison.agree and comparison.step is not None:
            check_repeats(model, ours, reference, comparison.step, n, chosen)
        return comparison


def _is_prolog(port: ProcedureLike) -> bool:
    return str(port).lower().endswith(".pl")


def _run_port(model: Model, port: Procedure, reference: Run, n: int, options: Options) -> Run:
    """It has the reference's limits, but stops where the reference did, if that was stopped."""
    allowed = options.limits(reference.procedure.max_tests).max_tests
    options = options.but(
        engine=None,
        bound=options.bound if "bound" in (port.port_of or port).options else None,
        max_tests=max(reference.tests, 1) if reference.limit else allowed,
    )
    run = Search(model, port, options, "tests", draws=reference.draws).run(n)
    if isinstance(run.stopped_by, WrongInterface):
        raise run.stopped_by
    if run.limit == "tests" and reference.limit not in (None, "tests"):
        return run.ended_by(LimitReached(say.STOPPED_WITH_PROLOG(), "tests"))
    return run


def _subject(step: Step) -> str:
    return str(step.solution) if type(step) is Answered else text(step[0])
