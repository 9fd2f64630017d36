"""A run, in words."""

from pysearch.catalog import PROLOG_DIR
from pysearch.checks.counting import counted
from pysearch.search import Run
from pysearch.solution import Solution, text


def measures(solution: Solution) -> str:
    if solution.cost is None:
        return "not a path of this problem"
    words = f"{counted(len(solution.actions), 'move')}, cost {text(solution.cost)}"
    if counts := solution.statistics:
        words += f"; {counts.analysed:,} analysed, {counts.most_open:,} open at most"
        words += f", depth {counts.depth:,}"
    return words


def ending(run: Run) -> str:
    if run.stopped_by is not None:
        return str(run.stopped_by) if run.end == "limit" else "stopped at an error"
    if run.end == "more":
        return "there may be more answers"
    return "no more answers" if run.answers else "no solution"


def origins(run: Run) -> list[str]:
    """Which Prolog files ran, ours and others'."""
    if run.engine != "prolog":
        return ["ran no Prolog procedure: --prolog-dir needs --engine prolog"]
    return [
        f"ran {file.name} (ours)" if PROLOG_DIR in file.parents else f"ran {file}"
        for file in (run.problem_file, *run.files)
        if file and file.suffix != ".py"
    ]
