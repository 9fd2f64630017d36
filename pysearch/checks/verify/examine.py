"""Try a port on a suite, and find the smallest problem on which it fails."""

from collections.abc import Callable
from typing import NamedTuple

from pysearch.checks.compare import Comparison
from pysearch.checks.deeds import deed, fault_of
from pysearch.checks.judge import Level, up_to
from pysearch.checks.verify.cases import ANSWERS, Case, Trial
from pysearch.checks.verify.graphs import Graph
from pysearch.checks.verify.results import GENERATED, Counterexample, Report, Result
from pysearch.checks.verify.suite import Suite
from pysearch.messages import verdicts as say
from pysearch.reading import Reading
from pysearch.runs import Run

Runner = Callable[[Trial], Run]

_ROOM = 600
"""Goal tests for a port that goes another way than the reference, and so may need more."""


class Tried(NamedTuple):
    case: Case
    runs: Comparison

    @property
    def result(self) -> Result:
        name = self.case if isinstance(self.case, str) else GENERATED
        return Result(name, frozenset(self.runs.broken), self.runs.complete)

    @property
    def stuck(self) -> bool:
        """Whether it would be slow or useless to run the port again."""
        fault = fault_of(self.runs.port)
        return fault is not None and fault.fault != "error"


def examine(
    suite: Suite,
    name: str,
    port: Runner,
    levels: tuple[Level, ...],
    level: Level | None,
    tick: Callable[[], None] = lambda: None,
) -> Report:
    """Judge `levels` on every problem. `level` must hold, and is by default the last of them."""
    asked, level = level, level or levels[-1]
    tried: list[Tried] = []
    answers = ANSWERS if "order" in levels else 1
    for case in suite.cases:
        tried.append(latest := _try(suite, port, case, answers))
        tick()
        if latest.stuck:
            if latest.runs.broken.keys() & up_to(level):
                break
            answers = 1  # It got stuck after its first answer, and only that one counts.
    if any(each.runs.port.returns_one for each in tried):
        levels = tuple(judged for judged in levels if judged != "order")
        level = asked or levels[-1]
    entry = tried[0].runs.port.reading.get("entry")
    return Report(
        procedure=suite.procedure.id,
        convention=tuple(suite.procedure.convention_lines()),
        port=name,
        files=tuple(map(str, suite.files)),
        options=suite.options,
        level=level,
        judged=levels,
        results=tuple(each.result for each in tried),
        counterexample=_counterexample(suite, port, tried, level, answers),
        reading=Reading({"entry": entry} if entry else {}),
    )


def _try(suite: Suite, port: Runner, case: Case, answers: int) -> Tried:
    reference, is_small = suite.reference(case), isinstance(case, Graph)
    trial = suite.trial(case)._replace(answers=answers, draws=reference.draws)
    mine = port(trial)
    if answers == 1 or mine.returns_one:
        reference, mine = reference.to_first_answer(), mine.to_first_answer()
    behind = not reference.limit or len(mine.answers) < len(reference.answers)
    if mine.limit == "tests" and behind and is_small:
        wanted = len(reference.answers) if reference.limit or mine.returns_one else answers
        mine = port(trial._replace(answers=max(wanted, 1), max_tests=_ROOM))
    return Tried(case, Comparison(reference, mine, ample_tests=is_small))


def _counterexample(
    suite: Suite, port: Runner, tried: list[Tried], level: Level, answers: int
) -> Counterexample | None:
    """It shows the gravest failure: getting stuck, or else the first level that is broken."""
    failures = [(name, each) for name in up_to(level) for each in tried if name in each.runs.broken]
    if not failures:
        return None
    broken, found = min(failures, key=lambda f: (not f[1].stuck, isinstance(f[1].case, str)))
    remembers = not found.stuck and _remembers(suite, port, tried[0], answers)
    if isinstance(found.case, Graph) and not (found.stuck or remembers):
        found = _shrunk(suite, port, found, broken, answers)
    source = found.case.source() if isinstance(found.case, Graph) else None
    reason = found.runs.broken[broken]
    reason = say.REMEMBERS(reason=reason) if remembers else reason
    return Counterexample(found.result.problem, source, broken, reason, found.runs)


def _remembers(suite: Suite, port: Runner, first: Tried, answers: int) -> bool:
    """Whether the first problem now goes another way. If so, a failure may not repeat alone."""
    again = _try(suite, port, first.case, answers)
    runs = (each.runs.port.to_first_answer() for each in (first, again))
    before, now = ([deed(run, index) for index in range(len(run.steps))] for run in runs)
    return not again.stuck and before != now


def _shrunk(suite: Suite, port: Runner, found: Tried, level: Level, answers: int) -> Tried:
    from pysearch.checks.verify.shrink import Enough, shrink

    assert isinstance(found.case, Graph)
    failures = {repr(found.case): found}

    def fails(graph: Graph) -> bool:
        tried = _try(suite, port, graph, answers)
        if tried.stuck:
            raise Enough
        if level in tried.runs.broken:
            failures[repr(graph)] = tried
        return level in tried.runs.broken

    return failures[repr(shrink(found.case, suite.recipe, fails))]
