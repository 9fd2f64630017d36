"""`verify`: one port against its reference, or all of ours."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pysearch.catalog import PROCEDURES, Procedure
from pysearch.catalog.conventions import all_following, choices_of
from pysearch.checks.deeds import Misbehaved
from pysearch.checks.judge import LEVELS, Level, check_level, fair_levels
from pysearch.checks.verify.cases import Bench
from pysearch.checks.verify.examine import examine
from pysearch.checks.verify.ports import Port
from pysearch.checks.verify.reference import reference_named
from pysearch.checks.verify.results import Report, Summary
from pysearch.checks.verify.suite import Suite
from pysearch.errors import Error
from pysearch.host import IN_BROWSER
from pysearch.messages import progress
from pysearch.messages import verdicts as say
from pysearch.options import Folder, Options
from pysearch.progress import Work
from pysearch.read import ProcedureLike

if TYPE_CHECKING:
    from pysearch.checks.verify.isolation import IsolatedPort

TIMEOUT, MEMORY = 3.0, 2**30


def verify(
    procedure: str | os.PathLike[str] | None = None,
    port: ProcedureLike | None = None,
    level: Level | None = None,
    seed: int = 0,
    prolog_dir: Folder = None,
    *,
    entry: str | None = None,
    examples: int | None = None,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    **convention: Any,
) -> Report | Summary:
    """Check a port against a Prolog procedure of ours, or a teacher's file, on many problems.

    `port` is a Python function, or a `.py` or `.pl` file. Without it our own Python is
    checked, and without `procedure` all of it is. `examples` is the number of random problems,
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
    if ours and references[0].is_users:
        raise Error(say.NEEDS_A_PORT(procedure=references[0].id))
    for_the_port = Options.of(entry=entry, seed=seed, timeout=timeout, memory=memory)
    with Bench(Options(seed=seed, prolog_dir=prolog_dir)) as bench:
        suites = [Suite(reference, bench, examples, ours) for reference in references]
        if port is not None:
            return _verify_port(suites[0], port, level, for_the_port)
        with Work(progress.VERIFYING(), sum(len(suite.cases) for suite in suites)) as work:
            reports = [_verify_ours(suite, level or "tests", work.advance) for suite in suites]
    return Summary(tuple(reports), seed) if procedure is None else reports[0]


def _verify_ours(suite: Suite, level: Level, tick: Callable[[], None]) -> Report:
    levels = tuple(judged for judged in LEVELS if judged != "strategy" or suite.strategy)
    return examine(suite, "Python", suite.ours, levels, level, tick)


def _verify_port(
    suite: Suite, port: ProcedureLike, level: Level | None, options: Options
) -> Report:
    with closing(_runner(port, suite.procedure, options)) as runner:
        suite.reference(suite.cases[0])  # The two workers start at the same time.
        loaded = runner.load()
        if isinstance(loaded, Misbehaved):
            error = Error(loaded.message)
            error.suggestions = loaded.suggestions
            raise error from loaded.__cause__
        levels = fair_levels(suite.procedure, loaded, level)
        suite = suite.suited_to(loaded, level)
        with Work(progress.VERIFYING(), len(suite.cases)) as work:
            report = examine(suite, loaded.id, runner, levels, level, work.advance)
        if report.counterexample and report.fault == "does not load":
            cause = report.counterexample.runs.port.stopped_by
            raise Error(say.DOES_NOT_LOAD(port=loaded.id, error=cause)) from cause
        return replace(report, entry=options.entry)


def _runner(port: ProcedureLike, reference: Procedure, options: Options) -> "Port | IsolatedPort":
    """A file runs in a process of its own, where there are processes. A function cannot."""
    if IN_BROWSER or not (isinstance(port, str | os.PathLike) and Path(port).suffix):
        return Port(port, reference, options)
    from pysearch.checks.verify.isolation import IsolatedPort

    return IsolatedPort(os.fspath(port), reference, options)
