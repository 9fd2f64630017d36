"""`pysearch explore`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from pysearch.cli.options import OF_A_SEARCH, ProblemArg, ProcedureArg, taking
from pysearch.cli.output import working
from pysearch.cli.runs import status_of
from pysearch.messages import commands as say
from pysearch.messages import counts
from pysearch.messages import explorer as words
from pysearch.show import explorer

Output = Annotated[Path | None, Option("-o", "--output", metavar="FILE", help=words.OUTPUT())]


@taking("engine", *OF_A_SEARCH)
def explore(
    problem: ProblemArg,
    procedure: ProcedureArg,
    output: Output = None,
    n: Annotated[int | None, Option("-n", min=1, help=say.ANSWERS())] = None,
    max_steps: Annotated[int, Option(min=1, help=say.MAX_STEPS())] = explorer.MAX_STEPS,
    whole_graph: Annotated[bool, Option(help=words.WHOLE_GRAPH())] = True,
    **options: Any,
) -> None:
    if output:
        explorer.check_saving(output, [problem, procedure, options.get("heuristic")])
    with working():
        explored = explorer.explore(
            problem, procedure, n, max_steps, whole_graph=whole_graph, **options
        )
        if output:
            explored.save(output)
    saved = f"{output}: {counts.STEPS(explored.steps)}; {explored.ending}"
    print("\n".join([saved, *explored.reading.lines()]) if output else explored)
    raise typer.Exit(status_of(explored.run))
