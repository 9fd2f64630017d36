"""A run, in words and as an exit status."""

from pysearch.catalog import PROLOG_DIR
from pysearch.cli.output import BAD_INPUT, FAILED, LIMIT, OK, complain
from pysearch.messages import commands as say
from pysearch.messages import counts, runs
from pysearch.runs import Run
from pysearch.solution import Solution, text


def measures(solution: Solution) -> str:
    if solution.flaw:
        return runs.NOT_A_PATH()
    moves = counts.MOVES(len(solution.actions))
    words = (
        runs.COST_UNKNOWN(moves=moves)
        if solution.cost is None
        else runs.MEASURES(moves=moves, cost=text(solution.cost))
    )
    if (effort := solution.statistics) is None:
        return words
    figures = runs.STATISTICS(
        analysed=effort.analysed, most_open=effort.most_open, depth=effort.depth
    )
    return f"{words}; {figures}"


def origins(run: Run) -> list[str]:
    """Which Prolog files ran, ours and others'."""
    if run.engine != "prolog":
        return [say.RAN_NO_PROLOG()]
    return [
        say.RAN_OURS(file=file.name) if PROLOG_DIR in file.parents else say.RAN(file=file)
        for file in (run.problem_file, *run.files)
        if file and file.suffix != ".py"
    ]


def status_of(run: Run) -> int:
    """An error is reported here. An answer that is no path is a fault of the procedure's."""
    if run.end == "error" and run.stopped_by:
        complain(run.stopped_by)
        return BAD_INPUT
    if run.answers:
        return FAILED if any(answer.flaw for answer in run.answers) else OK
    return LIMIT if run.limit else FAILED
