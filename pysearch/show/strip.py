"""A path as a strip of pictures, with the name of each move between them."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from pysearch.messages import counts, runs
from pysearch.messages import views as say
from pysearch.problem import Problem, State
from pysearch.show.page import fragment
from pysearch.show.pictures import still, term_html
from pysearch.solution import Solution, text

STYLE = Path(__file__).with_name("strip.css")
MAX_STATES = 32
KEPT_AT_EACH_END = 10

# Inline, so that it holds where style sheets are removed.
_STACK = 'style="display:inline-block;text-align:center;vertical-align:middle;margin:2px"'


class Waypoint(NamedTuple):
    """A state of a path, with words for the move into it and words to go under it."""

    state: State
    move: str = ""
    caption: str = ""
    is_marked: bool = False


def solution_html(solution: Solution) -> str:
    if not solution.states:
        return fragment(term_html(str(solution)))
    caption = summary(solution)
    if left_out := _left_out(len(solution.states)):
        caption += f"; {left_out}"
    lines = "<br>".join(map(escape, [caption, *solution.reading.lines()]))
    return fragment(f'{solution_strip(solution)}<div class="ps-caption">{lines}</div>', [STYLE])


def solution_strip(solution: Solution) -> str:
    stops = [Waypoint(state) for state in solution.states]
    for index in _shown(len(stops)):
        stops[index] = stops[index]._replace(move=_name_of_move(solution, index))
    return strip_html(solution.problem, stops)


def strip_html(problem: Problem | None, stops: Sequence[Waypoint]) -> str:
    """Every state of a short path, or both ends of a long one."""
    steps = [_step(problem, stops[index], index > 0) for index in _shown(len(stops))]
    if left_out := _left_out(len(stops)):
        steps.insert(KEPT_AT_EACH_END, f'<span class="ps-cut">… {escape(left_out)} …</span> ')
    return f'<div class="ps-strip">{"".join(steps)}</div>' if steps else ""


def summary(solution: Solution) -> str:
    """How long a solution is, and what it costs."""
    if solution.flaw:
        return runs.NOT_A_PATH()
    if solution.cost is None:
        return runs.COST_UNKNOWN(moves=counts.MOVES(len(solution.actions)))
    cost = f"{solution.cost:.6g}" if isinstance(solution.cost, float) else text(solution.cost)
    return runs.MEASURES(moves=counts.MOVES(len(solution.actions)), cost=cost)


def _shown(count: int) -> Sequence[int]:
    if count <= MAX_STATES:
        return range(count)
    return [*range(KEPT_AT_EACH_END), *range(count - KEPT_AT_EACH_END, count)]


def _left_out(count: int) -> str:
    hidden = count - len(_shown(count))
    return say.STATES_NOT_SHOWN(hidden) if hidden else ""


def _name_of_move(solution: Solution, index: int) -> str:
    """Of the move into a state. A move that is named by that state needs no label."""
    action = solution.actions[index - 1] if 0 < index <= len(solution.actions) else None
    return "" if action is None or text(action) == text(solution.states[index]) else text(action)


def _step(problem: Problem | None, stop: Waypoint, has_arrow: bool) -> str:
    """The picture above its term, or the term alone."""
    drawn, written = still(problem, stop.state), term_html(text(stop.state))
    state = written if drawn == written else f"{drawn}<br><small>{written}</small>"
    caption = f"<br><b>&nbsp;{escape(stop.caption)}&nbsp;</b>" if stop.caption else ""
    name = f"<small>{term_html(stop.move)}</small><br>" if stop.move else ""
    arrow = f'<span class="ps-move" {_STACK}>{name}<b>→</b></span> ' if has_arrow else ""
    kind = "ps-state ps-culprit" if stop.is_marked else "ps-state"
    shown = f'<span class="{kind}" {_STACK}>{state}{caption}</span>'
    return f'<span class="ps-stop">{arrow}{shown}</span> '
