"""`verify`: one port against its reference, or all of ours."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from pysearch.catalog import PROCEDURES, Procedure, find_procedure
from pysearch.checks.counting import Progress, ticker
from pysearch.checks.verify.cases import Bench, Folder
from pysearch.checks.verify.examine import examine, fair_levels
from pysearch.checks.verify.isolation import Allowance, IsolatedPort
from pysearch.checks.verify.levels import LEVELS, Level
from pysearch.checks.verify.ports import Port
from pysearch.checks.verify.results import Report, Summary
from pysearch.checks.verify.suite import Suite
from pysearch.checks.verify.trace import Trace
from pysearch.errors import Error
from pysearch.search.resolve import ProcedureLike, resolve_procedure

EXAMPLES_FOR_A_PORT, EXAMPLES_FOR_OURS = 300, 60
TIMEOUT, MEMORY = 3.0, 2**30


def verify(
    procedure: str | None = None,
    port: ProcedureLike | None = None,
    level: Level | None = None,
    seed: int = 0,
    prolog_dir: Folder = None,
    *,
    examples: int | None = None,
    timeout: float = TIMEOUT,
    memory: int = MEMORY,
    progress: Progress | None = None,
) -> Report | Summary:
    """Check a port against the Prolog procedure, on generated problems and the courses' own.

    `port` is a function `solve(problem)`, or a `.py` or `.pl` file. Without it our own Python is
    checked, and without `procedure` all of it is. `examples` is the number of generated problems,
    and `timeout` a port's seconds for each problem.
    """
    check_level(level)
    if procedure is None and port is not None:
        raise Error("name the procedure that this is a port of")
    references = [*PROCEDURES.values()] if procedure is None else [reference_named(procedure)]
    ours = port is None
    if examples is None:
        examples = EXAMPLES_FOR_OURS if ours else EXAMPLES_FOR_A_PORT
    with Bench(prolog_dir) as bench:
        suites = [Suite(reference, bench, seed, examples, ours) for reference in references]
        tick = ticker(progress, sum(len(suite.cases) for suite in suites))
        if port is not None:
            return _verify_port(suites[0], port, level, Allowance(timeout, memory), tick)
        reports = [examine(s, "Python", s.ours, list(LEVELS), level, tick) for s in suites]
    return Summary(tuple(reports), seed) if procedure is None else reports[0]


def check_level(level: str | None) -> None:
    if level is not None and level not in LEVELS:
        raise Error(f"there is no level called {level}: say one of {', '.join(LEVELS)}")


def reference_named(procedure: object) -> Procedure:
    if not isinstance(procedure, str):
        raise Error('the procedure comes first, by name, as in verify("anchura", port=solve)')
    return find_procedure(procedure)


def _verify_port(
    suite: Suite,
    port: ProcedureLike,
    level: Level | None,
    allowance: Allowance,
    tick: Callable[[], None],
) -> Report:
    """A file runs in a process of its own. A function can only run in this one."""
    runner: Port | IsolatedPort
    if isinstance(port, str | os.PathLike) and Path(port).suffix:
        name, runner = Path(port).name, IsolatedPort(os.fspath(port), suite.procedure.id, allowance)
    else:
        name, runner = resolve_procedure(port).id, Port(port, suite.procedure, allowance.limits)
    with closing(runner):
        suite.reference(suite.cases[0])  # The two workers start at the same time.
        form = runner.load()
        if isinstance(form, Trace):
            raise Error(f"{name} {form.why}")
        return examine(suite, name, runner, fair_levels(suite, form, level), level, tick)
