"""What `table` found, laid out as a grid."""

from pysearch.checks.table import Row, Table
from pysearch.show.tables import Grid, Line, number


def comparison_grid(table: Table) -> Grid:
    """One line for each procedure."""
    figures = ("moves", "cost", "analysed", "most open", "depth", "ms")
    columns = {"procedure": "code", **dict.fromkeys(figures, "number"), "note": "text"}
    notes = []
    if table.cheapest is not None:
        notes.append(f"The cheapest path costs {number(table.cheapest)}.")
    elif any(row.solution for row in table.rows):
        notes.append("The cheapest cost is not known: only answers that another beats are marked.")
    if any(row.end == "limit" for row in table.rows):
        allowed = f"{table.limits.max_tests:,} goal tests and {table.limits.timeout:g} s"
        notes.append(f"Each run may take {allowed} (--max-tests, --timeout).")
    return Grid(table.problem, columns, list(map(_line, table.rows)), notes)


def _line(row: Row) -> Line:
    counts = (row.moves, row.analysed, row.most_open, row.depth)
    moves, *effort = ("-" if count is None else f"{count:,}" for count in counts)
    cells = [row.procedure, moves, number(row.cost) or "-", *effort, f"{row.seconds * 1000:,.1f}"]
    kind = "faint" if row.solution is None else "bad" if row.cheapest is False else ""
    return Line([*cells, row.note], kind)
