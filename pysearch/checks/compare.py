"""`compare`: one search in both languages, or against a port."""

import sys
from dataclasses import replace
from typing import Any

from pysearch.catalog import Procedure
from pysearch.checks.comparison import Comparison
from pysearch.checks.judge import (
    Level,
    check_level,
    default_level,
    fair_levels,
)
from pysearch.checks.repeats import check_repeats
from pysearch.checks.strategy import Ruling, strategy_followed_by, watched_run
from pysearch.errors import Error, LimitReached
from pysearch.messages import verdicts as say
from pysearch.options import Options
from pysearch.read import Model, ProblemLike, ProcedureLike, read_problem, read_procedure
from pysearch.read.searches import WrongInterface
from pysearch.runs import LiveRun, Run

_HOPELESS_TESTS = 500
_GLIMPSE = 400  # moments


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
    return traced_comparison(problem, procedure, n, port, level, Options.of(**options))


def traced_comparison(
    problem: ProblemLike,
    procedure: ProcedureLike,
    n: int,
    port: ProcedureLike | None,
    level: Level | None,
    chosen: Options,
    moments: int | None = None,
) -> Comparison:
    """The first `moments` of each run are traced line by line.

    By default that is a few if a user's code takes part, to see which of it runs and what it asks.
    """
    check_level(level)
    with read_problem(problem, chosen) as read:
        model = replace(read, shows_states=True) if moments else read
        # With two files of a user's, `entry` is the port's unless only the reference can take it.
        is_the_ports = port is not None and ("(" not in (chosen.entry or "") or _is_prolog(port))
        ours = read_procedure(procedure, chosen.but(entry=None) if is_the_ports else chosen)
        for_the_port = chosen if is_the_ports or not ours.is_users else chosen.but(entry=None)
        if port is None and ours.engine == "prolog":
            raise Error(say.NO_TWIN(procedure=ours.id))
        theirs = ours if port is None else read_procedure(port, for_the_port, port_of=ours)
        if model.lopsided(ours.weighs):
            raise Error(say.ANOTHER_PROBLEM(problem=model.name), file=str(model.prolog_file))
        engine = "python" if port and not ours.prolog_file else "prolog"
        if moments is None:
            has_users_code = ours.function or ours.is_users or theirs != ours or chosen.prolog_dir
            moments = _GLIMPSE if has_users_code and sys.gettrace() is None else 0
        reference = LiveRun(model, ours, chosen.but(engine=engine), "tests", moments=moments).run(n)
        if reference.end == "error" and reference.stopped_by:
            raise reference.stopped_by
        if theirs.engine == "prolog":
            theirs = model.library.load(theirs).procedure
        levels = fair_levels(ours, theirs, level)
        level = level or (default_level(ours, levels) if port else levels[-1])
        comparison = _compared(model, reference, theirs, level, n, chosen, moments)
        if not comparison.agree and comparison.step is not None:
            check_repeats(model, ours, reference, comparison.step, n, chosen)
        return comparison


def _is_prolog(port: ProcedureLike) -> bool:
    return str(port).lower().endswith(".pl")


def _compared(
    model: Model,
    reference: Run,
    port: Procedure,
    level: Level,
    n: int,
    options: Options,
    moments: int,
) -> Comparison:
    """At the level `tests` the strategy is not judged: the same goal tests imply it."""
    strategy = strategy_followed_by(reference.procedure) if level != "tests" else None
    run = _run_port(model, port, reference, n, options, moments, watched=strategy is not None)
    ruling = Ruling(strategy, model.for_python(), reference, run, False) if strategy else None
    comparison = Comparison(reference, run, level, ruling=ruling)
    _ = comparison.finding, comparison.caveat  # They ask the problem, while it is still open.
    return comparison


def _run_port(
    model: Model,
    port: Procedure,
    reference: Run,
    n: int,
    options: Options,
    moments: int,
    watched: bool,
) -> Run:
    """It has the reference's limits, but stops where the reference did, if that was stopped.

    Where there is no solution, a sound tree search may never end, so it is given only so long.
    """
    is_hopeless = watched and reference.end == "exhausted" and not reference.answers
    usual = _HOPELESS_TESTS + 10 * reference.tests if is_hopeless else reference.procedure.max_tests
    allowed = options.limits(usual).max_tests
    options = options.but(
        engine=None,
        bound=options.bound if "bound" in (port.port_of or port).options else None,
        max_tests=max(reference.tests, 1) if reference.limit else allowed,
    )
    if watched:
        run = watched_run(model, port, options, n, reference.draws, moments)
    else:
        run = LiveRun(model, port, options, "tests", draws=reference.draws, moments=moments).run(n)
    if isinstance(run.stopped_by, WrongInterface):
        raise run.stopped_by
    if run.limit == "tests" and reference.limit not in (None, "tests"):
        return run.ended_by(LimitReached(say.STOPPED_WITH_PROLOG(), "tests"))
    return run
