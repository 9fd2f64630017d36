"""`verify`: one port against its reference, or all of ours."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from pysearch.catalog import PROCEDURES, Procedure, find_procedure
from pysearch.catalog.conventions import all_following, choices_of, following
from pysearch.checks.deeds import Misbehaved
from pysearch.checks.judge import LEVELS, Level, check_level, fair_levels
from pysearch.checks.progress import Progress, ticker
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.examine import examine
from pysearch.checks.verify.isolation import IsolatedPort
from pysearch.checks.verify.ports import Port
from pysearch.checks.verify.results import Report, Summary
from pysearch.checks.verify.suite import Suite
from pysearch.errors import Error
from pysearch.messages import verdicts as say
from pysearch.options import Folder, Options
from pysearch.read import ProcedureLike

EXAMPLES_FOR_A_PORT, EXAMPLES_FOR_OURS = 300, 60
TIMEOUT, MEMORY = 3.0, 2**30


def verify(
    procedure: str | None = None,
    port: ProcedureLike | None = None,
    level: Level | None = None,
    seed: int = 0,
    prolog_dir: Folder = None,
    *,
    entry: str | None = None,
    examples: int | None = None,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    progress: Progress | None = None,
    **convention: Any,
) -> Report | Summary:
    """Check a port against the Prolog procedure, on generated problems and the courses' own.

    `port` is a Python function, or a `.py` or `.pl` file. Without it our own Python is
    checked, and without `procedure` all of it is. `examples` is the number of generated problems,
    and `timeout` a port's seconds for each problem. `ties`, `repeated`, `test_when` and `weight`
    set the reference's convention.
    """
    check_level(level)
    if procedure is None and port is not None:
        raise Error(say.NAME_THE_PROCEDURE())
    if procedure is None:
        references = all_following(PROCEDURES.values(), choices_of(convention))
    else:
        references = [reference_named(procedure, **convention)]
    ours = port is None
    if examples is None:
        examples = EXAMPLES_FOR_OURS if ours else EXAMPLES_FOR_A_PORT
    for_the_port = Options.of(entry=entry, seed=seed, timeout=timeout, memory=memory)
    with Bench(Options(seed=seed, prolog_dir=prolog_dir)) as bench:
        suites = [Suite(reference, bench, examples, ours) for reference in references]
        tick = ticker(progress, sum(len(suite.cases) for suite in suites))
        if port is not None:
            return _verify_port(suites[0], port, level, for_the_port, tick)
        reports = [examine(s, "Python", s.ours, LEVELS, level, tick) for s in suites]
    return Summary(tuple(reports), seed) if procedure is None else reports[0]


def reference_named(procedure: object, **convention: Any) -> Procedure:
    if not isinstance(procedure, str):
        raise Error(say.PROCEDURE_COMES_FIRST())
    return following(find_procedure(procedure), choices_of(convention))


def _verify_port(
    suite: Suite,
    port: ProcedureLike,
    level: Level | None,
    options: Options,
    tick: Callable[[], None],
) -> Report:
    """A file runs in a process of its own. A function can only run in this one."""
    runner: Port | IsolatedPort
    if isinstance(port, str | os.PathLike) and Path(port).suffix:
        runner = IsolatedPort(os.fspath(port), suite.procedure, options)
    else:
        runner = Port(port, suite.procedure, options)
    with closing(runner):
        suite.reference(suite.cases[0])  # The two workers start at the same time.
        loaded = runner.load()
        if isinstance(loaded, Misbehaved):
            error = Error(loaded.message)
            error.suggestions = loaded.suggestions
            raise error
        levels = fair_levels(suite.procedure, loaded, level)
        report = examine(suite.suited_to(loaded), loaded.id, runner, levels, level, tick)
        if report.counterexample and report.fault == "does not load":
            cause = report.counterexample.runs.port.stopped_by
            raise Error(say.DOES_NOT_LOAD(port=loaded.id, error=cause))
        return replace(report, entry=options.entry)
