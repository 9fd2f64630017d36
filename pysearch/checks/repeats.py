"""Before a port is blamed for a difference: does the problem say the same thing each time?"""

from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

from pysearch.catalog import Procedure
from pysearch.checks.deeds import deed
from pysearch.checks.judge import parting
from pysearch.errors import ProblemError
from pysearch.messages import repeats as say
from pysearch.options import Options
from pysearch.read import Model
from pysearch.runs import LiveRun, Run

# A problem that tosses a coin may repeat by luck, so a quick search is made many times.
_MOST_RUNS, _SECONDS = 20, 2.0


def check_repeats(
    model: Model, procedure: Procedure, reference: Run, step: int, n: int, options: Options
) -> None:
    """Make the reference's search again, as far as `step`, and raise if it goes another way."""
    if not (model.may_vary or procedure.is_users):
        return
    # Only its Python twin can be given a random procedure's draws again.
    engine = "python" if "random" in procedure.options else reference.engine
    options = options.but(engine=engine, max_tests=min(step + 1, reference.tests + 1))

    def again() -> Run:
        with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
            return LiveRun(model, procedure, options, "tests", draws=reference.draws).run(n)

    _compare_with(reference if engine == "prolog" else again(), again)


def _compare_with(first: Run, again: Callable[[], Run]) -> None:
    seconds = 0.0
    for _ in range(_MOST_RUNS):
        later = again()
        step = parting(first, later)
        if step is not None and not (later.limit and step == len(later.steps) - 1):
            raise ProblemError(_words(first, later, step))
        if (seconds := seconds + later.seconds) > _SECONDS:
            return


def _words(first: Run, later: Run, step: int) -> str:
    problem, deeds = first.problem, (deed(first, step), deed(later, step))
    if first.procedure.is_users:
        return say.PROBLEM_OR_PROCEDURE(
            procedure=first.procedure.id,
            problem=problem,
            number=step + 1,
            first=deeds[0],
            later=deeds[1],
        )
    return say.PROBLEM(problem=problem, number=step + 1, first=deeds[0], later=deeds[1])
