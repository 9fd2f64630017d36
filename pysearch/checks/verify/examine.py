"""Try a port on a suite, and find the smallest problem on which it fails."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pysearch.checks.verify.cases import ANSWERS, Case, Trial
from pysearch.checks.verify.graphs import Graph
from pysearch.checks.verify.levels import LEVELS, Level, judge, up_to
from pysearch.checks.verify.ports import Form
from pysearch.checks.verify.results import GENERATED, Counterexample, Report, Result
from pysearch.checks.verify.suite import Suite
from pysearch.checks.verify.trace import Trace
from pysearch.errors import Error

Runner = Callable[[Trial], Trace]

_ROOM = 600
"""Goal tests for a port that goes another way than the reference, and so may need more."""

_REMEMBERS = (
    ". The port does not do the same each time: does it keep something from one search to the "
    "next, in a global, a default argument or an asserted fact? Then one run may not show this"
)


class Verdict(NamedTuple):
    case: Case
    reference: Trace
    port: Trace
    broken: dict[Level, str]

    @property
    def result(self) -> Result:
        name = self.case if isinstance(self.case, str) else GENERATED
        complete = "limit" not in (self.reference.end, self.port.end)
        return Result(name, frozenset(self.broken), complete)


def fair_levels(suite: Suite, form: Form, asked: Level | None) -> list[Level]:
    """With random numbers of its own, a port can only be asked for a valid answer.

    A Prolog version is given the reference's seed, which helps if it draws in the same way.
    """
    by_luck = "random" in suite.procedure.options and not form.takes_draws
    if not by_luck or (form.in_prolog and asked):
        return list(LEVELS)
    if asked not in (None, "valid"):
        raise Error(
            f"{suite.procedure.id} is random, so level {asked} needs the reference's draws: "
            "write solve(problem, random), where random(n) gives an integer from 0 to n - 1"
        )
    return ["valid"]


def examine(
    suite: Suite,
    name: str,
    port: Runner,
    levels: list[Level],
    level: Level | None,
    tick: Callable[[], None] = lambda: None,
) -> Report:
    """Judge `levels` on every problem. `level` must hold, and is by default the last of them."""
    level = level or levels[-1]
    verdicts: list[Verdict] = []
    answers = ANSWERS if "order" in levels else 1
    for case in suite.cases:
        verdict = _verdict(suite, port, case, answers)
        verdicts.append(verdict)
        tick()
        if verdict.port.stuck:
            if verdict.broken.keys() & up_to(level):
                break
            answers = 1  # it got stuck after its first answer, and only that one counts
    if any(verdict.port.one_answer for verdict in verdicts):
        levels = [judged for judged in levels if judged != "order"]
    return Report(
        procedure=suite.procedure.id,
        port=name,
        files=tuple(map(str, suite.files)),
        seed=suite.seed,
        level=level,
        judged=tuple(levels),
        results=tuple(verdict.result for verdict in verdicts),
        counterexample=_counterexample(suite, port, verdicts, level, answers),
    )


def _verdict(suite: Suite, port: Runner, case: Case, answers: int) -> Verdict:
    reference = suite.reference(case)
    trial = suite.trial(case)._replace(answers=answers, draws=reference.draws)
    mine = port(trial)
    if answers == 1 or mine.one_answer:
        reference = reference.first()
    behind = reference.end != "limit" or len(mine.answers) < len(reference.answers)
    if mine.end == "limit" and behind and isinstance(case, Graph):
        wanted = len(reference.answers) if reference.end == "limit" else answers
        mine = port(trial._replace(answers=wanted, max_tests=_ROOM))
    broken = judge(reference, mine)
    if mine.end == "limit" and isinstance(case, str):
        # In a large space, a port that goes another way may rightly need far longer.
        so_far = replace(reference, answers=reference.answers[: len(mine.answers)], end="limit")
        broken = judge(so_far, mine) | {k: why for k, why in broken.items() if k == "tests"}
    return Verdict(case, reference, mine, broken)


def _counterexample(
    suite: Suite, port: Runner, verdicts: list[Verdict], level: Level, answers: int
) -> Counterexample | None:
    """It shows the gravest failure: getting stuck, or else the first level that is broken."""
    failures = [
        (broken, verdict)
        for broken in up_to(level)
        for verdict in verdicts
        if broken in verdict.broken
    ]
    if not failures:
        return None
    broken, found = min(failures, key=lambda f: (not f[1].port.stuck, isinstance(f[1].case, str)))
    remembers = not found.port.stuck and _remembers(suite, port, verdicts[0], answers)
    if isinstance(found.case, Graph) and not (found.port.stuck or remembers):
        found = _shrunk(suite, port, found, broken, answers)
    source = found.case.source() if isinstance(found.case, Graph) else None
    reason = found.broken[broken] + (_REMEMBERS if remembers else "")
    return Counterexample(found.result.problem, source, broken, reason, found.reference, found.port)


def _remembers(suite: Suite, port: Runner, first: Verdict, answers: int) -> bool:
    """Whether the first problem now goes another way. If so, a failure may not repeat alone."""
    again = _verdict(suite, port, first.case, answers).port
    return not again.stuck and again.first().steps() != first.port.first().steps()


def _shrunk(suite: Suite, port: Runner, found: Verdict, level: Level, answers: int) -> Verdict:
    from pysearch.checks.verify.shrink import Enough, shrink

    assert isinstance(found.case, Graph)
    failures = {repr(found.case): found}

    def fails(graph: Graph) -> bool:
        verdict = _verdict(suite, port, graph, answers)
        if verdict.port.stuck:
            raise Enough
        if level in verdict.broken:
            failures[repr(graph)] = verdict
        return level in verdict.broken

    return failures[repr(shrink(found.case, suite.recipe, fails))]
