"""The answers and the goal tests of two runs, row against row."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

from pysearch.checks.comparison import Comparison
from pysearch.checks.deeds import in_one_line
from pysearch.checks.judge import same_answer
from pysearch.messages import grouped
from pysearch.messages import views as say
from pysearch.problem import State
from pysearch.runs import Run
from pysearch.show.pictures import term_html
from pysearch.show.side_by_side.excerpts import where_they_part
from pysearch.show.strip import summary
from pysearch.solution import Solution, text
from pysearch.terms import identical

MAX_ROWS = 16
_AT_EACH_END = 3
_AROUND_THE_DIFFERENCE = 4


def answers(comparison: Comparison, names: tuple[str, str]) -> str:
    """Each pair of answers, and then how the runs ended."""
    reference, port = comparison.reference, comparison.port
    same = partial(same_answer, engine=port.engine)
    rows = _rows(reference.answers, port.answers, _answer, str, same, _first(comparison, "answer"))
    differ = _first(comparison, "end") is not None
    ends = _row(say.END(), _end(reference), _end(port), _mark(False) if differ else "", differ)
    return _table(say.ANSWERS(), names, rows + ends)


def traces(comparison: Comparison, names: tuple[str, str]) -> str:
    """Each pair of states tested. A long trace keeps its ends and its first difference."""
    reference, port = comparison.reference, comparison.port
    first = _first(comparison, "goal test")
    rows = _rows(reference.goal_tests, port.goal_tests, _state, text, identical, first)
    title = say.EXPANSIONS if reference.procedure.counts_expansions else say.GOAL_TESTS
    return _table(title(), names, rows) if rows else ""


def _first(comparison: Comparison, kind: str) -> int | None:
    difference = comparison.difference
    return difference.index if difference and difference.kind == kind else None


def _rows(
    left: Sequence[Any],
    right: Sequence[Any],
    show: Callable[[Any, str], str],
    words: Callable[[Any], str],
    same: Callable[[Any, Any], bool],
    first: int | None,
) -> str:
    rows, previous = [], -1
    for index in _window(max(len(left), len(right)), first):
        if skipped := index - previous - 1:
            gap = escape(say.NOT_SHOWN(skipped))
            rows.append(f'<tr class="ps-gap"><td colspan="4">{gap}</td></tr>')
        both = [side[index] for side in (left, right) if index < len(side)]
        texts = (words(side[index]) if index < len(side) else "" for side in (left, right))
        excerpts = zip((left, right), where_they_part(*texts), strict=True)
        cells = [show(side[index], cut) if index < len(side) else "—" for side, cut in excerpts]
        mark = _mark(same(*both)) if len(both) == 2 else ""
        is_first = index == first
        rows.append(
            _row(
                grouped(index + 1), cells[0], cells[1], _mark(False) if is_first else mark, is_first
            )
        )
        previous = index
    return "".join(rows)


def _window(count: int, first: int | None) -> Sequence[int]:
    if count <= MAX_ROWS:
        return range(count)
    centre = _AT_EACH_END if first is None else first
    around = range(centre - _AROUND_THE_DIFFERENCE, centre + _AROUND_THE_DIFFERENCE + 1)
    kept = {*range(_AT_EACH_END), *around, *range(count - _AT_EACH_END, count)}
    return sorted(index for index in kept if 0 <= index < count)


def _state(state: State, excerpt: str) -> str:
    return term_html(excerpt)


def _mark(same: bool) -> str:
    return '<span class="ps-same">=</span>' if same else '<span class="ps-other">≠</span>'


def _row(label: str, left: str, right: str, mark: str, is_first: bool) -> str:
    if is_first:
        label += f' <b class="ps-other">{escape(say.FIRST_DIFFERENCE())}</b>'
    opening = '<tr class="ps-first">' if is_first else "<tr>"
    return f"{opening}<td>{label}</td><td>{left}</td><td>{mark}</td><td>{right}</td></tr>"


def _answer(solution: Solution, excerpt: str) -> str:
    return f"{term_html(excerpt)}<br><small>{escape(summary(solution))}</small>"


def _end(run: Run) -> str:
    if run.end == "error" and run.stopped_by:
        return term_html(in_one_line(run.stopped_by))
    return f"<small>{escape(run.ending)}</small>"


def _table(title: str, names: tuple[str, str], rows: str) -> str:
    return (
        f'<table class="ps-runs"><thead><tr><th>{title}</th><th>{names[0]}</th><th></th>'
        f"<th>{names[1]}</th></tr></thead><tbody>{rows}</tbody></table>"
    )
