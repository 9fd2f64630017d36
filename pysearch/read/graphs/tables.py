"""A file that lists roads, one to a row, or that is a matrix of their costs."""

import os
import re
from pathlib import Path

from pysearch.messages import graphs as say
from pysearch.options import Options
from pysearch.problem import Number, Problem
from pysearch.read.estimates import sounds_like_estimates
from pysearch.read.graphs.graph import Graph, Road
from pysearch.read.graphs.objects import chosen_cost
from pysearch.read.python.objects import from_object
from pysearch.read.sheets import Sheet, SheetRow, is_numeral, numeric_columns
from pysearch.spelling import unaccented

# Words of headers, in English, Spanish and Portuguese.
_SOURCE = "from|source|src|origin|start|parent|origen|desde|de|inicio|salida|origem|partida"
_TARGET = "to|target|dst|dest|destination|end|child|destino|hasta|hacia|fin|llegada|para|chegada"
_EITHER = "node|city|vertex|state|nodo|ciudad|vertice|estado|no|cidade"
_LENGTH = "distance|dist|length|km|miles|distancia|longitud|kilometros|comprimento"
_COST = f"cost|weight|costo|coste|peso|custo|{_LENGTH}"
_ESTIMATE = "h|heuristic|estimate|heuristica|estimacion|estimativa"
_NO_ROAD = {"", "0", "-", "-1", "inf", "\N{INFINITY}"}


def problem_in_table(file: Path, options: Options) -> Problem:
    problem = from_object(_read_roads(file, options), options)
    if options.heuristic is not None:
        return problem
    tables = (other for other in file.parent.iterdir() if other.suffix == file.suffix)
    unused = sorted(other for other in tables if sounds_like_estimates(other.stem))
    notes = [say.UNUSED_ESTIMATES(name=os.path.relpath(n)) for n in unused[:3] if n != file]
    return problem.replace(reading=problem.reading.plus(notes=notes))


def _read_roads(file: Path, options: Options) -> Graph:
    sheet = Sheet(file)
    graph = _matrix(sheet, options) or _Listing(sheet).graph(options)
    names = {*graph.places, *(end for road in graph.roads for end in road[:2])}
    if all(re.fullmatch(r"0|-?[1-9]\d{0,17}", name) for name in names):
        graph.roads = [Road(int(a), int(b), cost) for a, b, cost in graph.roads]
        graph.places = [int(name) for name in graph.places]
    return graph


class _Listing:
    """Finds the header, the columns of the two ends, and the rows that are roads."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.header = _header(sheet.rows)
        self.titles = [row for row in sheet.rows if self.header and row.line < self.header.line]
        below = sheet.rows[len(self.titles) + bool(self.header) :]
        self.rows = [row for row in below if not self.header or row.cells != self.header.cells]
        self.numeric = numeric_columns([row for row in self.rows if row.filled > 1])
        self.ends = self._ends()

    def graph(self, options: Options) -> Graph:
        others = [n for n in self._columns() if n not in self.ends and not self._is_index(n)]
        priced = [n for n in others if n in self.numeric or n in self._named(_COST)]
        names = {self._name(n): n for n in priced if n not in self._named(_ESTIMATE)}
        label = chosen_cost(list(names), [self._name(n) for n in self._named(_COST)], options)
        column = names[label] if label else None
        if column is None and others and not self.header:
            raise self.sheet.error(say.WHICH_COLUMNS())
        rows, places, skipped = self._sorted_out(column)
        costs: list[Number] = [1] * len(rows)
        if column is not None:
            costs = self.sheet.numbers([(row, row.cells[column]) for row in rows], options.decimal)
        a, b = self.ends
        roads = [Road(r.cells[a], r.cells[b], cost) for r, cost in zip(rows, costs, strict=True)]
        notes = self.sheet.skipped(self.titles + skipped)
        if unused := [self._name(n) for n in others if n != column]:
            notes.append(say.UNUSED_COLUMNS(names=", ".join(unused)))
        name = say.COLUMNS(source=self._name(a), target=self._name(b))
        is_map = bool(self._named(_LENGTH) or not self._named(_SOURCE)) and bool(self.header)
        return Graph(name, roads, None, label, places, notes, looks_like_a_map=is_map)

    def _sorted_out(self, cost: int | None) -> tuple[list[SheetRow], list[str], list[SheetRow]]:
        """The roads, the states that stand alone in a row, and rows such as a title or a total."""

        def ends(row: SheetRow) -> list[str]:
            return [row.cells[n] for n in self.ends]

        whole = [
            r for r in self.rows if all(ends(r)) and (cost is None or is_numeral(r.cells[cost]))
        ]
        states = {name for row in whole for name in ends(row)}
        lines = range(whole[0].line, whole[-1].line + 1) if whole else range(0)
        roads, places, skipped = [], [], []
        for row in self.rows:
            if self.header and any(row.cells[max(self._headed()) + 1 :]):
                raise self.sheet.error(say.TOO_MANY_CELLS(), row)
            if whole and row.line not in lines and states.isdisjoint(ends(row)):
                skipped.append(row)
            elif all(ends(row)):
                roads.append(row)
            elif row.filled == 1 and ends(row)[0]:
                places.append(ends(row)[0])
            else:
                raise self.sheet.error(say.LACKS_A_STATE(), row)
        return roads, places, skipped

    def _ends(self) -> tuple[int, int]:
        sources, targets = self._named(_SOURCE), self._named(_TARGET)
        sources = [n for n in sources if n not in self._named(_COST)]
        targets = [n for n in targets if n not in self._named(_COST) and n not in sources]
        if len(sources) == 1 == len(targets):
            return sources[0], targets[0]
        columns = [
            n for n in self._columns() if n not in self._named(_COST) and not self._is_index(n)
        ]
        worded = [n for n in columns if n not in self.numeric]
        if len(found := worded or columns) < 2:
            raise self.sheet.error(say.WHICH_COLUMNS())
        return found[0], found[1]

    def _columns(self) -> list[int]:
        rows = [row for row in self.rows if row.filled > 1]
        if any(is_numeral(cell) for row in rows for cell in row.cells):
            rows = [row for row in rows if any(map(is_numeral, row.cells))]  # and not the titles
        return sorted({n for row in rows for n, cell in enumerate(row.cells) if cell})

    def _is_index(self, column: int) -> bool:
        name = self.header.cells[0].lower() if self.header else None
        return column == 0 and column in self.numeric and name in ("", "id", "#")

    def _headed(self) -> list[int]:
        return [n for n, cell in enumerate(self.header.cells) if cell] if self.header else []

    def _named(self, words: str) -> list[int]:
        return [n for n in self._headed() if _has(self._name(n), words)]

    def _name(self, column: int) -> str:
        return (self.header and self.header.cells[column]) or say.COLUMN(number=column + 1)


def _header(rows: list[SheetRow]) -> SheetRow | None:
    """The last row before the numbers or, where there are none, a row of words for headers."""
    is_data = [row.filled > 1 and any(map(is_numeral, row.cells)) for row in rows]
    top = rows[:20]
    for row in top:
        known = [_has(cell, f"{_SOURCE}|{_TARGET}|{_EITHER}|{_COST}") for cell in row.cells]
        if sum(known) > 1 and _is_apart(row, rows) and not any(map(is_numeral, row.cells)):
            is_full = all(other.filled <= row.filled + 1 for other in rows[-3:])
            if is_full and (row.filled > 2 or not any(is_data) or rows[-1].filled == 2):
                return row
    first = is_data.index(True) if 2 * sum(is_data) >= len(rows) - len(top) and any(is_data) else 0
    if not first or not _is_apart(above := rows[first - 1], rows):
        return None
    # A column that numbers the rows often has no name.
    return (
        above if all(above.cells[n] for n, c in enumerate(rows[first].cells) if c and n) else None
    )


def _is_apart(row: SheetRow, rows: list[SheetRow]) -> bool:
    """Whether no other row has any of its words, as the row of a road would."""
    words = set(row.cells) - {""}
    return all(other.cells == row.cells or words.isdisjoint(other.cells) for other in rows)


def _has(cell: str, words: str) -> bool:
    return not set(words.split("|")).isdisjoint(re.findall("[a-z]+", unaccented(cell).lower()))


def _matrix(sheet: Sheet, options: Options) -> Graph | None:
    """A table whose first row and first column name the same states."""
    head, *rows = [
        row for row in sheet.rows if row.filled > 1 or row.cells[0] in sheet.rows[0].cells
    ]
    names = head.cells[1:]
    if len(names) < 3 or sorted(names) != sorted(row.cells[0] for row in rows):
        return None
    found = [
        (row, name, cell)
        for row in rows
        for name, cell in zip(names, row.cells[1:], strict=True)
        if cell.lower() not in _NO_ROAD
    ]
    costs = sheet.numbers([(row, cell) for row, _, cell in found], options.decimal)
    roads = [Road(r.cells[0], to, c) for (r, to, _), c in zip(found, costs, strict=True) if c]
    name = sheet.file.name
    return Graph(name, roads, None, say.NUMBERS_IN(name=name), names, [say.MATRIX()])
