"""What `table` found, laid out as a grid."""

from pysearch.catalog.conventions import as_flags, taken_by
from pysearch.checks.table import Row, Table
from pysearch.messages import conventions
from pysearch.messages import tables as say
from pysearch.show.tables import Grid, Line
from pysearch.solution import number


def comparison_grid(table: Table) -> Grid:
    """One line for each procedure."""
    figures = say.MOVES, say.COST, say.ANALYSED, say.MOST_OPEN, say.DEPTH, say.MILLISECONDS
    columns = {
        say.PROCEDURE(): "code",
        **{name(): "number" for name in figures},
        say.NOTE(): "text",
    }
    notes = []
    if table.cheapest is not None:
        notes.append(say.CHEAPEST(cost=number(table.cheapest)))
    elif any(row.solution for row in table.rows):
        notes.append(say.CHEAPEST_UNKNOWN())
    if any(row.end == "limit" for row in table.rows):
        notes.append(say.ALLOWED(tests=table.limits.max_tests, seconds=table.limits.timeout))
    for name, value in table.choices.items():
        choice = {name: value}
        takers = ", ".join(row.procedure for row in table if taken_by(row.run.procedure, choice))
        notes.append(conventions.APPLIES_TO(option=" ".join(as_flags(choice)), procedures=takers))
    return Grid(table.problem, columns, list(map(_line, table.rows)), notes + table.reading.lines())


def _line(row: Row) -> Line:
    counts = (row.moves, row.analysed, row.most_open, row.depth)
    moves, *effort = ("-" if count is None else f"{count:,}" for count in counts)
    cells = [
        row.procedure,
        moves,
        number(row.cost) or "-",
        *effort,
        f"{row.run.seconds * 1000:,.1f}",
    ]
    kind = "faint" if row.solution is None else "bad" if row.cheapest is False else ""
    return Line([*cells, row.note], kind)
