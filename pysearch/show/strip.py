"""A solution as a strip of pictures, with the name of each move between them."""

from html import escape
from pathlib import Path

from pysearch.messages import counts, runs
from pysearch.messages import views as say
from pysearch.show.page import fragment
from pysearch.show.pictures import still, term_html
from pysearch.solution import Solution, text

STYLE = Path(__file__).with_name("strip.css")
MAX_STATES = 32
KEPT_AT_EACH_END = 10

# Inline, so that it holds where style sheets are removed.
_STACK = 'style="display:inline-block;text-align:center;vertical-align:middle"'


def solution_html(solution: Solution) -> str:
    """Every state of a short path, or both ends of a long one."""
    count = len(solution.states)
    if not count:
        return fragment(term_html(str(solution)))
    caption = escape(summary(solution))
    reading = "".join(f"<br>{escape(line)}" for line in solution.reading.lines())
    if count <= MAX_STATES:
        steps = _steps(solution, range(count))
    else:
        left_out = escape(say.STATES_NOT_SHOWN(count - 2 * KEPT_AT_EACH_END))
        caption += f"; {left_out}"
        steps = (
            _steps(solution, range(KEPT_AT_EACH_END))
            + f'<span class="ps-cut">… {left_out} …</span> '
            + _steps(solution, range(count - KEPT_AT_EACH_END, count))
        )
    return fragment(
        f'<div class="ps-strip">{steps}</div><div class="ps-caption">{caption}{reading}</div>',
        [STYLE],
    )


def summary(solution: Solution) -> str:
    """How long a solution is, and what it costs."""
    if solution.flaw:
        return runs.NOT_A_PATH()
    if solution.cost is None:
        return runs.COST_UNKNOWN(moves=counts.MOVES(len(solution.actions)))
    cost = f"{solution.cost:.6g}" if isinstance(solution.cost, float) else text(solution.cost)
    return runs.MEASURES(moves=counts.MOVES(len(solution.actions)), cost=cost)


def _steps(solution: Solution, indices: range) -> str:
    return "".join(
        f'<span class="ps-step">{_move(solution, index) if index else ""}'
        f'<span class="ps-state" {_STACK}>{_state(solution, index)}</span></span> '
        for index in indices
    )


def _state(solution: Solution, index: int) -> str:
    """The picture above its term, or the term alone."""
    state = solution.states[index]
    drawn, written = still(solution.problem, state), term_html(text(state))
    return written if drawn == written else f"{drawn}<br><small>{written}</small>"


def _move(solution: Solution, index: int) -> str:
    """The arrow into a state. A move that is named by that state needs no label."""
    action = solution.actions[index - 1] if index <= len(solution.actions) else None
    named = action is not None and text(action) != text(solution.states[index])
    name = f"<small>{term_html(text(action))}</small><br>" if named else ""
    return f'<span class="ps-move" {_STACK}>{name}<b>→</b></span> '
