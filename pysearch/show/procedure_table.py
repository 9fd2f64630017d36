"""What `table` found, laid out as a grid."""

from math import inf

from pysearch.catalog.conventions import taken_by
from pysearch.checks.table import Row, Table
from pysearch.messages import conventions, grouped
from pysearch.messages import tables as say
from pysearch.options import as_flags
from pysearch.show.distinct import number_writer
from pysearch.show.tables import Grid, Line


def comparison_grid(table: Table) -> Grid:
    """One line for each procedure."""
    figures = say.MOVES, say.COST, say.ANALYSED, say.MOST_OPEN, say.DEPTH, say.MILLISECONDS
    columns = {
        say.PROCEDURE(): "code",
        **{name(): "number" for name in figures},
        say.NOTE(): "text",
    }
    notes, number = [], number_writer([table.cheapest, *(row.cost for row in table)])
    if table.cheapest is not None:
        notes.append(say.CHEAPEST(cost=number(table.cheapest)))
    elif any(row.solution for row in table.rows):
        notes.append(say.CHEAPEST_UNKNOWN())
    if any(row.end == "limit" for row in table.rows) and table.limits.max_tests < inf:
        notes.append(say.ALLOWED(int(table.limits.max_tests), seconds=table.limits.timeout))
    for name, value in table.choices.items():
        choice = {name: value}
        takers = ", ".join(row.procedure for row in table if taken_by(row.run.procedure, choice))
        notes.append(conventions.APPLIES_TO(option=" ".join(as_flags(choice)), procedures=takers))
    lines = [_line(row, number(row.cost)) for row in table]
    return Grid(table.problem, columns, lines, notes + table.reading.lines())


def _line(row: Row, cost: str) -> Line:
    counts = (row.moves, row.analysed, row.most_open, row.depth)
    moves, *effort = ("-" if count is None else grouped(count) for count in counts)
    cells = [
        row.procedure,
        moves,
        cost or "-",
        *effort,
        grouped(row.run.seconds * 1000, ",.1f"),
    ]
    kind = "faint" if row.solution is None else "bad" if row.cheapest is False else ""
    return Line([*cells, row.note], kind)
