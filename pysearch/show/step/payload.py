"""What the page's script is given, packed small."""

import json
import zlib
from base64 import b64encode
from collections.abc import Hashable
from html import escape
from itertools import groupby
from typing import Any

from pysearch.runs import Run
from pysearch.runs.tracing.moments import Moment, Place
from pysearch.show.side_by_side.reading import CodeSide
from pysearch.show.step.meetings import lines_of


def packed(data: object) -> str:
    """JSON, deflated, in Base64. No text of a user's can then end the element that holds it."""
    return b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)).decode()


def side_data(run: Run, side: CodeSide, last: int) -> dict[str, Any]:
    """Its listing, and its moments up to `last`, which refer to its rows and to shared values."""
    lines = [line for definition in side.ran for line in definition.lines]
    row_of = {line: row for row, line in enumerate(lines)}
    shared: dict[Hashable, int] = {}

    def number(value: Hashable) -> int:
        return shared.setdefault(value, len(shared))

    def row(place: Place | None) -> int:
        return row_of.get(side.lines[place], -1) if place in side.lines else -1

    def fields(moment: Moment) -> list[object]:
        variables = tuple(number(variable) for variable in moment.variables)
        waiting = tuple(number((row(place), text)) for place, text in moment.waiting)
        caller = -1 if moment.caller is None else moment.caller
        lists = [number(variables), number(waiting), moment.all_waiting]
        return [number(moment.port), row(moment.place), number(moment.text), caller, *lists]

    moments = [fields(moment) for moment in lines_of(run).moments[: last + 1]]
    return {"listing": _listing(side), "moments": moments, "shared": [*shared]}


def _listing(side: CodeSide) -> str:
    files = [(file, [*found]) for file, found in groupby(side.ran, key=lambda each: each.file)]
    html = ""
    for file, definitions in files:
        html += f"<small>{escape(file)}</small>" if len(files) > 1 else ""
        for definition in definitions:
            rows = (
                f'<p data-line="{line.number}" style="--st-indent:{line.indent}ch">'
                f"<span>{line.html()}</span></p>"
                for line in definition.lines
            )
            html += f'<div data-file="{escape(file)}">{"".join(rows)}</div>'
    return html
