"""Try a port on a suite, and find the smallest problem on which it fails."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pysearch.checks.comparison import Comparison
from pysearch.checks.deeds import deed, fault_of
from pysearch.checks.judge import Level, default_level, up_to
from pysearch.checks.strategy import Ruling
from pysearch.checks.strategy.finding import Finding, finding_of, why_dearer
from pysearch.checks.verify.cases import ANSWERS, ROOM, Case, Trial
from pysearch.checks.verify.graphs import FactGraph
from pysearch.checks.verify.natural import is_fair, oddities
from pysearch.checks.verify.results import GENERATED, Counterexample, Report, Result
from pysearch.checks.verify.shrink import Enough, shrink
from pysearch.checks.verify.suite import Suite
from pysearch.messages import verdicts as say
from pysearch.reading import Reading
from pysearch.runs import Run

Runner = Callable[[Trial], Run]


class Tried(NamedTuple):
    case: Case
    runs: Comparison

    @property
    def result(self) -> Result:
        name = self.case if isinstance(self.case, str) else GENERATED
        odd = oddities(self.case) if isinstance(self.case, FactGraph) else set()
        is_edge_case = not odd.isdisjoint(("unsolvable", "solved"))
        return Result(name, frozenset(self.runs.broken), self.runs.complete, is_edge_case)

    @property
    def stuck(self) -> bool:
        """Whether it would be slow or useless to run the port again."""
        fault = fault_of(self.runs.port)
        return fault is not None and fault.fault != "error"

    @property
    def is_only_slow(self) -> bool:
        """It ran out of goal tests, and not by going in circles. Another failure will say why."""
        ruling = self.runs.ruling
        return self.runs.port.limit == "tests" and not (ruling and ruling.misses_a_solution)

    @property
    def plainness(self) -> tuple[object, ...]:
        """What to show sorts first: a generated problem, as natural and small as can be."""
        if isinstance(self.case, str):
            return (1,)
        return 0, len(oddities(self.case)), not self.passes_over_a_node, self.case.size

    @property
    def passes_over_a_node(self) -> bool:
        """Of all missteps, that is the easiest to see."""
        ruling = self.runs.ruling if "strategy" in self.runs.broken else None
        return bool(
            ruling and ruling.misstep and ruling.misstep.kind in ("out of turn", "too soon")
        )

    def shown(self, level: Level, reason: str, finding: Finding | None = None) -> Counterexample:
        graph = self.case if isinstance(self.case, FactGraph) else None
        source = graph.source() if graph else None
        return Counterexample(self.result.problem, source, level, reason, self.runs, finding, graph)


def examine(
    suite: Suite,
    name: str,
    port: Runner,
    levels: tuple[Level, ...],
    level: Level | None,
    tick: Callable[[], None] = lambda: None,
) -> Report:
    """Judge `levels` on every problem. `level` must hold, and is by default the last of them."""
    asked, level = level, level or default_level(suite.procedure, levels)
    tried: list[Tried] = []
    one_answer = suite.any_ties and suite.procedure.family == "modern"  # They give no more.
    answers = ANSWERS if "order" in levels and not one_answer else 1
    for case in suite.cases:
        tried.append(latest := _try(suite, port, case, answers))
        tick()
        if latest.stuck:
            if latest.runs.broken.keys() & up_to(level):
                break
            answers = 1  # It got stuck after its first answer, and only that one counts.
    if one_answer or any(each.runs.port.returns_one for each in tried):
        levels = tuple(judged for judged in levels if judged != "order")
        level = asked or default_level(suite.procedure, levels)
    entry = tried[0].runs.port.reading.get("entry")
    counterexample = _counterexample(suite, port, tried, level, answers)
    return Report(
        procedure=suite.procedure.id,
        convention=tuple(suite.procedure.convention_lines()),
        port=name,
        files=tuple(map(str, suite.files)),
        options=suite.options,
        level=level,
        judged=levels,
        results=tuple(each.result for each in tried),
        counterexample=counterexample,
        caveat=None if counterexample else _caveat(tried),
        reading=Reading({"entry": entry} if entry else {}),
    )


def _try(suite: Suite, port: Runner, case: Case, answers: int) -> Tried:
    (reference, problem), is_small = suite.solved(case), isinstance(case, FactGraph)
    strategy = suite.strategy
    watched = strategy is not None and not suite.recipe.tangled
    trial = suite.trial(case)._replace(answers=answers, draws=reference.draws, watched=watched)

    def compared(mine: Run, ample_tests: bool) -> Comparison:
        theirs = reference
        if answers == 1 or mine.returns_one:
            theirs, mine = theirs.to_first_answer(), mine.to_first_answer()
        ruling = Ruling(strategy, problem, theirs, mine, ample_tests) if strategy else None
        return Comparison(theirs, mine, ample_tests=ample_tests, ruling=ruling)

    runs = compared(port(trial), is_small)
    theirs, mine = runs.reference, runs.port
    behind = not theirs.limit or len(mine.answers) < len(theirs.answers)
    if mine.limit != "tests" or not behind or not is_small or trial.max_tests == ROOM:
        return Tried(case, runs)
    if suite.any_ties and runs.ruling and runs.ruling.need_not_end:
        return Tried(case, replace(runs, ample_tests=False))
    wanted = len(theirs.answers) if theirs.limit or mine.returns_one else answers
    return Tried(case, compared(port(trial._replace(answers=max(wanted, 1), max_tests=ROOM)), True))


def _counterexample(
    suite: Suite, port: Runner, tried: list[Tried], level: Level, answers: int
) -> Counterexample | None:
    """It shows the gravest failure: getting stuck, or else the first level that is broken."""
    failures = [(name, each) for name in up_to(level) for each in tried if name in each.runs.broken]
    if not failures:
        return None
    if suite.any_ties:
        failures = [(name, each) for name, each in failures if not each.is_only_slow] or failures
    broken, found = min(failures, key=lambda f: (not f[1].stuck, isinstance(f[1].case, str)))
    if not found.stuck:
        alike = (each for name, each in failures if name == broken)
        found = min(alike, key=lambda each: each.plainness)
    if not found.stuck and _remembers(suite, port, tried[0], answers):
        return found.shown(broken, say.REMEMBERS(reason=found.runs.broken[broken]))
    if isinstance(found.case, FactGraph) and not found.stuck:
        found = _shrunk(suite, port, found, broken, answers)
    return _explained(found, broken, tried)


def _explained(found: Tried, level: Level, tried: list[Tried]) -> Counterexample:
    """A mistake is named only if it accounts for the port's runs on all the problems."""
    ruling, reason, finding = found.runs.ruling, found.runs.broken[level], None
    if ruling and isinstance(found.case, FactGraph):
        ruling.chart.explore()
    if ruling and level == "cost":
        reason = why_dearer(ruling, reason) or reason
        strict = finding_of(ruling.had_it_reopened) if ruling.had_it_reopened else None
        finding = replace(strict, mistake=None) if strict else None
    elif ruling and (level == "strategy" or ruling.misses_a_solution):
        finding = finding_of(ruling, [each.runs.ruling for each in tried if each.runs.ruling])
        reason = finding.reason if finding else reason
    return found.shown(level, reason, finding)


def _caveat(tried: list[Tried]) -> Counterexample | None:
    """Where a port that passes misses the best answer, by a weakness of its textbook's."""
    found = min((e for e in tried if e.runs.caveat), key=lambda e: e.plainness, default=None)
    return found and _explained(found, "cost", tried)


def _remembers(suite: Suite, port: Runner, first: Tried, answers: int) -> bool:
    """Whether the first problem now goes another way. If so, a failure may not repeat alone."""
    again = _try(suite, port, first.case, answers)
    runs = (each.runs.port.to_first_answer() for each in (first, again))
    before, now = ([deed(run, index) for index in range(len(run.steps))] for run in runs)
    return not again.stuck and before != now


def _shrunk(suite: Suite, port: Runner, found: Tried, level: Level, answers: int) -> Tried:
    """A smaller problem must break the level in the same way, and be fair if this one was."""
    assert isinstance(found.case, FactGraph)
    failures = {repr(found.case): found}

    def manner(tried: Tried) -> tuple[bool, ...]:
        broken = tried.runs.broken
        is_plain = level == "strategy" and tried.passes_over_a_node
        return level in broken, "valid" in broken, fault_of(tried.runs.port) is None, is_plain

    def fails(graph: FactGraph) -> bool:
        if suite.strategy and suite.any_ties and not is_fair(graph, suite.strategy):
            return False
        failures[repr(graph)] = tried = _try(suite, port, graph, answers)
        if tried.stuck:
            raise Enough
        return manner(tried) == manner(found)

    return failures[repr(shrink(found.case, suite.recipe, fails))]
